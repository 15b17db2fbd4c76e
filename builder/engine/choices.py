"""Picking one of several entries: as it was typed, by the dice, or as a question."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import Generic, NamedTuple

from builder.content.fields import plain
from builder.content.library import Reason
from builder.content.model import E, find
from builder.dice.draws import Draws
from builder.engine.questions import Ask, Option, Question
from builder.engine.reading import BarredError

NOT_ON_OFFER = "it is not on offer here."
"""A walk knows no labels, so this is put in the language in use when the question is handed out."""


class Offer(NamedTuple):
    """How an entry is shown to a person. `barred` keeps them from what is legal but too dear."""

    text: str
    barred: Reason | None = None
    price: int | None = None


class Choice(Generic[E]):
    """`why_not` gives the rule that an entry would break. `offer` gives None for what nobody is shown."""

    def __init__(
        self,
        what: str,
        entries: Mapping[str, E],
        why_not: Callable[[E], Reason | None] | None,
        offer: Callable[[E], Offer | None] | None,
    ) -> None:
        self._what, self._entries = what, entries
        self._why_not = why_not or _no_reason
        self._offer = offer or _own_text

    def read(self, raw: object) -> str:
        typed = plain(raw, "a name")
        entry = self._entries.get(typed) or find(self._what, typed, self._entries.values())
        if reason := self._why_not(entry):
            raise BarredError(reason.about(entry.name))
        return entry.id

    def draw(self, draws: Draws, prefer: Iterable[Iterable[E]], avoid: Collection[object]) -> str | None:
        """From the first group in `prefer` that has a legal entry. To stand in it twice counts double."""
        for group in prefer:
            if pool := [each.id for each in group if each.id not in avoid and self._may_draw(each)]:
                return pool[0] if len(pool) == 1 else draws.pick(pool)
        pool = list(self._on_offer()) or [key for key, each in self._entries.items() if self._may_draw(each)]
        return draws.pick([each for each in pool if each not in avoid] or pool) if pool else None

    def barred(self, key: str) -> Reason | None:
        entry = self._entries[key]
        offer = None if entry.removed else self._offer(entry)
        reason = offer.barred if offer else Reason(NOT_ON_OFFER)
        return reason and reason.about(entry.name)

    def ask(self, text: str, about: str) -> Ask:
        return Ask(
            lambda: Question(text, list(self.options()), type="choice", about=about),
            lambda: len(list(islice(self._on_offer(), 2))) < 2,
        )

    def options(self) -> Iterator[Option]:
        for key, each in self._entries.items():
            if not each.removed and (offer := self._offer(each)):
                reason = self._why_not(each) or offer.barred
                yield Option(
                    key, each.name + each.mark, offer.text, reason.text if reason else "", offer.price
                )

    def _may_draw(self, entry: E) -> bool:
        return not (entry.removed or self._why_not(entry))

    def _on_offer(self) -> Iterator[str]:
        for key, each in self._entries.items():
            if self._may_draw(each) and (offer := self._offer(each)) and not offer.barred:
                yield key


def _no_reason(entry: object) -> None:
    return None


def _own_text(entry: E) -> Offer:
    return Offer(entry.text)
