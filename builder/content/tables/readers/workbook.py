"""Workbooks (xlsx, xlsb, xls, ods): each sheet is read as a CSV file of its cells would be."""

import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from builder.base import limits
from builder.base.errors import InputError, MachineError
from builder.base.workers import HAS_PROCESSES
from builder.content.tables.readers.delimited import read_sheet
from builder.content.tables.readers.draft import MOST, Draft, limit, tidy
from builder.content.tables.readers.grid import Line
from builder.content.tables.readers.headers import Role, role_of
from builder.content.tables.readers.workbook_child import reply_to
from builder.content.tables.spans import span_in
from builder.content.tables.wording import with_digit_rolls
from builder.content.textfile import composed

_ZIP, _OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_SECONDS = 20
_UNNAMED = re.compile(r"(?:sheet|ark|blad|tabelle) ?\d*", re.IGNORECASE)
_NO_VALUE = re.compile(rb' t="e"|value-type="error"|</f>(?:</c>|<v ?/>|<v></v></c>)')
_TOO_LARGE = "The workbook is too large to read. Delete stray cells far from the tables, or save it as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes, path: Path) -> Iterator[Draft]:
    lacks_values = data.startswith(_ZIP) and _has_failed_formulas(data)
    for name, rows in _sheets(data):
        ranges = {at for _, cells in rows for at, cell in enumerate(cells) if _is_of_rolls(cell)}
        lines = [Line(n, [_text(cell, at in ranges) for at, cell in enumerate(cells)]) for n, cells in rows]
        drafts = read_sheet([line for line in lines if any(line.cells)], "\t", name)
        dates = {number for number, cells in rows if any(isinstance(cell, list) for cell in cells)}
        for draft in drafts:
            draft.file = f"{path}#{name}"
            if not _UNNAMED.fullmatch(name):
                draft.id = draft.id or name * (len(drafts) == 1)
                draft.name = draft.name or name
            draft.guess(
                "The spreadsheet has made a date of a cell. Among numbers, it is read as the range that "
                "its day and month give. Format the column as text, and type it again.",
                *(row.line for row in draft.rows if row.line in dates),
            )
            if lacks_values:
                draft.guess(
                    "The workbook has a formula with no value. Its cell is read as empty.", draft.line
                )
                lacks_values = False
            yield draft


def _has_failed_formulas(data: bytes) -> bool:
    """Calamine gives them as empty cells. A workbook that unpacks past the limit is refused here."""
    from zipfile import BadZipFile, ZipFile
    from zlib import error

    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > limits.UNPACKED_BYTES:
                raise InputError(
                    f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB."
                )
            for member in archive.infolist():
                if re.search(r"sheets/[^/]*\.xml$|^content\.xml$", member.filename):
                    with archive.open(member) as file:
                        if _NO_VALUE.search(file.read(member.file_size)):
                            return True
    except (BadZipFile, error, EOFError, RuntimeError, ValueError, OSError):
        raise InputError("The workbook is damaged. Open it in a spreadsheet, and save it again.") from None
    return False


def _sheets(data: bytes) -> list[tuple[str, list[tuple[int, list[Any]]]]]:
    try:
        reply = _in_child(data) if HAS_PROCESSES else reply_to(data, MOST["cells"], limits.FILE_BYTES)
    except MemoryError:
        raise InputError(_TOO_LARGE) from None
    if "fault" in reply:
        raise InputError(reply["fault"])
    limit("cells", reply["cells"])
    return list(reply["sheets"])


def _in_child(data: bytes) -> dict[str, Any]:
    """Unpacked in a child process, since two cells far apart make calamine ask for all memory and abort."""
    import subprocess

    script = str(Path(__file__).with_name("workbook_child.py"))
    command = [sys.executable, "-P", script, str(MOST["cells"]), str(limits.FILE_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise InputError(_TOO_LARGE) from None
    if b"ImportError" in done.stderr or b"ModuleNotFoundError" in done.stderr:
        raise MachineError("Workbooks are read with python-calamine, which is missing. Install it.")
    if done.returncode:
        raise InputError(_TOO_LARGE)
    return dict(json.loads(done.stdout))


def _is_of_rolls(cell: str | list[int]) -> bool:
    return isinstance(cell, str) and (span_in(cell) is not None or role_of(cell) is Role.ROLL)


def _text(cell: str | list[int], among_rolls: bool) -> str:
    """Whether 1-4 became 4 January or 1 April, its smaller number was the first."""
    if isinstance(cell, str):
        return tidy(with_digit_rolls(composed(cell).replace("\0", "")))
    year, month, day = cell
    return f"{min(day, month)}-{max(day, month)}" if among_rolls else f"{year}-{month:02}-{day:02}"
