"""Putting a save's questions to somebody who answers when called."""

from dataclasses import replace

from builder.api.runs import Person, Run
from builder.api.stepping import next_question, with_answer, with_roll
from builder.base.errors import InputError
from builder.content.library import Library
from builder.engine.questions import Question
from builder.engine.savefile import Save


def ask_all(run: Run[object], person: Person) -> None:
    """The run's `save` takes each answer as it comes, in case the person breaks off."""
    person.join(run)
    for nth in range(1, len(run.save.items) + 1):
        shown = 0
        while True:
            question, finished = next_question(Run(run.save, run.resources), nth)
            for part in finished[shown:]:
                person.show(*part)
            shown = len(finished)
            if question is None:
                break
            run.save = _answered(run, question, person)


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
