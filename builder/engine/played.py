"""What passes between a campaign and a result: the story so far, and what playing the result adds."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from builder.content.library import Library
from builder.content.phrases import joined, times
from builder.engine.members import Opponent
from builder.engine.models.seasons import Season
from builder.engine.seen import Sight


class Thread(NamedTuple):
    """A loose end: how the person `name` turns up again, by language. `title` is the adventure's."""

    key: str
    name: str
    title: dict[str, str]
    text: dict[str, str]


class KnownTown(NamedTuple):
    """Its `answers` by address, and its `people` as a game master would give them."""

    name: str
    answers: Mapping[str, object]
    people: Sequence[Mapping[str, object]]


class Backdrop(NamedTuple):
    """A campaign, as a generator sees it. `last_time` has the last night's lines, by language.

    `threads` are the loose ends that have not come back, oldest first. `people` are those of the game
    master's own who have been away longest.
    """

    heroes: Sequence[Any]
    day: int
    season: Season
    place: str
    last_time: Sequence[dict[str, str]]
    threads: Sequence[Thread] = ()
    people: Sequence[Opponent] = ()
    towns: Sequence[KnownTown] = ()

    def middle(self, figure: Callable[[Any], int]) -> int | None:
        """The middle hero's, or the lower of two. None if there are no heroes."""
        figures = sorted(map(figure, self.heroes))
        return figures[(len(figures) - 1) // 2] if figures else None


class Told(NamedTuple):
    """What only the table knows: the `days` that it took, the `scenes` that came up, and the `ending`."""

    days: int | None = None
    scenes: Collection[int] = ()
    ending: int | None = None


class Reward(NamedTuple):
    """What is there to be awarded. `besides` are treasures that are told in words, and not in the sums."""

    xp: int = 0
    gold: int = 0
    things: Sequence[str] = ()
    besides: Sequence[str] = ()


class Footstep(NamedTuple):
    """A day in a region's hex. If the party `explores` it, that gives `xp` the first time."""

    hex: str
    explores: bool = False
    xp: int = 0


class Trail(NamedTuple):
    """Where in the `region` with this id the party went from its `start`.

    An adventure `clears` the site with that id, and gives it a new `story`.
    """

    region: str
    start: str
    steps: Sequence[Footstep]
    clears: str = ""
    story: str = ""


@dataclass(frozen=True)
class Played:
    """`story` is its line in the log, and `found` each day's rations.

    Without `sights`, all was seen but what went `unmet`. `ep` is each hero's, and `threads` are the loose
    ends that it leaves. The reward has the XP of the whole `trail`. A site `clears` its place.
    """

    story: str
    days: int = 0
    found: Sequence[int] = ()
    sights: Sequence[Sight] | None = None
    place: str = ""
    reward: Reward = field(default_factory=Reward)
    ep: int = 0
    unmet: Collection[Sight] = ()
    threads: Sequence[Thread] = ()
    towns: Sequence[KnownTown] = ()
    trail: Trail | None = None
    clears: bool = False


def meeting(content: Library, groups: Iterable[tuple[int, str]]) -> Played:
    """With so many of each name. It takes no time."""
    names = (times(count, name) for count, name in groups)
    return Played(content.phrase("log_met", who=joined(", ", names)))
