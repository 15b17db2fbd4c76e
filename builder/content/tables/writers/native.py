"""Our own YAML, which is also a file for a pack."""

from collections.abc import Sequence

from builder.content.phrases import to_store
from builder.content.tables.model import RandomTable, Ranged, Row
from builder.content.tables.spans import label
from builder.content.yamlwriter import write_yaml


def write_native(tables: Sequence[RandomTable]) -> str:
    return write_yaml({"tables": {table.id: table_data(table) for table in tables}})


def table_data(table: RandomTable) -> dict[str, object]:
    written = {
        "name": to_store(table.name),
        "aliases": table.aliases,
        "text": to_store(table.text),
        "die": table.dice and table.die_text(),
        "columns": list(map(to_store, table.columns)),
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
    return written | (
        {"cells": list(map(to_store, row.cells))} if row.cells else {"text": to_store(row.text)}
    )


def _shortest(row: dict[str, object]) -> object:
    return next(iter(row.values())) if len(row) == 1 else row
