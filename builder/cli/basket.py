"""A shopping basket that is filled by typing."""

import re
from collections import Counter

from builder.api import InputError
from builder.base.names import slug
from builder.cli.matching import no_such_option, option_meant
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
        self.things = self.things or []
        things = list(self.things)
        # Numbers alone need no commas.
        for entry in typed.split() if re.fullmatch(r"[\d\s]+", typed) else re.split("[,;]", typed):
            if slug(entry) in _NOTHING:
                things = []
            elif found := _ENTRY.fullmatch(entry.strip()):
                option = self._find(found["what"])
                for _ in range(int(found["count"] or found["named"] or 1)):
                    things = self._without(things, option) if found["back"] else [*things, option.id]
        if self._left(things) < 0:
            had = self._left(self.things)
            raise InputError(
                self._content.reason(
                    "too_dear", price=self._coins(had - self._left(things)), money=self._coins(had)
                ).text
            )
        self.things = things

    def __str__(self) -> str:
        counts = Counter(
            self._options[key].name if key in self._options else key for key in self.things or ()
        )
        listed = ", ".join(f"{count} × {name}" if count > 1 else name for name, count in counts.items())
        return self._content.say(
            "in_the_basket", things=listed or "–", money=self._coins(self._left(self.things or []))
        )

    def _coins(self, amount: int) -> str:
        return self._question.coin.replace("{n}", str(amount))

    def _left(self, things: list[str]) -> int:
        return (self._question.money or 0) - sum(
            self._options[key].price or 0 for key in things if key in self._options
        )

    def _find(self, typed: str) -> Option:
        if found := option_meant(self._content, typed, self._question.legal, self._question.options):
            return found
        raise InputError(no_such_option(self._content, typed, self._question.legal))

    def _without(self, things: list[str], option: Option) -> list[str]:
        if option.id not in things:
            raise InputError(self._content.say("not_in_the_basket", thing=option.name))
        place = things.index(option.id)
        return things[:place] + things[place + 1 :]
