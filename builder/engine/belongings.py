"""Lists of gear in a save file: things from the packs, or any text."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from builder.base.errors import InputError
from builder.base.names import slug
from builder.content.fields import plain
from builder.content.model import Entry, look_up
from builder.engine.amounts import amount_in
from builder.engine.answers import Answers
from builder.engine.results import Named

OWN = "own"
NOTHING = "none"
LOOT = "loot"

_LISTS = (LOOT, "bought", "gear")
_WORTH = re.compile(r"(?<!\w)(?<!\d[.,])(\d+(?:[., ]\d{3})* ?[^\W\d]{1,12})\.?\)?$")


class Belonging(NamedTuple):
    """`key` is an id, or the text of what no pack knows. `details` go along to a new owner."""

    key: str
    name: str
    price: int
    known_as: frozenset[str]
    details: Mapping[str, object] | None = None


def belonging(thing: Entry | Named, price: int) -> Belonging:
    if isinstance(thing, Entry):
        return Belonging(thing.id, thing.name, price, thing.known_as)
    return Belonging(thing.name, thing.name, price, frozenset([thing.id]))


def worth_in(text: str, coin_words: Collection[str]) -> int:
    """The sum at the end of a group's own treasure, as in "a silver horn (120 gp)". 0 if there is none."""
    found = _WORTH.search(text[-60:])
    return (amount_in(found[1], coin_words) or 0) if found else 0


def key_of(line: object) -> object:
    return line["item"] if isinstance(line, dict) else line


def lines_in(answers: Answers, name: str) -> list[object]:
    """One list in a hero's settled answers."""
    lines = answers.at(name)
    return list(lines) if isinstance(lines, list) else []


def with_loot(answers: Answers, *lines: object) -> Answers:
    return answers.with_value(LOOT, [*lines_in(answers, LOOT), *lines])


def without_line(answers: Answers, key: str) -> Answers | None:
    """Without the last line of this key. None if no list has it."""
    for name in _LISTS:
        lines = lines_in(answers, name)
        if places := [place for place, line in enumerate(lines) if key_of(line) == key]:
            del lines[places[-1]]
            return answers.with_value(name, lines)
    return None


def with_slot_emptied(answers: Answers, key: str, slots: Sequence[str]) -> Answers:
    held = [slot for slot in slots if answers.at(slot) == key]
    return answers.with_value(held[-1], NOTHING) if held else answers


def thing_id(raw: object, things: Mapping[str, Entry]) -> str:
    """The id of the thing that was named, or else the text as it was typed."""
    typed = plain(raw, "a thing's name")
    if not typed:
        raise InputError("A thing needs a name.")
    found = things.get(typed) or look_up(typed, things.values())
    return found.id if found else typed


def own_thing(text: str) -> Named:
    return Named(slug(text), text, OWN)
