"""Rolling the dice and tables that a text refers to: `[[2d6]]`, `[[table]]` and `[[=table]]`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from builder.base import limits
from builder.base.errors import InputError
from builder.base.memory import remembered
from builder.content.fields import REFERENCE, is_dice, plain, spellings
from builder.content.library import Library
from builder.content.model import E
from builder.content.tables.model import RandomTable, Ranged
from builder.dice.draws import Draws
from builder.dice.notation import Dice, parse
from builder.engine.questions import Ask, Option, Question
from builder.engine.roles import Called, mapped, told
from builder.engine.seen import Sight
from builder.engine.walk import Walk

_TRIES_FOR_A_NEW_ROW = 30
_LETTERS_PER_VALUE = 5


def row_key(row: Ranged) -> str:
    """What a save file keeps of a row: its id, or else its text in the first language."""
    return row.id or next(iter(spellings(row.text)))


@remembered(1)
def rows_by_key(table: RandomTable) -> dict[str, Ranged]:
    return {row_key(row): row for row in table.ranges}


@remembered(1)
def _is_even(table: RandomTable) -> bool:
    return set(table.weights) == {1}


def roll_row(
    walk: Walk,
    name: str,
    table: RandomTable,
    used: set[str] | None = None,
    ask: Callable[[list[Option]], Question] | None = None,
    dealt: bool = False,
    deck: str = "",
) -> str:
    """A row's text. A recorded answer that names no row is the user's own text.

    Rows in `used` are avoided. With `dealt`, no two items get the same row of an even table. With
    `deck`, the row is among the sights, and a campaign gets the least seen.
    """

    def draw(draws: Draws) -> str:
        if deck and walk.seen:
            others = [key for key in rows_by_key(table) if key not in walk.to_avoid(name)]
            return draws.pick(walk.seen.by_age(deck, others or rows_by_key(table), str)[0])
        if dealt and not walk.to_avoid(name) and _is_even(table):
            return row_key(walk.dealt(name, table.ranges))
        for _ in range(_TRIES_FOR_A_NEW_ROW):
            key = row_key(table.roll(draws)[1])
            if key not in walk.to_avoid(name) and f"{table.id}/{key}" not in (used or ()):
                break
        return key

    walk.offer(name, lambda: _rows_as_options(table), takes_text=True)
    key = walk.answer(name, plain, draw, Ask(lambda: ask(_rows_as_options(table))) if ask else None)
    if deck:
        walk.sights.append(Sight(deck, key))
    if used is not None:
        used.add(f"{table.id}/{key}")
    row = rows_by_key(table).get(key)
    return row.text if row else key


def roll_name_in(walk: Walk, table: RandomTable, deck: str = "") -> str:
    """A `name` that nothing else in the result has."""
    return roll_row(walk, "name", table, {f"{table.id}/{key}" for key in walk.everywhere("name")}, deck=deck)


def _rows_as_options(table: RandomTable) -> list[Option]:
    return [Option(key, REFERENCE.sub("…", row.text)) for key, row in rows_by_key(table).items()]


def rows_used(recorded: Mapping[str, object]) -> Iterator[str]:
    """A filler's recorded answers, as `used` holds them. Their addresses are like `outer.inner#2`."""
    for address, key in recorded.items():
        yield f"{address.rpartition('.')[2].partition('#')[0]}/{key}"


class Filler:
    """Fills the texts of one entry. Each reference is numbered by name, so every language rolls alike."""

    def __init__(self, tables: Mapping[str, RandomTable], walk: Walk, used: set[str] | None = None) -> None:
        self._tables = tables
        self._walk = walk
        self._used = used
        self._seen: Counter[str] = Counter()
        self._rolled: dict[str, str] = {}
        self._size = 0

    def __call__(self, text: str, within: tuple[str, ...] = ()) -> str:
        if "[[" not in text:
            return text
        return REFERENCE.sub(lambda reference: self._resolve(reference, within), text)

    def _resolve(self, reference: re.Match[str], within: tuple[str, ...]) -> str:
        again, name = reference.groups()
        dice = parse(name) if is_dice(name) else None
        if dice is None and name not in self._tables:
            return reference[0]
        if len(within) >= limits.NESTING:
            raise InputError(
                f"Tables are nested deeper than the limit of {limits.NESTING}: {name} is the last."
            )
        path = (*within, self._numbered(str(dice or name), within, bool(again)))
        key = ".".join(path)
        if key not in self._rolled:
            if dice:
                self._rolled[key] = str(self._walk.roll(key, dice))
            else:
                self._rolled[key] = self(roll_row(self._walk, key, self._tables[name], self._used), path)
        self._size += 1 + len(self._rolled[key]) // _LETTERS_PER_VALUE
        if self._size > limits.VALUES:
            raise InputError(f"The nested tables expand past the limit of {limits.VALUES:,} values.")
        return self._rolled[key]

    def _numbered(self, name: str, within: tuple[str, ...], again: bool) -> str:
        """`name`, then `name#2` and so on. A reference to the same row `again` is the first once more."""
        if again:
            return name
        key = ".".join((*within, name))
        self._seen[key] += 1
        return name if self._seen[key] == 1 else f"{name}#{self._seen[key]}"


def unrolled(
    text: str, tables: Mapping[str, RandomTable], called: dict[str, RandomTable], die: Callable[[Dice], str]
) -> str:
    """The text for real dice: each reference is named in brackets, and its table is added to `called`."""

    def named(reference: re.Match[str]) -> str:
        name = reference[2]
        if is_dice(name):
            return die(parse(name))
        called[name] = tables[name]
        return f"[{reference[1]}{tables[name].name}]"

    return REFERENCE.sub(named, text)


def filled(entry: E, fill: Callable[[str], str]) -> E:
    """The entry with the dice and tables in its texts rolled."""
    texts: dict[str, Any] = {
        key: fill(text) for key, text in vars(entry).items() if isinstance(text, str) and "[[" in text
    }
    return replace(entry, **texts) if texts else entry


def rolled_and_told(content: Library, walk: Walk, entry: E, cast_as: Mapping[str, Called]) -> E:
    """The dice come first, so that nothing in a user's name is rolled on."""
    return told(content, mapped(entry, Filler(content.tables, walk)), cast_as)
