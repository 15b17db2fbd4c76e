"""CSV and TSV: cells split by a comma, semicolon, tab or pipe."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile

from builder.content.tables.readers.draft import Draft, accounted, limit, tidy
from builder.content.tables.readers.grid import Line, is_header, read_grid
from builder.content.tables.readers.headers import Role, entitle, role_of, split_block_id
from builder.content.tables.readers.plaintext import read_lines
from builder.content.tables.spans import is_roll, span_in

# A spreadsheet would run such a cell as a formula, or turn it into a date, unless it has a ' before it.
NEEDS_A_GUARD = re.compile(r"'*+(?:[=+\-@]|\d++[-/.:][-/.:\d]++$)")

_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\0"
_DECLARED = re.compile(r'\n?"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_MOST_PADDING = 30
_SAMPLE_LINES = 100
_SAMPLE_LETTERS = 50_000
_MOST_ABOVE_THE_HEADER = 6


def read_delimited(text: str, stem: str) -> list[Draft]:
    if declared := _DECLARED.match(text):
        text, separator = "\n" * declared[0].count("\n") + text[declared.end() :], declared[1]
    else:
        separator = _separator(text)
    return read_sheet(list(_lines(text, separator)), separator, stem)


def read_sheet(lines: list[Line], separator: str, stem: str) -> list[Draft]:
    texts = [(line.number, " ".join(filter(None, line.cells))) for line in lines]
    if all(sum(map(bool, line.cells)) == 1 for line in lines):
        return accounted(read_lines(texts, stem), texts)
    return accounted(_tables(lines, separator), texts)


def _tables(lines: list[Line], separator: str) -> Iterator[Draft]:
    for above, header, rows in _blocks(lines):
        for draft in read_grid(header, rows, separator):
            for title in above:
                entitle(draft, _first(title), title.number if _is_lone(title) else 0)
            yield draft


def has_columns(text: str) -> bool:
    """Whether a file of no declared kind is a spreadsheet's, and not lines of prose."""
    if _DECLARED.match(text):
        return True
    separator = _separator(text)
    lines = _sample(text, separator)
    rolled, named, even = _score(text, separator)
    if separator != "\t":
        weighted = even and all(line.cells[-1].isdigit() and line.cells[-1][0] != "0" for line in lines)
        headed = any(_is_sure_header(lines, at) for at in range(min(len(lines), _MOST_ABOVE_THE_HEADER)))
        return rolled > 1 or headed or bool(weighted)
    # With one tab after each number, the plain reader can also join wrapped lines.
    return any(len(list(filter(None, line.cells))) > 2 for line in lines) if rolled else bool(named or even)


def _separator(text: str) -> str:
    """The separator that sets off rolls or a header, or else the one that splits the rows alike."""
    scores = {each: _score(text, each) for each in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if any(scores[best]) else _NO_SEPARATOR


def _sample(text: str, separator: str) -> list[Line]:
    return list(islice(_lines(text[:_SAMPLE_LETTERS], separator), _SAMPLE_LINES))


def _score(text: str, separator: str) -> tuple[int, int, int]:
    lines = _sample(text, separator)
    split = [list(filter(None, line.cells)) for line in lines if len(line.cells) > 1]
    rolled = sum(is_roll(cells[0]) or role_of(cells[0]) is Role.ROLL for cells in split)
    named = max((sum(role_of(cell) is not None for cell in cells) for cells in split[:3]), default=0)
    widths = Counter(len(line.cells) for line in lines[1:]).most_common(1)
    even = bool(widths) and widths[0][0] > 1 and widths[0][1] >= max(2, len(lines) - 1)
    # In prose, a space follows each comma.
    tight = len(re.findall(rf"{re.escape(separator)}(?! |\d{{3}}).*", text[:_SAMPLE_LETTERS]))
    mostly = 2 * min(len(split), tight) > len(lines) > 1
    return rolled if 2 * rolled >= len(lines) - 2 else 0, named, even + mostly


def _lines(text: str, separator: str) -> Iterator[Line]:
    """Unlike the csv module, this takes a quote that is never closed as text, not as a cell to the end."""
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?>(?:[^"]++|"")*))" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    position, number, cells_so_far = 0, 1, 0
    while position < len(text):
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        if text.find('"', position, end) < 0:
            cells = _unquoted_cells(text[position:end], separator)
        else:
            cells, end = _quoted_cells(text, position, cell)
        if any(cells):
            cells_so_far += len(cells) - cells.count("")
            limit("cells", cells_so_far)
            yield Line(number, cells)
        number += text.count("\n", position, end + 1)
        position = end + 1


def _unquoted_cells(line: str, separator: str) -> list[str]:
    filled = line.rstrip(f"{separator} ")
    limit("cells", filled.count(separator))
    padding = [""] * min(line.count(separator, len(filled)), _MOST_PADDING)
    return [*map(_clean, filled.split(separator)), *padding]


def _quoted_cells(text: str, position: int, cell: re.Pattern[str]) -> tuple[list[str], int]:
    cells = []
    for found in cell.finditer(text, position):
        cells.append(_clean(found[2] if found[1] is None else found[1].replace('""', '"')))
        limit("cells", len(cells))
        position = found.start(3)
        if found[3] in ("\n", ""):
            break
    return cells, position


def _clean(cell: str) -> str:
    cell = tidy(cell)
    return cell[1:] if cell.startswith("'") and NEEDS_A_GUARD.match(cell) else cell


def _blocks(lines: list[Line]) -> Iterator[tuple[list[Line], Line | None, list[Line]]]:
    """Each table's title lines, header and rows."""
    start = 0
    while start < len(lines):
        at = start
        while at < min(start + _MOST_ABOVE_THE_HEADER, len(lines) - 1) and _is_above(lines, at):
            at += 1
        header = lines[at] if is_header(lines[at].cells, lines[at + 1 : at + 20]) else None
        stop, rows = _rows(lines, at + bool(header), header)
        yield lines[start:at], header, rows
        start = stop


def _is_lone(line: Line) -> bool:
    filled = [cell for cell in line.cells if cell]
    return len(filled) == 1 and not is_roll(filled[0])


def _is_above(lines: list[Line], at: int) -> bool:
    """Whether this line is a title or a note: alone in its row, or followed by a header that names dice."""
    if _is_lone(lines[at]):
        return True
    if is_roll(_first(lines[at])) or _is_sure_header(lines, at):
        return False
    ahead = takewhile(lambda each: not is_roll(_first(lines[each])), range(at + 1, min(at + 3, len(lines))))
    return any(_is_sure_header(lines, each) for each in ahead)


def _first(line: Line) -> str:
    return next(filter(None, line.cells))


def _is_sure_header(lines: list[Line], at: int) -> bool:
    filled = [cell for line in lines[at : at + 1] for cell in line.cells if cell]
    if len(filled) < 2 or is_roll(filled[0]):
        return False
    roles = {role_of(cell) for cell in filled[:8]}
    # An id such as t1 looks like dice, but has no rolls under it.
    over_rolls = role_of(filled[0]) is Role.ROLL and any(
        is_roll(_first(each)) for each in lines[at + 1 : at + 3]
    )
    return over_rolls or {Role.LOW, Role.HIGH} <= roles or {Role.TEXT, Role.WEIGHT} <= roles


def _rows(lines: list[Line], start: int, header: Line | None) -> tuple[int, list[Line]]:
    """The rows up to the next table, without comments or a header that is repeated after a page break."""
    rows: list[Line] = []
    for at in range(start, len(lines)):
        line = lines[at]
        if rows and not is_roll(_first(line)):
            if _begins_a_table(lines, at, rows[0]):
                return at, rows
            if (header and line.cells == header.cells) or (_is_lone(line) and _first(line).startswith("# ")):
                continue
        rows.append(line)
    return len(lines), rows


def _begins_a_table(lines: list[Line], at: int, first_row: Line) -> bool:
    line, ahead = lines[at], lines[at + 1 : at + 3]
    ours = span_in(_first(first_row))
    if _is_lone(line):
        set_apart = not ours and line.number > lines[at - 1].number + 1 and ahead and not _is_lone(ahead[0])
        if set_apart or split_block_id(_first(line))[1] or _is_sure_header(lines, at + 1):
            return True
    theirs = next(filter(None, (span_in(_first(each)) for each in ahead)), None)
    if not (ours and theirs):
        return False
    return (theirs.low or 0) <= (ours.low or 0) or (_is_sure_header(lines, at) and theirs.low in (1, 2, 3))
