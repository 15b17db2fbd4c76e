"""A hero's sheet as it is played from: what is ticked off, what is rolled, and what is carried."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from builder.base.errors import InputError, Problem
from builder.content.library import Library
from builder.dice.draws import Draws
from builder.dice.notation import Dice
from builder.dice.rolling import roll
from builder.engine.answers import Answers
from builder.engine.stats import Part, Stat, part


class Meter(NamedTuple):
    """A figure that goes up and down in play, between `low` and `high`."""

    label: str
    value: int
    low: int
    high: int


class Number(NamedTuple):
    """`shown` is the figure as the sheet prints it, and `rolls` says whether the rules roll it.

    A roll that `is_opposed` can be measured against something.
    """

    label: str
    stat: Stat
    shown: str
    rolls: bool
    is_opposed: bool = True
    has_advantage: bool = True


class Throw(NamedTuple):
    """`faces` has every die, also those that are `dropped`. The others and the `parts` make the `total`.

    `good` is None when there is nothing to measure against. `lines` tell what follows.
    """

    label: str
    dice: str
    faces: list[int]
    dropped: list[int]
    parts: list[Part]
    total: int
    outcome: str
    good: bool | None
    lines: list[str]
    seed: str

    @property
    def text(self) -> str:
        """The total and the outcome, the sum behind them, and what follows."""
        left, faces = list(self.dropped), []
        for face in self.faces:
            if face in left:
                left.remove(face)
                faces.append(f"({face})")
            else:
                faces.append(str(face))
        terms = [
            f"{each['label']} {printed(format(each['value'], '+'))}" for each in self.parts if each["value"]
        ]
        heading = ", ".join(filter(None, (f"{self.label}: {printed(self.total)}", self.outcome)))
        return "\n".join([heading, "; ".join([f"{self.dice}: {' '.join(faces)}", *terms]), *self.lines])


class Attempt(NamedTuple):
    """What is said before a roll. A negative `advantage` is a disadvantage."""

    seed: str
    against: int | None
    advantage: int

    def draws(self, address: str) -> Draws:
        return Draws(self.seed, f"throw/{address}")

    def refuse_advantage(self, label: str) -> None:
        if self.advantage:
            raise InputError(Problem(f"The rules give no advantage on this: {label}.", address="advantage"))

    def refuse_against(self, label: str) -> None:
        if self.against is not None:
            raise InputError(Problem(f"This is rolled against nothing: {label}.", address="against"))


class Remark(NamedTuple):
    """What the sheet says of a thing besides its name. `meter` is the key of its wear, if it has any."""

    mark: str
    text: str
    in_hand: bool
    meter: str = ""


class Shelved(NamedTuple):
    """A thing that is for sale. `name` has its mark."""

    key: str
    name: str
    price: int
    text: str
    group: str


class LiveSheet(ABC):
    """One hero by one game's rules. `addresses` are the answers that hold the game's own meters."""

    addresses: ClassVar[tuple[str, ...]]

    @abstractmethod
    def meters(self) -> dict[str, Meter]:
        """But for rations and coin, which every game has."""

    @abstractmethod
    def with_meters(self, values: Mapping[str, int], answers: Answers) -> dict[str, object]:
        """The answers that change when these meters get these values. None withdraws one."""

    @abstractmethod
    def remarks(self) -> list[Remark]:
        """One for each of the hero's belongings, in their order."""

    @abstractmethod
    def numbers(self) -> dict[str, Number]: ...

    @abstractmethod
    def throw(self, key: str, number: Number, attempt: Attempt) -> Throw:
        """For one of the `numbers` that `rolls`."""

    def shares(self, figure: str, by: int) -> dict[str, int]:
        """What a change means for each meter, where the rules spread it over several."""
        return {figure: by}

    def in_a_sentence(self, key: str, label: str) -> str:
        """A meter's label. A game's own terms keep their capitals."""
        return label


def thrown(content: Library, label: str, dice: Dice, parts: Iterable[Part], attempt: Attempt) -> Throw:
    """The dice and their sum, with nothing said of it yet."""
    added = [*([part(content.say("base"), dice.bonus)] if dice.bonus else []), *parts]
    bare = Dice(dice.pools)
    rolled = roll(bare, attempt.draws("dice"))
    total = rolled.total + sum(each["value"] for each in added)
    faces, dropped = list(rolled.faces), list(rolled.dropped)
    return Throw(label, content.dice(bare), faces, dropped, added, total, "", None, [], attempt.seed)


def printed(figure: object) -> str:
    """With a real minus sign."""
    return str(figure).replace("-", "−")


def as_bonus(label: str, stat: Stat, rolls: bool = True) -> Number:
    return Number(label, stat, printed(f"{stat['total']:+}"), rolls)


def as_value(label: str, stat: Stat, rolls: bool = False) -> Number:
    return Number(label, stat, printed(stat["total"]), rolls)


def as_sum(faces: Sequence[int], bonus: int) -> str:
    """As in "4 + 6 − 1"."""
    return " + ".join(map(str, faces)) + (f" {'+' if bonus > 0 else '−'} {abs(bonus)}" if bonus else "")
