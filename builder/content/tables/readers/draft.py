"""A table as a reader found it, and how much one file may hold."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.base.errors import InputError, Problem
from builder.base.names import slug
from builder.content.tables.spans import span_in
from builder.content.yamlfile import Document, KeyPath

# The largest file that passes these limits is still read in a second or two.
MOST = {
    "tables": 2_000,
    "rows": 20_000,
    "cells": 60_000,
    "lines": 150_000,
    "references": 15_000,
    "marks of formatting": 400_000,
    "lists and objects": 200_000,
}

_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_SPACES = re.compile("[ \t\u00a0]+")
_ONE_DIE = re.compile(r"1?[dt](\d{1,15})", re.IGNORECASE | re.ASCII)


class DraftRow(NamedTuple):
    line: int
    cells: list[str]
    roll: str = ""
    weight: str = ""


@dataclass
class Draft:
    line: int
    name: str = ""
    id: str = ""
    die: str = ""
    text: str = ""
    columns: list[str] = field(default_factory=list)
    rows: list[DraftRow] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)


class Found(NamedTuple):
    """A file's tables in a pack's shape, and the faults met on the way by the table's id."""

    document: Document
    problems: dict[str, list[Problem]]


def limit(what: str, count: int) -> None:
    if count > MOST[what]:
        raise InputError(f"The file has more {what} than the limit of {MOST[what]:,}. Split it into several.")


def tidy(text: str) -> str:
    """Without stray spaces, empty lines and invisible marks."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    lines = _SPACES.sub(" ", _INVISIBLE.sub("", text)).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def id_giver() -> Callable[[str], str]:
    """A function from a name to an id that it has not given before."""
    uses: dict[str, int] = {}

    def give(name: str) -> str:
        free = base = slug(name[:100]) or "table"
        while free in uses:
            uses[base] += 1
            free = f"{base}-{uses[base]}"
        uses[free] = 1
        return free

    return give


def gather(drafts: Iterable[Draft], file: str, default_name: str) -> Found:
    tables: dict[str, object] = {}
    lines: dict[KeyPath, int] = {}
    problems: dict[str, list[Problem]] = {}
    give_id, rows = id_giver(), 0
    for draft in drafts:
        rows += len(draft.rows)
        limit("rows", rows)
        limit("tables", len(tables) + 1)
        name = draft.name or default_name
        key = give_id(draft.id or name)
        tables[key] = {"name": name, **_raw(draft)}
        lines["tables", key] = draft.line
        lines.update({("tables", key, "rows", index): row.line for index, row in enumerate(draft.rows)})
        problems[key] = [Problem(message, file, line) for line, message in draft.faults]
    return Found(Document({"tables": tables}, file, lines), problems)


def _raw(draft: Draft) -> dict[str, object]:
    several = any(len(row.cells) > 1 for row in draft.rows)
    given = {
        "text": draft.text,
        "die": "" if _numbers_its_sides(draft) else draft.die,
        "columns": draft.columns if several and any(draft.columns) else [],
    }
    rows = [
        {"roll": row.roll, "weight": row.weight}
        | ({"cells": row.cells} if several else {"text": row.cells[0] if row.cells else ""})
        for row in draft.rows
    ]
    return {key: value for key, value in given.items() if value} | {"rows": rows}


def _numbers_its_sides(draft: Draft) -> bool:
    """Whether the die is one that our notation cannot name: 66 real sides, or more than a thousand."""
    die = _ONE_DIE.fullmatch(draft.die)
    if not die or not (int(die[1]) == 66 or int(die[1]) > 1000):
        return False
    spans = [span for row in draft.rows if (span := span_in(row.roll))]
    return any(span.low == 1 for span in spans) and any(span.high == int(die[1]) for span in spans)
