"""Spells and magic items, as cards for the players."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, cast

from builder.base.names import slug
from builder.content.library import Library
from builder.content.model import Entry, look_up
from builder.engine.members import Member
from builder.engine.results import Named, Result


class _Magical(Protocol):
    magic_items: Mapping[str, Entry]


class _Bearer(Member, Protocol):
    spells: Sequence[Entry]
    gear: Sequence[Entry | Named]


@dataclass(frozen=True)
class Card(Result):
    """What is yet to be found has no `owner`."""

    kind: Literal["spell", "magic_item"]
    entry: Entry
    owner: str = ""

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, **Entry.to_json(self.entry), "owner": self.owner or None}


def cards_of(heroes: Iterable[Member], content: Library) -> list[Card]:
    """Each one's spells, and then their magic items, which a sheet may know by name alone."""
    known, cards = cast(_Magical, content).magic_items.values(), list[Card]()
    for hero in cast(Iterable[_Bearer], heroes):
        items = dict.fromkeys(look_up(each.id, known) or look_up(each.name, known) for each in hero.gear)
        cards += [Card("spell", each, hero.name) for each in hero.spells]
        cards += [Card("magic_item", each, hero.name) for each in items if each]
    return cards


def cards_among(things: Iterable[Entry], content: Library) -> list[Card]:
    """By name, so that the order does not tell where they lie."""
    magic = (each for each in things if each.id in cast(_Magical, content).magic_items)
    return [Card("magic_item", each) for each in sorted(magic, key=lambda it: slug(it.name))]
