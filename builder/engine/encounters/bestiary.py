"""What a game must tell the encounter builder about its opponents and its fights."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from builder.base.errors import InputError
from builder.content.fields import plain, whole_number
from builder.content.model import Entry, find
from builder.dice.notation import Dice
from builder.dice.sampling import Stream
from builder.engine.models.world import World
from builder.engine.results import Result
from builder.engine.walk import Walk


@dataclass(frozen=True)
class Group(Result):
    count: int
    member: Any


class Candidate(NamedTuple):
    """`key` is an id, with @ and a level or EP if it is scaled. `gap` is its rank less the party's."""

    key: str
    kind: str
    landscapes: Collection[str]
    appearing: Dice
    gap: int


class FightResult(NamedTuple):
    won: bool
    heroes_down: int
    rounds: int


Fight = Callable[[Stream], FightResult]

Lineup = Mapping[str, int]
"""How many there are of each key."""

LONGEST_FIGHT = 40


def id_of(key: str) -> str:
    return key.partition("@")[0]


class Bestiary(ABC):
    """A game's opponents as one party meets them. Each kind is built once, under `members` in the walk."""

    highest_rank: int

    def __init__(self, world: World, walk: Walk) -> None:
        self.world = world
        self.walk = walk
        self.met: dict[str, Any] = {}
        self._tried: dict[str, Any] = {}

    @abstractmethod
    def entries(self) -> Collection[Entry]:
        """Everyone who can be asked for by name."""

    @abstractmethod
    def candidates(self) -> Sequence[Candidate]:
        """Everyone whom the dice may pick."""

    @abstractmethod
    def build(self, walk: Walk, key: str, rank: int | None) -> Any: ...

    @abstractmethod
    def dress(self, member: Any, walk: Walk) -> Any:
        """The member with what only its printed block needs: odds, and a name if it can talk."""

    @abstractmethod
    def fight(self, groups: Sequence[Group]) -> Fight: ...

    def read_key(self, raw: Any) -> str:
        name, scaled, rank = plain(raw, "a name").partition("@")
        entry = find("opponent", name, self.entries())
        if not scaled:
            return entry.id
        if not self.scales(entry):
            raise InputError(f"{entry.name} has fixed figures and cannot be scaled with @.")
        return f"{entry.id}@{whole_number(rank, 1, self.highest_rank)}"

    def scales(self, entry: Entry) -> bool:
        return True

    def group(self, count: int, member: Any) -> Group:
        return Group(count, member)

    def member(self, key: str) -> Any:
        if key not in self.met:
            self.met[key] = self.dress(self._build(self.walk, key), self.walk.at(f"members/{key}"))
        return self.met[key]

    def on_trial(self, key: str) -> Any:
        """The member that `member` would give, without keeping its answers."""
        if key not in self._tried:
            self._tried[key] = self._build(self.walk.trial(), key)
        return self._tried[key]

    def _build(self, walk: Walk, key: str) -> Any:
        name, _, rank = key.partition("@")
        return self.build(walk.at(f"members/{key}"), name, int(rank) if rank else None)
