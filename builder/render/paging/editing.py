"""Changes to a text, each given by its place in the unchanged one."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str

    @classmethod
    def at(cls, place: int, text: str) -> "Edit":
        return cls(place, place, text)


def edited(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """The part from `start` to `end`. Edits at one place keep their order."""
    parts = []
    for edit in sorted(edits, key=lambda each: each[:2]):
        parts += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, text[start:end]])
