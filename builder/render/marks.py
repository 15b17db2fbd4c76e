"""Where a list of rules gets its †, so that it needs only one."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Marked(NamedTuple):
    """`head` follows the list's heading. Each entry has the mark that it must show itself.

    Those that are `ours` stand last, under a small heading that is marked for them all.
    """

    head: str
    first: list[tuple[Any, str]]
    ours: list[tuple[Any, str]]


def marked(entries: Iterable[Any], house: str) -> Marked:
    """`house` is our own mark. A pack's is always shown."""
    pairs = [(each, _mark_of(each)) for each in entries]
    marks = [mark for _, mark in pairs]
    if house in marks and all(marks):
        return Marked(house, [(each, "" if mark == house else mark) for each, mark in pairs], [])
    if marks.count(house) < 2:
        return Marked("", pairs, [])
    others = [(each, mark) for each, mark in pairs if mark != house]
    return Marked("", others, [(each, "") for each, mark in pairs if mark == house])


def _mark_of(entry: Any) -> str:
    """It goes by who wrote the rule, for the books name many whose rule is ours."""
    marks = getattr(entry, "marks", {})
    return str(marks.get("text") or marks.get("gift") or entry.mark)
