"""Asking a person at the terminal, one step of the walk at a time."""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from shutil import get_terminal_size
from textwrap import fill

from builder.api import Builder, InputError, Run, Save
from builder.api.asking import how_to_place
from builder.api.printouts import text_of
from builder.api.stepping import answer_at, set_aside
from builder.base.names import harmless
from builder.cli.basket import Basket
from builder.cli.matching import no_such_option, option_meant
from builder.cli.terminal import tell
from builder.content.fields import spellings
from builder.engine.questions import Option, Question, Shown
from builder.engine.reading import as_typed

_WIDTH = 100


class Prompter:
    """Enter leaves a question to the dice, and the end of the input leaves them all the rest."""

    def __init__(self, builder: Builder, run: Run[object], only_new: bool = False) -> None:
        """With `only_new`, what is answered already cannot be changed."""
        self._builder, self._say = builder, run.content.say
        self._content = run.content
        self.save = run.save
        self.has_answered = False
        self._has_left = False
        # The save before each answer, and the question if it was being changed.
        self._history: list[tuple[Save, Question | None]] = []
        self._changing: Question | None = None
        self._fixed = (
            {each.address for each in builder.questions(run.save) if each.answered_by} if only_new else set()
        )

    def ask_all(self) -> Run[object]:
        shown: Sequence[Shown] = ()
        is_first = True
        while True:
            step = self._builder.step(self.save)
            same = len(list(takewhile(bool, map(eq, shown, step.shown))))
            for part in step.shown[same:]:
                tell("\n" + text_of(step.run, "text", _WIDTH, part))
            shown = step.shown
            if (question := self._changing or step.question) is None:
                return step.run
            if is_first:
                self._paragraph(self._say("how_to_answer"))
            is_first = False
            self._ask(question)

    def _ask(self, question: Question) -> None:
        """Until the save, or the question to ask, has changed."""
        listed = question.legal if question.type in ("choice", "shopping") else []
        basket = Basket(question, self._content) if question.type == "shopping" else None
        self._present(question, listed, basket)
        while True:
            typed = self._typed_or_kept(self._prompt(question, listed, basket), question, basket)
            try:
                if typed == "?" or (
                    typed.isdecimal() and question.type == "text" and question.options and not listed
                ):
                    listed = self._explain(question)
                elif self._has_left or typed.lower() in spellings(self._say("word_rest")):
                    return self._roll_the_rest(question, basket)
                elif self._went_back(typed, question):
                    return None
                elif basket and typed:
                    basket.take(typed)
                    tell(str(basket))
                elif basket or not typed:
                    return self._answer(question, basket.things if basket else None)
                else:
                    return self._take(typed, question, listed)
            except InputError as error:
                if self._has_left:
                    raise
                self._paragraph(" ".join(each.reason for each in error.problems))

    def _typed_or_kept(self, asked: str, question: Question, basket: Basket | None) -> str:
        try:
            return self._typed(asked)
        except KeyboardInterrupt:
            if basket and basket.things:
                self._answer(question, basket.things)
            raise

    def _take(self, typed: str, question: Question, listed: Sequence[Option]) -> None:
        """What no option is called may still be an alias, or a name in another language."""
        if question.type == "text" and len(typed) > 2 and typed[0] == typed[-1] == '"':
            # So that a hero can be called Back or Rest.
            self._answer(question, typed[1:-1])
            return
        by_name = question.options if question.type == "choice" else ()
        option = option_meant(self._content, typed, listed, by_name) if listed else None
        try:
            self._answer(question, option.id if option else typed)
        except InputError as error:
            if any(each.address != question.address for each in error.problems) or question.type == "text":
                raise
            raise InputError(self._complaint(typed, question)) from None
        placed = answer_at(self.save, question.address)
        if isinstance(placed, dict) and Counter(placed.values()) - Counter(question.rolls):
            self._paragraph(self._say("not_your_rolls"))

    def _complaint(self, typed: str, question: Question) -> str:
        if question.bounds is None:
            return no_such_option(self._content, typed, question.legal)
        low, high = question.bounds
        label = "type_scores" if question.type == "scores" else "type_a_number"
        return self._say(label, low=low, high=high, n=len(question.options), typed=typed[:40])

    def _roll_the_rest(self, question: Question, basket: Basket | None) -> None:
        if basket and basket.things is not None:
            self._answer(question, basket.things)
        self._go_to(self._builder.with_roll(self.save))

    def _went_back(self, typed: str, question: Question) -> bool:
        """Whether it was that command. Text that merely begins like it is an answer."""
        word, _, which = typed.lower().partition(" ")
        if word not in spellings(self._say("word_back")):
            return False
        if not which:
            self._back(question)
        elif found := [
            each for nth, each in enumerate(self._answered(), 1) if which in (str(nth), each.address)
        ]:
            self._changing = found[0]
        elif which.isdecimal() or question.type != "text":
            raise InputError(self._say("no_such_answer"))
        else:
            return False
        return True

    def _back(self, question: Question) -> None:
        """Undoes the last answer. With none from this sitting, the one before can be changed."""
        if self._history and not self._changing:
            self.save, self._changing = self._history.pop()
            return
        if not (earlier := self._answered(before=question.address)):
            raise InputError(self._say("nothing_to_undo"))
        self._changing = earlier[-1]

    def _answer(self, question: Question, value: object) -> None:
        builder, save, address = self._builder, self.save, question.address
        if value is None and self._changing:
            self._changing = None
        elif value is None:
            self._go_to(builder.with_roll(save, address))
            tell(self._say("dice_gave", answer=_named(question, answer_at(self.save, address))))
        else:
            self._go_to(builder.with_answer(save, address, value))

    def _go_to(self, save: Save) -> None:
        if lost := set_aside(save).keys() - set_aside(self.save).keys():
            for each in self._builder.questions(self.save):
                if each.address in lost:
                    tell(self._say("set_aside", answer=_named(each, each.answer)))
        self._history.append((self.save, self._changing))
        self.save, self._changing = save, None

    def _answered(self, before: str = "") -> list[Question]:
        """Those that could be answered otherwise, as far as the first that is open."""
        reached = takewhile(
            lambda each: each.answered_by and each.address != before, self._builder.questions(self.save)
        )
        return [
            each
            for each in reached
            if each.address not in self._fixed and (each.type != "choice" or len(each.legal) > 1)
        ]

    def _present(self, question: Question, listed: Sequence[Option], basket: Basket | None) -> None:
        if question.type != "number":
            tell("")
        if question.complaint:
            self._paragraph(question.complaint)
        if listed:
            tell(question.text)
            self._list(listed)
        if question.type == "scores":
            self._paragraph(how_to_place(self._content, question))
        if basket:
            self._paragraph(question.about)
            self._paragraph(self._say("how_to_shop"))
            if basket.things:
                tell(str(basket))

    def _explain(self, question: Question) -> list[Option]:
        """Gives the options that can now be picked by number."""
        if answered := self._answered():
            tell(f"\n{self._say('answers_so_far')}")
            for nth, each in enumerate(answered, 1):
                self._paragraph(f"{nth:3}. {each.text}: {_named(each, each.answer)}", 5)
        tell("")
        self._paragraph(f"{self._say('how_to_answer')} {self._say('how_to_go_back')}")
        if barred := [each for each in question.options if each.barred]:
            tell(f"\n{self._say('barred_now')}")
            for option in barred:
                self._paragraph(f"   - {option.name}: {option.barred}", 5)
        tell(f"\n{question.text}")
        if question.about:
            self._paragraph(question.about)
        self._list(question.legal)
        return [] if question.type == "scores" else question.legal

    def _list(self, options: Sequence[Option]) -> None:
        for number, option in enumerate(options, 1):
            self._paragraph(f"{number:3}. {option.name}" + (f": {option.text}" if option.text else ""), 5)

    def _paragraph(self, text: str, indent: int = 0) -> None:
        tell(fill(text, min(get_terminal_size((_WIDTH, 0)).columns, _WIDTH), subsequent_indent=" " * indent))

    def _prompt(self, question: Question, listed: Sequence[Option], basket: Basket | None) -> str:
        if basket and basket.things is not None:
            hint = self._say("enter_to_pay")
        elif self._changing:
            hint = self._say("enter_to_keep", answer=_named(question, question.answer))
        else:
            hint = self._say("enter_to_roll")
        if question.type == "text" and question.options and not listed:
            return f"{question.text} ({hint}; {self._say('for_suggestions')})"
        return f"{f'1–{len(listed)}' if listed and question.type != 'text' else question.text} ({hint})"

    def _typed(self, asked: str) -> str:
        print(f"{harmless(asked)}: ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.buffer.readline() if sys.stdin else b""
        typed = as_typed(line.decode(errors="surrogateescape")).strip()
        self._has_left = not line
        self.has_answered |= bool(typed)
        if not (line and sys.stdin.isatty()):
            tell(typed)
        return typed


def _named(question: Question, answer: object) -> str:
    names = {option.id: option.name for option in question.options}
    if isinstance(answer, dict):
        return ", ".join(f"{names.get(key, key)} {value}" for key, value in answer.items())
    chosen = answer if isinstance(answer, list) else [answer]
    return ", ".join(names.get(str(each), str(each)) for each in chosen) or "–"
