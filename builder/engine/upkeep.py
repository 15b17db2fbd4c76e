"""What a game must tell a campaign: its rules for resting, for prices and for what a hero carries.

Each takes a hero with the answers that made it, and gives new answers.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from builder.dice.draws import Draws
from builder.engine.answers import Answers
from builder.engine.belongings import Belonging, belonging, own_thing
from builder.engine.members import Character, Opponent
from builder.engine.models.seasons import Seasons
from builder.engine.seen import Sight

if TYPE_CHECKING:
    from builder.engine.sheet import LiveSheet, Shelved

Hero = TypeVar("Hero", bound=Character)


class Night(NamedTuple):
    """`hungry` counts the days running without food. `comfort` rates the lodging, in a game that does so."""

    hungry: int
    comfort: int | None
    draws: Draws


class Gauge(NamedTuple):
    """An answer that a game master may set, and the form field where a player may have written words."""

    address: str
    field: str = ""
    read: Callable[[object], object] = lambda typed: typed


class Upkeep(ABC, Generic[Hero]):
    """`coin` is the answer that holds a hero's money, and `coin_words` what people call it.

    `experience` is the answer that holds XP or EP, and `rank` the one for the level, in a game with levels.
    """

    coin: str
    experience: str
    coin_words: Collection[str]
    gauges: Mapping[str, Gauge]
    ration_price: int
    rations_per_day: int
    seasons: Seasons
    most_comfort: int | None = None
    rank = ""
    xp_per_coin = 0

    @abstractmethod
    def live(self, hero: Hero) -> "LiveSheet":
        """The sheet to play from."""

    @abstractmethod
    def for_sale(self) -> "Iterable[Shelved]":
        """What a shop lists, but for rations."""

    @abstractmethod
    def money(self, hero: Hero) -> int: ...

    @abstractmethod
    def condition(self, hero: Hero) -> Mapping[str, object]:
        """What changes in play and is no figure of the sheet's own, by its printed label."""

    @abstractmethod
    def is_dead(self, hero: Hero) -> bool:
        """By the wounds, whatever the status says."""

    @abstractmethod
    def rested(self, hero: Hero, nights: Sequence[Night], camp: Sequence[Hero]) -> Mapping[str, object]:
        """The answers that change. None withdraws one. The `camp` is all who rest together."""

    @abstractmethod
    def wares(self) -> Sequence[Belonging]:
        """All that the tables know. What has no price is not for sale as it stands."""

    @abstractmethod
    def belongings(self, hero: Hero) -> Sequence[Belonging]: ...

    @abstractmethod
    def with_thing(self, hero: Hero, answers: Answers, thing: Belonging) -> Answers: ...

    @abstractmethod
    def without_thing(self, hero: Hero, answers: Answers, key: str) -> Answers:
        """Without the last of those that have this key."""

    @abstractmethod
    def wielding(self, hero: Hero, answers: Answers, key: str) -> Answers:
        """With this weapon, which the hero has, in hand."""

    @abstractmethod
    def is_weapon(self, key: str) -> bool: ...

    @abstractmethod
    def is_better_weapon(self, hero: Hero, key: str) -> bool:
        """Whether a buyer would take it in hand: it is of the same sort, and costs at least as much."""

    def starved(self, hero: Hero, days: int) -> Mapping[str, object]:
        """The answers that so many days without food change, unless the players roll for it."""
        return {}

    def why_unused(self, hero: Hero, key: str) -> str:
        """The reason, if the hero can only carry this thing."""
        return ""

    def described(self, typed: str) -> Belonging:
        """What is meant by words that are not the name of a ware."""
        return belonging(own_thing(typed), 0)

    def appraise(self, typed: str) -> tuple[object, int]:
        """An awarded thing as a save keeps it, and the XP that it gives."""
        return typed, 0

    def milestone(self, before: Hero, after: Hero) -> str:
        """A line for the story, if the change is worth one."""
        return ""

    def wage(self, person: Opponent) -> int | None:
        """A day's, if the tables have this kind of person for hire."""
        return None

    def sights(self, hero: Hero) -> Iterable[Sight]:
        """What should not be found again while the hero has it."""
        return ()


AnyUpkeep = Upkeep[Any]
