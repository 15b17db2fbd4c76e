"""The group's own files of tables. A roll's save holds its table, so it opens without the file."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from builder.api import Option
from builder.api.tables import find_tables
from builder.base.errors import BuilderError
from builder.web.folder import Stored
from builder.web.site import visit

_PREFIX = "own:"


def tables_in(stored: Stored) -> list[Option]:
    """Kept until the file changes, for a workbook is slow to open."""
    now = visit()

    def read() -> list[Option]:
        found = find_tables(stored.path.name, now.builder, folder=stored.path.parent)
        return [Option(f"{_PREFIX}{stored.id}#{each.id}", each.name or each.id) for each in found.rolled]

    return now.site.tables.get((stored.id, now.language), read, version=stored.changed)


def options() -> list[Option]:
    """Of the files that are sound."""
    found = []
    for stored in visit().folder.files("tables"):
        with suppress(BuilderError):
            found += [replace(each, text=stored.path.name) for each in tables_in(stored)]
    names = Counter(each.name for each in found)
    return [replace(it, name=f"{it.name} ({it.text})") if names[it.name] > 1 else it for it in found]


def file_of(key: str) -> tuple[Path, str] | None:
    """The folder and the `FILE#table` that one of the options means."""
    if not key.startswith(_PREFIX):
        return None
    stored = visit().folder.find(key.removeprefix(_PREFIX).partition("#")[0], "tables")
    if key not in (each.id for each in tables_in(stored)):
        return None
    return stored.path.parent, f"{stored.path.name}#{key.partition('#')[2]}"
