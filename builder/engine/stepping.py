"""Making one item, at once or a question at a time. Its answers are all that a step leaves."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from builder.base.errors import InputError, raise_all
from builder.base.names import shown, suggestion
from builder.dice.draws import Draws
from builder.engine.answers import COMMAND_LINE, Answers, as_text
from builder.engine.interview import Interview, PausedError, Revision
from builder.engine.logbook import Logbook, Reroll
from builder.engine.members import Member
from builder.engine.seen import Seen

_OTHER_ROLLS_TRIED = 8


@dataclass(frozen=True)
class Stepper:
    """`build` walks the item's generator with a logbook."""

    seed: str
    answers: Answers
    party: Sequence[Member]
    build: Callable[[Logbook], object]
    seen: Seen

    def result(self, reroll: Reroll | None = None) -> tuple[object, Logbook]:
        """With all that is open left to the dice."""
        log = Logbook(self.seed, self.answers, self.party, reroll, seen=self.seen)
        result = self.build(log)
        log.close()
        return result, log

    def interview(self, thorough: bool = False) -> Interview:
        """The questions as they stand. Any fault is raised, unless asking again can mend it."""
        interview = Interview(thorough=thorough)
        self._walked(self.answers, interview).close()
        return interview

    def walked_through(self) -> tuple[Interview, Logbook]:
        """To the end, with every choice noted."""
        interview = Interview(thorough=True)
        return interview, self._walked(self.answers, interview)

    def with_answer(self, address: str, value: object) -> Answers:
        return self._revised(self._revision(address), self.answers.with_value(address, value))[0]

    def without_answer(self, address: str) -> Answers:
        return self._revised(self._revision(address), self.answers.with_value(address, None))[0]

    def with_roll(self, address: str) -> Answers:
        """The dice's own answer, unless another spares more of the person's later answers."""
        revision = replace(self._revision(address), left_to_dice=True)
        best, interview = self._revised(revision, self.answers.with_value(address, None))
        question = interview.questions.get(address)
        others = (
            Draws(self.seed, address).shuffled(question.legal)
            if question and question.type == "choice"
            else []
        )
        for option in others[:_OTHER_ROLLS_TRIED]:
            if not interview.unfit:
                break
            other, then = self._revised(revision, self.answers.with_value(address, option.id, rolled=True))
            if other.set_aside.keys() < best.set_aside.keys():
                best, interview = other, then
        return best

    def _walked(self, answers: Answers, interview: Interview) -> Logbook:
        log = Logbook(self.seed, answers, self.party, interview=interview, seen=self.seen)
        with suppress(PausedError):
            self.build(log)
        return log

    def _revision(self, address: str) -> Revision:
        before = Interview(address)
        log = self._walked(self.answers, before)
        log.close()
        if address not in log.read:
            raise InputError(f"There is no question {shown(address)} here.{suggestion(address, log.read)}")
        answers = replace(self.answers, redrawn={**self.answers.redrawn, **log.redrawn})
        return Revision(address, answers, before.excused - {address}, before.forced)

    def _revised(self, revision: Revision, answers: Answers) -> tuple[Answers, Interview]:
        """The answers after one has changed. The person's own that no longer fit are set aside."""
        address, answers = (
            revision.address,
            replace(answers, origin=COMMAND_LINE, redrawn=revision.before.redrawn),
        )
        interview = Interview(address, revision=revision)
        if as_text(answers.at(address)) != as_text(revision.before.at(address)):
            interview.changed.add(address)
        log = self._walked(answers, interview)
        raise_all(log.problems)
        revised = log.answers(interview.kept if interview.first_open else None)
        for path in sorted(interview.coverable & log.read):
            if not revised.has(path):
                revised = revised.with_value(path, None)
        return replace(revised, set_aside=_set_aside(log, interview)), interview


def _set_aside(log: Logbook, interview: Interview) -> Mapping[str, object]:
    recorded = log.recorded
    taken_back = log.settled.keys() - log.rolled
    return {
        **{path: value for path, value in recorded.set_aside.items() if path not in taken_back},
        **{path: value for path, value in log.unread() if not recorded.was_rolled(path, value)},
        **{path: value for path, (value, _) in interview.unfit.items()},
    }
