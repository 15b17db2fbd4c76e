"""What a party has met before, so that the dice can bring something else."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeVar

from builder.content.model import E

T = TypeVar("T")

EVENTS, NAMES, THINGS, VISITORS = "events", "names", "things", "visitors"


class Sight(NamedTuple):
    """`deck` is what it was drawn from, such as `traps`."""

    deck: str
    key: str


def name_sight(name: str) -> Sight:
    """Two who share a given name sound like one person, whatever their bynames."""
    return Sight(NAMES, name.partition(" ")[0])


@dataclass(frozen=True)
class Seen:
    """Each deck lists its keys once, from the one seen longest ago to the latest."""

    decks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.decks)

    def last(self, deck: str, key: str) -> int:
        """0 if it was never seen, and the higher the later."""
        keys = self.decks.get(deck, ())
        return keys.index(key) + 1 if key in keys else 0

    def after(self, sights: Iterable[Sight]) -> "Seen":
        decks = dict(self.decks)
        for deck, key in sights:
            decks[deck] = (*(each for each in decks.get(deck, ()) if each != key), key)
        return Seen(decks)

    def only(self, deck: str) -> "Seen":
        return Seen({name: keys for name, keys in self.decks.items() if name == deck})

    def by_age(self, deck: str, cards: Iterable[T], key: Callable[[T], str]) -> list[list[T]]:
        """The unseen ones together, and then the others one by one, the one seen longest ago first."""

        def last(card: T) -> int:
            return self.last(deck, key(card))

        return [list(group) for _, group in groupby(sorted(cards, key=last), last)]

    def entries_by_age(self, deck: str, entries: Iterable[E]) -> list[list[E]]:
        return self.by_age(deck, entries, lambda each: each.id)
