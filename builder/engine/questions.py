"""What a walk can ask a person."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

QuestionType = Literal["choice", "text", "number", "scores", "shopping"]


@dataclass(frozen=True)
class Option:
    """`text` is its rule. `barred` says why it cannot be chosen now, and is empty if it can."""

    id: str
    name: str
    text: str = ""
    barred: str = ""
    price: int | None = None

    def __iter__(self) -> Iterator[str]:
        """Programs may unpack it as id, name and text."""
        return iter((self.id, self.name, self.text))


@dataclass(frozen=True)
class Question:
    """One thing to decide, and where it stands. By its `type`, the answer is:

    - choice: the id or name of one of the `options`
    - text: any text, or the id of one of the `options`
    - number: a whole number within `bounds`
    - scores: a number for each of the `options`, in their order or by id; `rolls` are there to be placed
    - shopping: a list of `options`, each any number of times, whose prices come to at most `money`

    `coin` is how an amount is written. `complaint` says why an earlier answer does not fit.
    """

    text: str
    options: Sequence[Option] = ()
    complaint: str = ""
    type: QuestionType = "text"
    address: str = ""
    about: str = ""
    bounds: tuple[int, int] | None = None
    rolls: tuple[int, ...] = ()
    money: int | None = None
    coin: str = "{n}"
    answer: object = None
    answered_by: Literal["person", "dice"] | None = None

    def __iter__(self) -> Iterator[object]:
        """Programs may unpack it as text, options and complaint."""
        return iter((self.text, self.options, self.complaint))

    @property
    def legal(self) -> list[Option]:
        return [option for option in self.options if not option.barred]


class Ask(NamedTuple):
    """A question that is worded only if somebody wants it. It is `forced` if it has just one answer."""

    question: Callable[[], Question]
    forced: Callable[[], bool] = bool


class Alternatives(NamedTuple):
    """What else an answer could be: one of the `options`, and perhaps any text."""

    options: Callable[[], Iterable[Option]] = list
    takes_text: bool = False


class Shown(NamedTuple):
    """A finished part of the result, such as one day of a journey, and the template that prints it."""

    template: str
    result: object
