"""The rules in our own words: at a glance, or in full."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from builder.engine.game import Kind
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
    figures: dict[str, Any]


def reference(figures: Callable[[W], dict[str, Any]]) -> Kind:
    def build(world: W, walk: Walk) -> Reference:
        chapters = [
            ReferenceChapter(
                key, each.name, each.text, [topic for topic in world.topics.values() if topic.chapter == key]
            )
            for key, each in world.chapters.items()
        ]
        return Reference(chapters, figures(world))

    return Kind(build, variants={"full": Kind(build)})
