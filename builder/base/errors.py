"""The two ways a command fails: the user's input, or the machine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Action = Literal[
    "drop",
    "give-any",
    "give-award",
    "give-modifier",
    "give-one",
    "give-pack",
    "leave-out",
    "lower-count",
    "make-save",
    "name-opponent",
    "other-format",
    "other-place",
    "overwrite",
    "replace",
    "use-cards",
    "use-prep",
]


class Cure(NamedTuple):
    """What the user can do, and with which options. Each front end has its own words for it."""

    action: Action
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Problem:
    """One fault, and where a person can mend it. `address` is the option or answer that is wrong."""

    reason: str
    file: str | None = None
    line: int | None = None
    address: str = ""
    cure: Cure | None = None

    @property
    def message(self) -> str:
        heading = self.address if self.file else self.address.replace("_", "-")
        return f"{heading}: {self.reason}" if heading else self.reason

    def __iter__(self) -> Iterator[object]:
        """Programs may unpack it as message, file and line."""
        return iter((self.message, self.file, self.line))

    def __str__(self) -> str:
        if self.file is None:
            return self.message
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.message}"


class BuilderError(Exception):
    """A failure whose message is all that the user needs."""

    exit_code = 1


class MachineError(BuilderError):
    """The machine cannot do it: a library is missing, or the disk is full."""

    def __init__(self, message: str, cure: Cure | None = None) -> None:
        super().__init__(message)
        self.cure = cure


class InputError(BuilderError):
    """What the user typed or gave us is wrong. Carries every fault that was found."""

    exit_code = 2

    def __init__(self, *problems: Problem | str) -> None:
        found = (Problem(each) if isinstance(each, str) else each for each in problems)
        self.problems = tuple(dict.fromkeys(found))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return str(self.problems[0])
        return "\n  ".join([f"{len(self.problems)} problems:", *map(str, self.problems)])

    def at(self, file: str | None, line: int | None = None) -> list[Problem]:
        """The problems, with this place given to those that have none."""
        return [each if each.file else replace(each, file=file, line=line) for each in self.problems]


def raise_all(problems: Iterable[Problem]) -> None:
    """Raise the problems together, in reading order, if there are any."""
    ordered = sorted(problems, key=lambda each: (each.file or "", each.line or 0))
    if ordered:
        raise InputError(*ordered)


FOR_THE_PLAYERS = (
    "This is the players' version, which holds no save and cannot be opened again. "
    "Use the game master's file."
)


class NoSaveError(InputError):
    """The PDF is sound, but it is not one of ours."""
