"""What passes between a campaign and a result: the story so far, and what playing the result adds."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from builder.content.library import Library
from builder.content.phrases import joined, times
from builder.engine.models.seasons import Season
from builder.engine.seen import Sight


class Backdrop(NamedTuple):
    """A campaign, as a generator sees it. `last_time` has the last night's lines, by language."""

    heroes: Sequence[Any]
    day: int
    season: Season
    place: str
    last_time: Sequence[dict[str, str]]

    def middle(self, figure: Callable[[Any], int]) -> int | None:
        """The middle hero's, or the lower of two. None if there are no heroes."""
        figures = sorted(map(figure, self.heroes))
        return figures[(len(figures) - 1) // 2] if figures else None


class Told(NamedTuple):
    """What only the table knows: the `days` that it took, and the `scenes` that came up."""

    days: int | None = None
    scenes: Collection[int] = ()


class Reward(NamedTuple):
    """What is there to be awarded. `besides` are treasures that are told in words, and not in the sums."""

    xp: int = 0
    gold: int = 0
    things: Sequence[str] = ()
    besides: Sequence[str] = ()


@dataclass(frozen=True)
class Played:
    """`story` is its line in the log, and `found` each day's rations. Without `sights`, all was seen."""

    story: str
    days: int = 0
    found: Sequence[int] = ()
    sights: Sequence[Sight] | None = None
    place: str = ""
    reward: Reward = field(default_factory=Reward)


def meeting(content: Library, groups: Iterable[tuple[int, str]]) -> Played:
    """With so many of each name. It takes no time."""
    names = (times(count, name) for count, name in groups)
    return Played(content.phrase("log_met", who=joined(", ", names)))
