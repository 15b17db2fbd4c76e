"""A script that turns the workbook on stdin into JSON, within the limits on cells and text that it is given.

A row is its number and its cells. A cell is text, or a date as [year, month, day].
"""

import json
import sys
from contextlib import suppress
from datetime import date
from io import BytesIO
from typing import Any

_MEMORY_BYTES = 256 * 1024 * 1024
_MOST_SPANNED = 4_000_000


def _cell(value: object) -> str | list[int]:
    if isinstance(value, date):
        return [value.year, value.month, value.day]
    return f"{round(value, 6):.15g}" if isinstance(value, float) else str(value)


def _unpacked(data: bytes, most_cells: int, most_letters: int) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets, cells, letters, spanned = [], 0, 0, 0
    for name in (each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = book.get_sheet_by_name(name)
        if (spanned := spanned + (sheet.total_height + 1) * (sheet.total_width + 1)) > _MOST_SPANNED:
            raise MemoryError
        grid = sheet.to_python(skip_empty_area=False)
        # A cell that is merged downwards belongs to each of its rows.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            for row in grid[top + 1 : bottom + 1]:
                row[left : left + 1] = grid[top][left : left + 1]
        rows = []
        for number, row in enumerate(grid, 1):
            if filled := len(row) - row.count(""):
                rows.append((number, list(map(_cell, row))))
                cells, letters = cells + filled, letters + sum(map(len, rows[-1][1]))
            if cells > most_cells:
                return {"cells": cells}
            if letters > most_letters:
                return {"fault": f"The workbook's text is larger than the limit of {most_letters >> 20} MB."}
        sheets.append((name, rows))
    return {"cells": cells, "sheets": sheets}


def reply_to(data: bytes, most_cells: int, most_letters: int) -> dict[str, Any]:
    from python_calamine import CalamineError, PasswordError

    try:
        return _unpacked(data, most_cells, most_letters)
    except PasswordError:
        return {"fault": "The workbook has a password. Save a copy without one."}
    except CalamineError as error:
        if "limit exceeded" in str(error):
            raise MemoryError from None
        return {
            "fault": "This is no workbook that can be read. Save it as xlsx, ods or CSV, without password."
        }


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    json.dump(reply_to(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)


if __name__ == "__main__":
    main()
