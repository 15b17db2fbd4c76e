"""A sheet's form fields, to and from a hero's answers."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from builder.base.errors import InputError
from builder.content.fields import plain, whole_number
from builder.engine.answers import Answers
from builder.engine.reading import mapping

SHEET = "sheet"
"""In a save file, the fields that are no answer, such as gold that is written in words."""
FORM = "form"
"""The fields of a PDF that has just been opened. They are newer than its answers."""

_COUNTED = ("gold", "silver", "xp", "rations")
_WHOLE = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([.,\s][0-9]{3})+")


def read_fields(raw: object) -> dict[str, str]:
    return {key: plain(value) for key, value in mapping(raw).items() if value is not None}


def ticked(name: str, count: int) -> dict[str, str]:
    """The first boxes of a row."""
    return {f"{name}-{nth}": "x" for nth in range(1, count + 1)}


class Form:
    """Fields that are taken out one by one as they become `answers`. An answer of None is cleared."""

    def __init__(self, fields: Mapping[str, str], fixed: Mapping[str, object]) -> None:
        """The answers in `fixed` are newer than the fields."""
        self.left = dict(fields)
        self.answers: dict[str, object] = {}
        self._fixed = fixed

    def answer(self, address: str, value: object) -> None:
        if self._fixed.get(address) is None:
            self.answers[address] = value

    def number(self, name: str, address: str, low: int, high: int) -> None:
        """Anything else in the field stays there as it was typed."""
        if name not in self.left:
            return
        number = None
        with suppress(InputError):
            number = whole_number(self.left[name], low, high)
        if number is not None or self._fixed.get(address) is not None:
            del self.left[name]
        self.answer(address, number)

    def ticks(self, before: int, *rows: str) -> int:
        """How many boxes in these rows are ticked. Full rows cannot tell of more than they hold."""
        boxes = [name for name in self.left if name.rpartition("-")[0] in rows]
        count = sum(bool(self.left.pop(name)) for name in boxes)
        return max(count, before) if count == len(boxes) else count


def filled_in(item: Answers, fields: Mapping[str, str]) -> Answers:
    """With a PDF's fields. Notes and plain numbers are answers at once; the rest need the hero's figures."""
    values = dict(item.values)
    earlier = values.pop(SHEET, None)
    form = {**(earlier if isinstance(earlier, dict) else {}), **fields}
    for name, typed in fields.items():
        if name == "notes":
            values[name] = form.pop(name)
        elif name in _COUNTED and _WHOLE.fullmatch(typed):
            values[name] = re.sub(r"\D", "", form.pop(name))
    return replace(item, values={**values, FORM: form})


def with_fields_read(item: Answers, read: Callable[[Answers, Form], None]) -> Answers:
    """With the fields that tell of the hero's state turned into answers."""
    source = FORM if FORM in item.values else SHEET
    if item.values.get(source) is None:
        return item
    values = {key: value for key, value in item.values.items() if key != source}
    try:
        form = Form(read_fields(item.values[source]), {} if source == FORM else values)
        read(replace(item, values=values), form)
    except InputError:
        # The walk itself tells of the fault, at its line.
        return replace(item, values={**values, SHEET: item.values[source]})
    left = {name: typed for name, typed in form.left.items() if typed}
    return replace(item, values={**values, **form.answers, SHEET: left})
