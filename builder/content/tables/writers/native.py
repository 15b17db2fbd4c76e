"""Our own YAML, which is also a file for a pack."""

from collections.abc import Sequence

from builder.content.fields import Translated
from builder.content.tables.model import RandomTable, Ranged, Row
from builder.content.tables.spans import label
from builder.content.yamlwriter import write_yaml


def write_native(tables: Sequence[RandomTable]) -> str:
    return write_yaml({"tables": {table.id: table_data(table) for table in tables}})


def _text(text: str) -> str | dict[str, str]:
    return dict(text.translations) if isinstance(text, Translated) else text


def table_data(table: RandomTable) -> dict[str, object]:
    written = {
        "name": _text(table.name),
        "aliases": table.aliases,
        "text": _text(table.text),
        "die": table.dice and table.die_text(),
        "columns": list(map(_text, table.columns)),
        "rows": _rows(table),
    }
    return {key: value for key, value in written.items() if value}


def _rows(table: RandomTable) -> dict[object, object] | list[object]:
    rolled = any(row.roll for row in table.rows)
    rows = [_row(row, ranged, rolled) for row, ranged in zip(table.rows, table.ranges, strict=True)]
    if rolled and all("roll" in row for row in rows):
        return {row.pop("roll"): _shortest(row) for row in rows}
    return list(map(_shortest, rows))


def _row(row: Row, ranged: Ranged, rolled: bool) -> dict[str, object]:
    written: dict[str, object] = {} if row.id is None else {"id": row.id}
    if rolled and ranged.low is not None and ranged.high is not None:
        written["roll"] = ranged.low if ranged.low == ranged.high else label(ranged.low, ranged.high)
    if row.weight != 1:
        written["weight"] = row.weight
    return written | ({"cells": list(map(_text, row.cells))} if row.cells else {"text": _text(row.text)})


def _shortest(row: dict[str, object]) -> object:
    return next(iter(row.values())) if len(row) == 1 else row
