"""A result made one question at a time. Each function takes a save and keeps nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from builder.api.positions import Position, address_of, addresses, item_at, positions, tidied, with_item
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.base.names import shown
from builder.engine.answers import Answers, as_text, is_under
from builder.engine.choices import NOT_ON_OFFER
from builder.engine.questions import Question, Shown
from builder.engine.reading import as_typed
from builder.engine.savefile import Save
from builder.engine.stepping import Stepper

_TRIES_FOR_A_CHANGE = 6


@dataclass(frozen=True)
class Step:
    """The next `question`, or None when `run` is the result. Until then `run` shows what the dice would add.

    `shown` are the parts that are finished, such as the days of a journey so far.
    """

    question: Question | None
    run: Run[object]
    shown: tuple[Shown, ...] = ()

    @property
    def set_aside(self) -> dict[str, object]:
        """The person's answers that do not fit just now, by address."""
        return set_aside(self.run.save)


def step(resources: Resources, save: Save) -> Step:
    run: Run[object] = Run(save, resources)
    finished: list[Shown] = []
    for position in _asked(run):
        question, parts = next_question(run, position.nth)
        finished += parts
        if question:
            return Step(question, run, tuple(finished))
    return Step(None, run.built(), tuple(finished))


def next_question(run: Run[object], nth: int) -> tuple[Question | None, list[Shown]]:
    """One item's first open question, and its parts that are finished."""
    position = Position(0, "items", nth)
    interview = _stepper(run, position).interview()
    return interview.first_open and _placed(run, position, interview.first_open), interview.shown


def questions(resources: Resources, save: Save) -> list[Question]:
    run: Run[object] = Run(save, resources)
    return [
        _placed(run, position, question)
        for position in _asked(run)
        for question in _stepper(run, position).interview(thorough=True).questions.values()
    ]


def with_answer(resources: Resources, save: Save, address: str, value: object) -> Save:
    if value is None:
        return without_answer(resources, save, address)
    return _changed(
        resources, save, address, lambda stepper, path: stepper.with_answer(path, as_typed(value))
    )


def without_answer(resources: Resources, save: Save, address: str) -> Save:
    return _changed(resources, save, address, Stepper.without_answer)


def with_roll(resources: Resources, save: Save, address: str | None = None) -> Save:
    if address is not None:
        return _changed(resources, save, address, Stepper.with_roll)
    # One at a time, the dice can keep clear of what the person has chosen further on.
    while set_aside(save) and (question := step(resources, save).question):
        save = with_roll(resources, save, question.address)
    run: Run[object] = Run(save, resources)
    return run.built().saved()


def with_new_roll(resources: Resources, save: Save, address: str) -> Save:
    """The dice's answer, and if they have given it already, another. Open questions stay open."""
    position, path = _find(save, tidied(address))
    was = item_at(save, position).at(path)
    if was is None:
        return with_roll(resources, save, address)
    for _ in range(_TRIES_FOR_A_CHANGE):
        item = item_at(save, position)
        counts = {**item.rerolls, path: item.rerolls.get(path, 0) + 1}
        save = with_item(save, position, replace(item, rerolls=counts))
        rolled = with_roll(resources, save, address)
        if as_text(answer_at(rolled, address)) != as_text(was):
            break
    return rolled


def answer_at(save: Save, address: str) -> object:
    position, path = _find(save, address)
    return item_at(save, position).at(path)


def set_aside(save: Save) -> dict[str, object]:
    return {
        address_of(save, position, path): value
        for position in positions(save)
        for path, value in item_at(save, position).set_aside.items()
    }


def _asked(run: Run[object]) -> Iterator[Position]:
    """A party is there already, and a booklet's sections are the dice's."""
    return (Position(0, "items", nth) for nth in range(1, len(run.save.items) + 1))


def _stepper(run: Run[object], position: Position) -> Stepper:
    holder = run.sections[position.section - 1] if position.section else run
    return holder.stepper(position.role, item_at(run.save, position))


def _placed(run: Run[object], position: Position, question: Question) -> Question:
    complaint = question.complaint.replace(NOT_ON_OFFER, run.loaded.content.say("not_on_offer"))
    return replace(question, address=address_of(run.save, position, question.address), complaint=complaint)


def _changed(
    resources: Resources, save: Save, address: str, change: Callable[[Stepper, str], Answers]
) -> Save:
    run: Run[object] = Run(save, resources)
    position, path = _find(save, tidied(address))
    try:
        item = change(_stepper(run, position), path)
    except InputError as error:
        raise InputError(*(_addressed(save, position, each) for each in error.problems)) from None
    return with_item(run.saved(), position, item)


def _addressed(save: Save, position: Position, problem: Problem) -> Problem:
    if problem.file or not problem.address:
        return problem
    return replace(problem, address=address_of(save, position, problem.address))


def _find(save: Save, address: str) -> tuple[Position, str]:
    """The item with the longest address that this one begins with, and the rest."""
    found = [
        (position, address[len(start) :].lstrip("/"))
        for position in positions(save)
        for start in addresses(save, position)
        if is_under(address, start) and address != start
    ]
    if not found:
        raise InputError(
            f"There is no question {shown(address)} here. With several items, its number comes first."
        )
    return min(found, key=lambda each: len(each[1]))
