"""What a walk notes when a person is making the result: the questions, and what a change has upset."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from builder.base.errors import InputError
from builder.content.library import Reason
from builder.engine.answers import Answers
from builder.engine.questions import Alternatives, Ask, Question, Shown
from builder.engine.reading import BarredError

T = TypeVar("T")


class PausedError(Exception):
    """Ends a walk at its first open question, when nothing after it is known."""


@dataclass(frozen=True)
class Revision:
    """A change to the answer at `address`. The rest says how things stood `before` it.

    What was `excused` is barred to a person but stood in the save already, such as armour that was found.
    """

    address: str
    before: Answers
    excused: Collection[str]
    forced: Collection[str]
    left_to_dice: bool = False


@dataclass
class Interview:
    """Only the first open question and the `wanted` one are worded, unless it is `thorough`.

    `kept` are the answers that an unfinished save should hold. `unfit` are the person's own that do not
    fit, each with its value and the reason. What is `coverable` is not asked if its key is missing.
    The other sets hold addresses too: `changed` by this revision, `excused` though barred, and `forced`
    by lack of a choice. `choices` has what each answer could have been, whether it is asked or not.
    `written` are the texts that a person may add.
    """

    wanted: str = ""
    thorough: bool = False
    revision: Revision | None = None
    questions: dict[str, Question] = field(default_factory=dict)
    first_open: Question | None = None
    shown: list[Shown] = field(default_factory=list)
    kept: set[str] = field(default_factory=set)
    unfit: dict[str, tuple[object, str]] = field(default_factory=dict)
    changed: set[str] = field(default_factory=set)
    excused: set[str] = field(default_factory=set)
    forced: set[str] = field(default_factory=set)
    coverable: set[str] = field(default_factory=set)
    choices: dict[str, Alternatives] = field(default_factory=dict)
    written: list[str] = field(default_factory=list)

    def is_changing(self, path: str) -> bool:
        return self.revision is not None and self.revision.address == path

    def note(self, path: str, ask: Ask, answer: object, by: Literal["person", "dice"] | None) -> None:
        """A question that nobody has answered is open."""
        opens = by is None and self.first_open is None
        if not (opens or self.thorough or path == self.wanted):
            return
        complaint = self.unfit[path][1] if by is None and path in self.unfit else ""
        self.questions[path] = replace(
            ask.question(), address=path, complaint=complaint, answer=answer if by else None, answered_by=by
        )
        if opens:
            self.first_open = self.questions[path]

    def note_unfit(self, path: str, raw: object, error: InputError) -> None:
        self.unfit[path] = raw, error.reason.text if isinstance(error, BarredError) else str(error)

    def checking(
        self, path: str, read: Callable[[object], T], barred: Callable[[T], Reason | None] | None
    ) -> Callable[[object], T]:
        """`read`, which in a revision also refuses what has become barred."""

        def check(raw: object) -> T:
            value = read(raw)
            if barred and (reason := barred(value)):
                if self.revision and path not in self.revision.excused:
                    raise BarredError(reason)
                self.excused.add(path)
            return value

        return check

    def restored(
        self,
        path: str,
        raw: object,
        read: Callable[[object], T],
        barred: Callable[[T], Reason | None] | None,
    ) -> T | None:
        """The answer that was set aside here, if a revision has made it fit again."""
        if raw is None:
            return None
        try:
            value = read(raw)
            if barred and (reason := barred(value)):
                raise BarredError(reason)
        except InputError as error:
            self.note_unfit(path, raw, error)
            return None
        return value if self.revision else None

    def is_left_to_dice(self, path: str, recorded: Answers) -> bool:
        """Whether the dice have the say. They lose it where they only had it for lack of a choice."""
        if self.revision and self.is_changing(path):
            return self.revision.left_to_dice
        was_forced = self.revision is not None and path in self.revision.forced
        return not was_forced and recorded.was_rolled(path, recorded.at(path))

    def may_pause(self, read: Collection[str]) -> bool:
        return not self.thorough and (not self.wanted or self.wanted in read)
