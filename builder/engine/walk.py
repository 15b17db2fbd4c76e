"""A result is its answers: a generator asks questions with stable addresses, and the walk settles them.

A recorded answer comes first, and the dice give the rest. With an interview, it also notes what a person
could have answered instead.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NoReturn, TypeVar

from builder.base.errors import Cure, InputError, raise_all
from builder.content.library import Reason
from builder.content.model import Entry
from builder.dice.draws import Draws
from builder.dice.notation import Dice
from builder.dice.rolling import roll
from builder.engine.answers import Answers, as_text, is_under
from builder.engine.choices import Choice, Offer
from builder.engine.interview import Interview, PausedError
from builder.engine.logbook import Logbook
from builder.engine.members import Member
from builder.engine.questions import Alternatives, Ask, Option, Question, Shown
from builder.engine.reading import BadPartError, whole
from builder.engine.seen import Seen, Sight

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


class Walk:
    __slots__ = ("_asks", "_log", "_prefix")

    def __init__(self, log: Logbook, prefix: str = "", asks: bool = True) -> None:
        self._asks = asks
        self._log = log
        self._prefix = prefix

    def at(self, name: str) -> "Walk":
        return Walk(self._log, f"{self._prefix}{name}/", self._asks)

    def unasked(self) -> "Walk":
        """For a part that is the dice's, though it is built as a hero is."""
        return Walk(self._log, self._prefix, asks=False)

    def trial(self) -> "Walk":
        """A walk with the same draws, whose answers are not kept."""
        log = self._log
        return Walk(Logbook(log.seed, log.recorded, log.party, log.reroll, seen=log.seen), self._prefix)

    def before(self) -> "Walk":
        """A trial on the answers as they were before a person's change, if there is one."""
        log = self._log
        revision = log.interview and log.interview.revision
        return Walk(Logbook(log.seed, revision.before if revision else log.recorded, log.party), self._prefix)

    @property
    def seed(self) -> str:
        return self._log.seed

    @property
    def party(self) -> Sequence[Member]:
        return self._log.party

    @property
    def seen(self) -> Seen:
        """What the party has met before. It is empty outside a campaign."""
        return self._log.seen

    @property
    def sights(self) -> list[Sight]:
        """What this result has shown so far. A generator adds what should not come again."""
        return self._log.sights

    @property
    def is_asking(self) -> bool:
        """Whether a person wants the questions. Otherwise nobody need word them."""
        return self._log.interview is not None

    def draws(self, name: str) -> Draws:
        path, recorded = self._prefix + name, self._log.recorded
        address = f"{recorded.number}/{path}"
        if recorded.rerolls:
            address += "".join(
                f"~{at}:{n}" for at, n in sorted(recorded.rerolls.items()) if is_under(path, at)
            )
        return Draws(self._log.seed, address)

    def dealt(self, deck: str, cards: Sequence[T]) -> T:
        """This item's card from a deck that all items share, so none repeats until all are dealt."""
        if self._log.reroll and self._log.reroll.part:
            # The item's own card would come back on every second reroll.
            return self.draws(self._log.reroll.part).pick(cards)
        revision = self._log.interview and self._log.interview.revision
        if revision and revision.left_to_dice and revision.address in self._log.recorded.rerolls:
            return self.draws(revision.address).pick(cards)
        shuffle, place = divmod(self._log.recorded.number - 1, len(cards))
        return cards[_order(self._log.seed, f"deck/{self._prefix}{deck}/{shuffle}", len(cards))[place]]

    def recall(self, name: str) -> object:
        """The recorded answer as it was typed, without asking the question."""
        return self._log.recall(self._prefix + name)

    def is_rolled(self, name: str) -> bool:
        """Whether the recorded answer came from the dice rather than from the user."""
        return self._log.recorded.was_rolled(self._prefix + name, self.recall(name))

    def is_own(self, name: str) -> bool:
        """Whether there is a recorded answer, and the user gave it."""
        return self.recall(name) is not None and not self.is_rolled(name)

    def is_covered(self, name: str, by: str) -> bool:
        """Whether the save has no such key, because its answer to `by` stands for both."""
        if self._log.interview:
            self._log.interview.coverable.add(self._prefix + name)
        return not self._log.recorded.has(self._prefix + name) and self.recall(by) is not None

    def lasting(self, *passing: str) -> dict[str, object]:
        """The answers so far, but for those that change in play."""
        self._log.passing.update(self._prefix + name for name in passing)
        return self._log.lasting()

    def so_far(self, but: Collection[str] = ()) -> Answers:
        """What is settled in this part, as the answers of an item of its own."""
        answers, log = Answers(1), self._log
        for path, value in log.settled.items():
            if path.startswith(self._prefix) and (name := path.removeprefix(self._prefix)) not in but:
                answers = answers.with_value(name, value, rolled=path in log.rolled)
        return answers

    def to_avoid(self, name: str) -> Collection[object]:
        """The values that a reroll of this answer should differ from. Empty unless it is being rerolled."""
        return self._log.reroll.avoid.get(self._prefix + name, ()) if self._log.reroll else ()

    def has_changed(self, *names: str) -> bool:
        """Whether a person's change has touched any of these answers so far."""
        changed = self._log.interview.changed if self._log.interview else ()
        return any(is_under(path, self._prefix + name) for path in changed for name in names)

    def refresh(self, *names: str, after: Collection[str]) -> None:
        """What the dice gave for `names` was made to suit `after`, and is drawn anew when those change."""
        if self._log.interview and self.has_changed(*after):
            self._log.stale.update(self._prefix + name for name in names)

    def follow(self, *names: str, after: Collection[str]) -> None:
        """As `refresh`, but also when one of `after` has just been rolled again."""
        log = self._log
        paths = (self._prefix + name for name in after)
        if self.has_changed(*after) or any(map(log.is_rolled_anew, paths)):
            log.stale.update(self._prefix + name for name in names)

    def forget(self, name: str) -> None:
        """What the dice gave here no longer suits, though it would pass."""
        self._log.stale.add(self._prefix + name)

    def everywhere(self, *names: str) -> list[str]:
        """The texts that answers of these names have anywhere in the result, in later parts too."""
        settled = self._log.settled.items()
        so_far = (
            value for path, value in settled if path.rpartition("/")[2] in names and isinstance(value, str)
        )
        return [*so_far, *self._log.recorded.under_keys(*names)]

    def may_mend(self, name: str) -> bool:
        """Whether it is another answer that is being changed, so that this one must give way to it."""
        if (interview := self._log.interview) and interview.revision:
            return not interview.is_changing(self._prefix + name)
        return self._log.reroll is not None

    def keep(self, name: str) -> None:
        """An unfinished save holds this answer too, though it was not recorded."""
        if self._log.interview:
            self._log.interview.kept.add(self._prefix + name)

    def offer(
        self, name: str, options: Callable[[], Iterable[Option]] = list, takes_text: bool = False
    ) -> None:
        """Notes what else this answer could be, for a person who wants to change it."""
        if self._log.interview:
            self._log.interview.choices[self._prefix + name] = Alternatives(options, takes_text)

    def show(self, template: str, result: object) -> None:
        if (interview := self._log.interview) and not interview.first_open:
            interview.shown.append(Shown(template, result))

    def complain(self, name: str, fault: str | InputError, cure: Cure | None = None) -> None:
        within = fault.within if isinstance(fault, BadPartError) else ()
        origin = self._log.recorded.origin
        self._log.problems.append(origin.problem(self._prefix + name, str(fault), within, cure))

    def warn(self, name: str, message: str) -> None:
        """For an answer that can stand, but will not do all that the user may think."""
        self._log.warnings.append(self._log.recorded.origin.problem(self._prefix + name, message))

    def stop(self, name: str, message: str, cure: Cure | None = None) -> NoReturn:
        """For a fault that leaves nothing to go on with."""
        self.complain(name, message, cure)
        raise InputError(*self._log.problems)

    def check(self) -> None:
        """Stops if any answer so far was faulty."""
        raise_all(self._log.problems)

    def given(self, name: str, read: Callable[[object], T], default: T) -> T:
        """An answer that the dice never give. None and empty defaults are not kept."""
        log, path = self._log, self._prefix + name
        log.read.add(path)
        value, raw = default, log.recall(path)
        if raw is not None:
            try:
                value = read(raw)
            except InputError as error:
                self.complain(name, error)
            if log.interview:
                log.interview.kept.add(path)
        if value or (value == 0 and value is not False):
            log.settled[path] = value
        return value

    def written(self, name: str, read: Callable[[object], str]) -> str:
        """A given text that has no option, and which a person may add when they change the result."""
        self.offer(name, takes_text=True)
        if self._log.interview:
            self._log.interview.written.append(self._prefix + name)
        return self.given(name, read, "")

    def listed(self, name: str, read: Callable[[object], list[T]]) -> list[T]:
        """A given list, which is empty if it is not given."""
        nothing: list[T] = []
        return self.given(name, read, nothing)

    def required(self, name: str, read: Callable[[object], T], hint: str) -> T:
        faults = len(self._log.problems)
        value = self.given(name, read, None)
        if len(self._log.problems) > faults:
            raise InputError(*self._log.problems)
        return self.stop(name, f"This is missing. {hint}") if value is None else value

    def number(self, name: str, low: int, high: int, default: int) -> int:
        return self.given(name, whole(low, high), default)

    def answer(
        self,
        name: str,
        read: Callable[[object], T],
        draw: Callable[[Draws], T],
        ask: Ask | None = None,
        barred: Callable[[T], Reason | None] | None = None,
    ) -> T:
        """`read` checks what was typed, and both it and `draw` give the plain value that is saved.

        A `barred` answer may stand in a save file, but a person who is asked cannot give it.
        """
        log, path = self._log, self._prefix + name
        log.read.add(path)
        log.random.append(path)
        if log.interview:
            return self._interviewed(log.interview, name, read, draw, ask if self._asks else None, barred)
        value = self._recorded(name, read, may_ask_again=False)
        if value is None:
            value = draw(self.draws(name))
            log.rolled.add(path)
        log.settled[path] = value
        return value

    def roll(self, name: str, dice: Dice, ask: str = "") -> int:
        bounds = dice.low, dice.high
        question = Ask(lambda: Question(ask, type="number", bounds=bounds)) if ask else None
        return self.answer(name, whole(*bounds), lambda draws: roll(dice, draws).total, question)

    def choose(
        self,
        name: str,
        what: str,
        entries: Mapping[str, E],
        *,
        why_not: Callable[[E], Reason | None] | None = None,
        prefer: Iterable[Iterable[E]] = (),
        offer: Callable[[E], Offer | None] | None = None,
        ask: str = "",
        about: str = "",
        fresh: bool = False,
        deck: str = "",
    ) -> E:
        """One of the entries; see `Choice`. With `ask`, it is a question.

        A `fresh` choice differs from the old one in any reroll, not only when it alone is rerolled.
        With `deck`, it is among the sights, and within each preferred group the dice take the least seen.
        """
        if deck:
            prefer = (each for group in prefer for each in self.seen.entries_by_age(deck, group))
        choice, reroll = Choice(what, entries, why_not, offer), self._log.reroll
        avoid = self.to_avoid(name) if reroll and (fresh or reroll.part == self._prefix + name) else ()

        def draw(draws: Draws) -> str:
            return choice.draw(draws, prefer, avoid) or self.stop(
                name, f"No {what} is left that can be chosen here. A pack must add more."
            )

        self.offer(name, choice.options)
        if ask and self.is_asking:
            key = self.answer(name, choice.read, draw, choice.ask(ask, about), choice.barred)
        else:
            key = self.answer(name, choice.read, draw)
        if deck:
            self.sights.append(Sight(deck, key))
        return entries[key]

    def _recorded(self, name: str, read: Callable[[object], T], may_ask_again: bool) -> T | None:
        """The recorded answer if it fits. One from the dice that does not is nobody's mistake."""
        log, path = self._log, self._prefix + name
        if (raw := log.recall(path)) is None:
            return None
        rolled = log.recorded.was_rolled(path, raw)
        try:
            value = read(raw)
        except InputError as error:
            if rolled:
                log.redrawn[path] = str(error)
            elif log.interview and may_ask_again:
                log.interview.note_unfit(path, raw, error)
            else:
                self.complain(name, error)
            return None
        if rolled:
            log.rolled.add(path)
        return value

    def _interviewed(
        self,
        interview: Interview,
        name: str,
        read: Callable[[object], T],
        draw: Callable[[Draws], T],
        ask: Ask | None,
        barred: Callable[[T], Reason | None] | None,
    ) -> T:
        log, path, revision = self._log, self._prefix + name, interview.revision
        is_question = ask is not None and not ask.forced()
        if ask and not (is_question or interview.first_open):
            interview.forced.add(path)
        may_ask_again = self.may_mend(name) if revision else ask is not None
        value = interview.restored(path, log.recorded.set_aside.get(path), read, barred)
        if value is None:
            value = self._recorded(name, interview.checking(path, read, barred), may_ask_again)
        # A question that was answered stays so. Other rolls wait for the questions before them.
        recorded = value is not None or (ask is not None and log.recorded.at(path) is not None)
        if value is None:
            value = draw(self.draws(name))
            log.rolled.add(path)
        log.settled[path] = value

        by: Literal["person", "dice"] | None = "person"
        if path in log.rolled:
            by = "dice" if not is_question or interview.is_left_to_dice(path, log.recorded) else None
        if by and (recorded or is_question or not interview.first_open):
            interview.kept.add(path)
        if revision and (by is None or as_text(value) != as_text(revision.before.at(path))):
            interview.changed.add(path)
        if ask:
            interview.note(path, ask, value, by)
        if by is None and interview.may_pause(log.read) and not (log.recorded.set_aside or any(log.unread())):
            raise PausedError
        return value


@lru_cache(maxsize=64)
def _order(seed: str, address: str, size: int) -> list[int]:
    return Draws(seed, address).shuffled(range(size))
