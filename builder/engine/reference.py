"""The rules in our own words: at a glance, or in full."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from builder.engine.kinds import Kind
from builder.engine.models.world import Topic, World
from builder.engine.results import Result
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)


@dataclass(frozen=True)
class ReferenceChapter(Result):
    id: str
    name: str
    text: str
    topics: list[Topic]


@dataclass(frozen=True)
class Reference(Result):
    """`figures` holds the tables that must be worked out from the rules before they can be printed."""

    chapters: list[ReferenceChapter]
    figures: dict[str, object]


def reference_kind(figures: Callable[[W], dict[str, object]]) -> Kind[W, Reference]:
    def build(world: W, walk: Walk) -> Reference:
        chapters = [
            ReferenceChapter(
                key, each.name, each.text, [topic for topic in world.topics.values() if topic.chapter == key]
            )
            for key, each in world.chapters.items()
        ]
        return Reference(chapters, figures(world))

    glance = Kind(build, "The rules at a glance, or all of them.", seeded=False)
    full = replace(glance, help="All the rules, as a booklet.")
    return replace(glance, examples=("", "--full --lang en"), variants={"full": full})
