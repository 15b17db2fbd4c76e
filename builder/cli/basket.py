"""A shopping basket that is filled by typing."""

import re
from collections import Counter

from builder.api import InputError
from builder.base.names import slug, unknown
from builder.content.library import Library
from builder.engine.questions import Option, Question

_ENTRY = re.compile(
    r"(?P<back>[-−])?\s*(?:(?P<count>\d{1,3})\s*[x×*]\s*|(?P<named>\d{1,3})\s+(?=\D))?(?P<what>.+)"
)
_NOTHING = ("0", "none", "nothing", "ingen", "intet", "ingenting", "inget")


class Basket:
    """`things` is None until something is chosen, so that Enter can still mean the dice."""

    def __init__(self, question: Question, content: Library) -> None:
        self._question, self._content = question, content
        self._options = {option.id: option for option in question.options}
        self.things = list(question.answer) if isinstance(question.answer, list) else None

    def take(self, typed: str) -> None:
        """A line of things, of which all are taken or none."""
        things = list(self.things or ())
        # Numbers alone need no commas.
        for entry in typed.split() if re.fullmatch(r"[\d\s]+", typed) else re.split("[,;]", typed):
            if slug(entry) in _NOTHING:
                things = []
            elif found := _ENTRY.fullmatch(entry.strip()):
                option = self._find(found["what"])
                for _ in range(int(found["count"] or found["named"] or 1)):
                    things = self._without(things, option) if found["back"] else [*things, option.id]
        if self._left(things) < 0:
            had = self._left(self.things or [])
            raise InputError(self._content.reason("too_dear", price=had - self._left(things), money=had).text)
        self.things = things

    def __str__(self) -> str:
        counts = Counter(
            self._options[key].name if key in self._options else key for key in self.things or ()
        )
        listed = ", ".join(f"{count} × {name}" if count > 1 else name for name, count in counts.items())
        return self._content.say("in_the_basket", things=listed or "–", n=self._left(self.things or []))

    def _left(self, things: list[str]) -> int:
        return (self._question.money or 0) - sum(
            self._options[key].price or 0 for key in things if key in self._options
        )

    def _find(self, typed: str) -> Option:
        listed = self._question.legal
        if typed.isdecimal():
            if not 0 < int(typed[:9]) <= len(listed):
                raise InputError(self._content.say("choose_a_number", n=len(listed)))
            return listed[int(typed[:9]) - 1]
        options = self._question.options
        if found := next((each for each in options if slug(typed) in (each.id, slug(each.name))), None):
            return found
        raise InputError(unknown("thing for sale", typed, (), [each.name for each in options]))

    def _without(self, things: list[str], option: Option) -> list[str]:
        if option.id not in things:
            raise InputError(self._content.say("not_in_the_basket", thing=option.name))
        place = things.index(option.id)
        return things[:place] + things[place + 1 :]
