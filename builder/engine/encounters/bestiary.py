"""What a game must tell the encounter builder about its opponents and its fights."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from builder.base.errors import InputError
from builder.content.fields import plain, whole_number
from builder.content.model import Entry, find
from builder.content.phrases import sentence
from builder.dice.notation import Dice
from builder.dice.sampling import Stream
from builder.engine.members import Foe, Opponent, with_person
from builder.engine.models.sites import Indoors
from builder.engine.models.world import World
from builder.engine.results import Result
from builder.engine.roles import Gender
from builder.engine.walk import Walk

Foe_co = TypeVar("Foe_co", bound=Opponent, covariant=True)


@dataclass(frozen=True)
class Group(Result, Generic[Foe_co]):
    count: int
    member: Foe_co


class Candidate(NamedTuple):
    """`key` is an id, with @ and a level or EP if it is scaled. `gap` is its rank less the party's."""

    key: str
    kind: str
    landscapes: Collection[str]
    appearing: Dice
    gap: int


class Sort(NamedTuple):
    """With a `folk` it can talk, and has that list's names."""

    kind: str
    folk: str | None
    gender: Gender | None = None


class FightResult(NamedTuple):
    """`heroes_down` were down at any time. `dies` is None in a game whose fights do not tell."""

    won: bool
    heroes_down: int
    rounds: int
    dies: bool | None = None


Fight = Callable[[Stream], FightResult]

Lineup = Mapping[str, int]
"""How many there are of each key."""

LONGEST_FIGHT = 40


def id_of(key: str) -> str:
    return key.partition("@")[0]


class Bestiary(ABC, Generic[Foe]):
    """A game's opponents as one party meets them. Each kind is built once, under `members` in the walk.

    The heroes fight as they stand, unless `rested` is set before the first fight. `level` is the party's
    level or tier, from 1, and `guests` are opponents from the user's own files.
    """

    highest_rank: int
    level: int
    rested = False

    def __init__(self, world: World, walk: Walk, guests: Mapping[str, Foe]) -> None:
        self.world = world
        self.guests = guests
        self.walk = walk
        self.met: dict[str, Foe] = {}
        self._tried: dict[str, Foe] = {}

    @abstractmethod
    def entries(self) -> Collection[Entry]:
        """Everyone who can be asked for by name."""

    @abstractmethod
    def candidates(self) -> Sequence[Candidate]:
        """Everyone whom the dice may pick."""

    @abstractmethod
    def candidate(self, name: str, leads: bool) -> Candidate:
        """This opponent, at the rank that suits a leader or a follower against the party."""

    @abstractmethod
    def sort_of(self, key: str) -> Sort: ...

    @abstractmethod
    def reworded(self, member: Foe, texts: Mapping[str, str]) -> Foe:
        """With another `text`, `tactics` or `parley`, and nothing to loot: a site has its own treasure."""

    @abstractmethod
    def indoor_texts(self, member: Foe) -> Indoors | None: ...

    @abstractmethod
    def build(self, walk: Walk, key: str, rank: int | None) -> Foe: ...

    @abstractmethod
    def for_print(self, member: Foe, walk: Walk) -> Foe:
        """The member with what only its printed block needs: odds, and a name if it can talk."""

    @abstractmethod
    def fight(self, groups: Sequence[Group[Foe]]) -> Fight: ...

    @abstractmethod
    def omissions(self, member: Foe | None) -> Sequence[str]:
        """What the fights do not play of this opponent, or of the party. Empty names are skipped."""

    def read_key(self, raw: object) -> str:
        name, scaled, rank = plain(raw, "a name").partition("@")
        if name in self.guests and not scaled:
            return name
        entry = find("opponent", name, self.entries())
        if not scaled:
            return entry.id
        if not self.scales(entry):
            raise InputError(f"{entry.name} has fixed figures and cannot be scaled with @.")
        return f"{entry.id}@{whole_number(rank, 1, self.highest_rank)}"

    def scales(self, entry: Entry) -> bool:
        return True

    def ranks(self, name: str) -> Sequence[str]:
        """The keys that the dice may meet this opponent by, weakest first. None if a pack has removed it."""
        return [each.id for each in self.entries() if each.id == name and not each.removed]

    def group(self, count: int, member: Foe) -> Group[Foe]:
        return Group(count, member)

    def member(self, key: str) -> Foe:
        if key not in self.met:
            self.met[key] = self.for_print(self._build(self.walk, key), self.walk.at(f"members/{key}"))
        return self.met[key]

    def share_a_kind(self, these: Sequence[str], those: Sequence[str]) -> bool:
        return not {self.sort_of(key).kind for key in these}.isdisjoint(
            self.sort_of(key).kind for key in those
        )

    def indoors(self, member: Foe) -> Foe:
        """As a site prints it."""
        texts = vars(self.indoor_texts(member) or Indoors())
        return self.reworded(member, {key: text for key, text in texts.items() if text})

    def recast(self, key: str, part: str) -> Foe:
        """Its figures alone, for a `part` in a story. The habits of its kind would be at odds with that."""
        if key in self.guests:
            return self.member(key)
        member = self.reworded(self.member(key), {"text": sentence(part), "tactics": "", "parley": ""})
        return with_person(member, None)

    def on_trial(self, key: str) -> Foe:
        """The member that `member` would give, without keeping its answers."""
        if key not in self._tried:
            self._tried[key] = self._build(self.walk.trial(), key)
        return self._tried[key]

    def _build(self, walk: Walk, key: str) -> Foe:
        if key in self.guests:
            return self.guests[key]
        name, _, rank = key.partition("@")
        return self.build(walk.at(f"members/{key}").unasked(), name, int(rank) if rank else None)
