"""Putting a save's questions to somebody who answers when called."""

from dataclasses import replace
from typing import Protocol

from builder.api.runs import Run
from builder.api.stepping import step, with_answer, with_roll
from builder.base.errors import InputError
from builder.content.library import Library
from builder.engine.questions import Question
from builder.engine.savefile import Save


class Person(Protocol):
    def join(self, run: Run[object]) -> None:
        """The run that will be asking."""

    def answer(self, question: Question) -> str | None:
        """An option's id or typed text, or None to leave it to the dice. Only legal choices are listed."""

    def show(self, template: str, result: object) -> None:
        """A finished part of the result, such as one day of a journey."""


def asked(run: Run[object], person: Person | None) -> Run[object]:
    """The run with each open question put to the person."""
    if person is None:
        return run
    person.join(run)
    shown = 0
    while True:
        now = step(run.resources, run.save)
        for part in now.shown[shown:]:
            person.show(*part)
        shown = len(now.shown)
        if now.question is None:
            return now.run
        # The run that they joined holds their answers so far, in case they break off.
        run.save = _answered(run, now.question, person)


def _answered(run: Run[object], question: Question, person: Person) -> Save:
    if question.type == "scores":
        question = replace(question, text=how_to_place(run.content, question))
    question = replace(question, options=question.legal if question.type in ("choice", "shopping") else ())
    while (typed := person.answer(question)) is not None:
        try:
            return with_answer(run.resources, run.save, question.address, typed)
        except InputError as error:
            question = replace(question, complaint=" ".join(each.reason for each in error.problems))
    return with_roll(run.resources, run.save, question.address)


def how_to_place(content: Library, question: Question) -> str:
    """For those who type their scores."""
    rolls, names = ", ".join(map(str, question.rolls)), ", ".join(each.name for each in question.options)
    return content.say("how_to_place", rolls=rolls, names=names)
