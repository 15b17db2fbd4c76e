"""A sheet's form fields, to and from a hero's answers."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from builder.base import limits
from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain
from builder.engine.amounts import amount_in
from builder.engine.answers import Answers
from builder.engine.reading import mapping

SHEET = "sheet"
"""In a save file, the fields that are no answer, such as gold that is written in words."""
FORM = "form"
"""The fields of a PDF that has just been opened. They are newer than its answers."""
NOTES = "notes"
NOTES_PART = re.compile(r"notes(?:-([0-9]{1,6})(?:-on)?)?")
"""Long notes go on in further fields, and in the middle of a line if the name ends in `-on`."""
_NEW_NOTES = "new-notes"
"""On a sheet that has the notes so far on cards. What is typed here is added to them."""

# In older PDFs, notes that crossed a page's edge were a field on each page, and all held the whole text.
_NOTES_COPY = re.compile(r"notes\+[0-9]+")


class Count(NamedTuple):
    """A field for a number. `units` are the words that may stand beside it, and `out_of` after a slash."""

    units: Collection[str]
    low: int = 0
    high: int = limits.MONEY
    out_of: int | None = None


def read_fields(raw: object) -> dict[str, str]:
    return {key: plain(value) for key, value in mapping(raw).items() if value is not None}


def ticked(name: str, count: int) -> dict[str, str]:
    """The first boxes of a row."""
    return {f"{name}-{nth}": "x" for nth in range(1, count + 1)}


class Form:
    """Fields that are taken out one by one as they become `answers`. An answer of None is cleared."""

    def __init__(self, fields: Mapping[str, str], saved: Mapping[str, object], is_newer: bool) -> None:
        """A PDF's fields are newer than the `saved` answers, and those under `sheet` are older."""
        self.left = dict(fields)
        self.answers: dict[str, object] = {}
        self.warnings: list[str] = []
        self._saved = saved
        self._fixed = {} if is_newer else saved

    def answer(self, address: str, value: object) -> None:
        if self._fixed.get(address) is None:
            self.answers[address] = value

    def number(self, name: str, address: str, count: Count) -> None:
        """For what is left of a whole. It has no answer when the field is empty or holds words."""
        if self._fixed.get(address) is not None:
            self.left.pop(name, None)
        elif name in self.left:
            self.answers[address] = self._taken(name, count, f"counts as {count.high}")

    def count(self, name: str, count: Count) -> None:
        """For an answer that every hero has. An empty field is the least that it can be."""
        if name not in self.left:
            return
        instead = f"counts as {self._saved[name]}" if name in self._saved else "is not counted"
        if (number := self._taken(name, count, instead) if self.left[name] else count.low) is not None:
            self.answers[name] = number

    def ticks(self, before: int, *rows: str) -> int:
        """How many boxes in these rows are ticked. Full rows cannot tell of more than they hold."""
        boxes = [name for name in self.left if name.rpartition("-")[0] in rows]
        count = sum(bool(self.left.pop(name)) for name in boxes)
        return max(count, before) if count == len(boxes) else count

    def _taken(self, name: str, count: Count, otherwise: str) -> int | None:
        """What is no such number stays in its field as it was typed."""
        typed = self.left[name]
        number = amount_in(typed, count.units, count.out_of)
        if not typed or (number is not None and count.low <= number <= count.high):
            del self.left[name]
            return number
        why = _fault(typed, number, count)
        self.warnings.append(
            f"{name} is {shown(typed)}, which {why}. It stays on the sheet, and {otherwise}."
        )
        return None


def _fault(typed: str, number: int | None, count: Count) -> str:
    if number is not None:
        return f"is less than {count.low}" if number < count.low else f"is more than {count.high}"
    part, slash, _ = typed.partition("/")
    if slash and count.out_of is not None and amount_in(part, count.units) is not None:
        return f"is not out of {count.out_of}"
    return "cannot be read as a number"


def filled_in(item: Answers, fields: Mapping[str, str], remarks: Collection[str] = ()) -> Answers:
    """With a PDF's fields. Notes are an answer at once, and gain the `remarks`; the rest need the hero."""
    values = dict(item.values)
    earlier, notes = values.pop(SHEET, None), str(values.get(NOTES) or "")
    form = {**(earlier if isinstance(earlier, dict) else {}), **fields}
    remarks = [str(form.pop(_NEW_NOTES)).strip(), *remarks] if _NEW_NOTES in form else remarks
    copies = [str(form.pop(name)) for name in list(form) if _NOTES_COPY.fullmatch(name)]
    typed_over = [each for each in copies if each.strip() != notes.strip()]
    if parts := sorted(
        (int(found[1] or 1), name) for name in fields if (found := NOTES_PART.fullmatch(name))
    ):
        notes = "".join(("" if name.endswith("-on") else "\n") + form.pop(name) for _, name in parts)
    form = {name: typed.strip() if isinstance(typed, str) else typed for name, typed in form.items()}
    notes = _with_lines("\n".join([notes.strip(), *remarks]), typed_over)
    return replace(item, values={**values, NOTES: notes or None, FORM if fields else SHEET: form})


def _with_lines(notes: str, copies: Collection[str]) -> str:
    """With the lines of the copies that it lacks."""
    new = dict.fromkeys(line for each in copies for line in each.splitlines() if line not in notes)
    return "\n".join([notes, *new]).strip()


def with_fields_read(item: Answers, read: Callable[[Answers, Form], None]) -> Answers:
    """With the fields that tell of the hero's state turned into answers."""
    source = FORM if FORM in item.values else SHEET
    if item.values.get(source) is None:
        return item
    values = {key: value for key, value in item.values.items() if key != source}
    try:
        form = Form(read_fields(item.values[source]), values, is_newer=source == FORM)
        read(replace(item, values=values), form)
    except InputError:
        # The walk itself tells of the fault, at its line.
        return replace(item, values={**values, SHEET: item.values[source]})
    if copies := [form.left.pop(name) for name in list(form.left) if _NOTES_COPY.fullmatch(name)]:
        values[NOTES] = _with_lines(str(values.get(NOTES) or ""), copies)
    left = {name: typed for name, typed in form.left.items() if typed}
    read_item = replace(item, values={**values, **form.answers, SHEET: left})
    return read_item.with_warnings(*(f"{whose(item)} {each}" for each in form.warnings))


def with_gains(values: Mapping[str, object], changed: Mapping[str, int]) -> dict[str, str]:
    """What a player wrote in words, such as "40 and a ring", hides the number, so the gain is added there."""
    words = read_fields(values.get(SHEET) or {})
    for key, typed in words.items():
        if key in changed and isinstance(was := values[key], int) and (gain := changed[key] - was):
            if earlier := re.fullmatch(r"(.+) ([+−]) ([0-9]{1,9})", typed):
                typed, gain = earlier[1], gain + int(earlier[3]) * (1 if earlier[2] == "+" else -1)
            # A sum below 0 was not counted, and must not become one that is.
            is_debt = (amount_in(typed, re.findall(r"[^\W\d]+", typed.lower())) or 0) < 0
            words[key] = f"{f'({typed})' if is_debt else typed} {'+' if gain >= 0 else '−'} {abs(gain)}"
    return words


def whose(item: Answers) -> str:
    """As in "Astrid's"."""
    return f"{item.values.get('name') or 'The hero'}'s"
