"""Markdown, and Obsidian's dialect of it: pipe tables and lists, named by heading or caption."""

import re
from dataclasses import dataclass

from builder.content.tables.readers.draft import JOINED, Draft, DraftRow, TextLine, accounted, limit, tidy
from builder.content.tables.readers.grid import Line, is_header, read_grid
from builder.content.tables.readers.headers import Role, dice_in, entitle, is_caption, role_of, split_block_id
from builder.content.tables.readers.markdown_blocks import (
    Block,
    Kind,
    blocks,
    item_start,
    split_front_matter,
    without_comments,
)
from builder.content.tables.readers.markdown_text import Inline
from builder.content.tables.readers.numbering import chained, numbered
from builder.content.tables.readers.plaintext import read_lines
from builder.content.tables.spans import is_roll

_CELL = re.compile(r"((?>(?:\[\[[^\[\]]*+\]\]|\\.|[^|\\\[]++|[\[\\])*))(\||$)")
_STRESSED = re.compile(r"(\*{1,3}|_{1,2})[^*_]++\1:?")
_LONGEST_TITLE = 100


@dataclass
class _Place:
    """What stands above the next table."""

    heading: str = ""
    paragraph: str = ""
    line: int = 0
    heading_is_taken: bool = False


def read_markdown(text: str, stem: str) -> list[Draft]:
    title, text = split_front_matter(text)
    text = without_comments(text)
    lines = dict(enumerate(text.split("\n"), 1))
    inline, place, drafts = Inline(), _Place(title), []
    tables: list[Draft] = []
    cells = 0
    for block in blocks(text):
        cells += sum(line.count("|") for _, line in block.lines) // 2 if block.kind is Kind.TABLE else 0
        limit("cells", cells)
        if block.kind in (Kind.HEADING, Kind.BLOCK_ID):
            del lines[block.lines[0][0]]
        if block.kind is Kind.HEADING:
            place, tables = _Place(block.lines[0][1]), []
        elif block.kind is Kind.BLOCK_ID:
            for draft in tables[:1]:
                draft.id = block.lines[0][1]
        elif tables := _tables(block, inline, stem):
            for draft in tables:
                _name(draft, place, inline)
            place.paragraph = ""
            drafts += tables
            limit("tables", len(drafts))
        else:
            place.line, place.paragraph = block.lines[-1][0], block.lines[-1][1].strip()
    return accounted(drafts, lines.items())


def _tables(block: Block, inline: Inline, stem: str) -> list[Draft]:
    if block.kind is Kind.TABLE:
        number, last = block.lines[-1]
        last, block_id = split_block_id(last.rstrip())
        block.lines[-1] = number, last
        drafts = _pipe_table(block, inline)
        for draft in drafts[:1]:
            draft.id = block_id
        return drafts
    if block.kind is Kind.LIST:
        return [_list(block.lines, inline)]
    lines = [(number, tidy(text)) for number, text in block.lines] if len(block.lines) > 1 else []
    starts = [start for _, text in lines if (start := numbered(text))]
    return list(read_lines(lines, stem, inline)) if chained(starts) else []


def _pipe_table(block: Block, inline: Inline) -> list[Draft]:
    sources = {number: _cells(text) for number, text in block.lines}
    lines = [Line(number, list(map(inline, cells))) for number, cells in sources.items()]
    lines = [line for line in lines if any(line.cells)]
    if not lines:
        return []
    first, *rest = lines
    marked = block.has_header and first.number == block.lines[0][0]
    if not (marked and not is_roll(first.cells[0])) and not is_header(first.cells, rest):
        return read_grid(None, lines, "|")
    # A header's `dice: 1d20` names the table's dice, and is not a roll in its text.
    names = [
        tidy(source) if role_of(tidy(source)) is Role.ROLL and "`" in source else str(cell)
        for source, cell in zip(sources[first.number], first.cells, strict=True)
    ]
    rows = [line for line in rest if line.cells != first.cells or len(names) == 1]
    return read_grid(Line(first.number, names), rows, "|") if rows else []


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    if line.endswith("|") and not line.endswith("\\|"):
        line = line[:-1]
    if "\\" not in line and "[[" not in line:
        return line.split("|")
    cells = []
    for found in _CELL.finditer(line):
        cells.append(found[1])
        if not found[2]:
            break
    return cells


def _list(lines: list[TextLine], inline: Inline) -> Draft:
    draft, margin = Draft(lines[0][0]), len(lines[0][1]) - len(lines[0][1].lstrip())
    items: list[tuple[int, str, list[str]]] = []
    for number, line in lines:
        start = item_start(line)
        if start and len(line) - len(line.lstrip()) < margin + 2:
            items.append((number, start[0], [start[1]]))
        else:
            items[-1][2].append(line)
            draft.guess(JOINED, number)
    limit("rows", len(items))
    rolls = [roll for _, roll, _ in items]
    texts = [tidy(" ".join(parts)) for _, _, parts in items]
    texts[-1], draft.id = split_block_id(texts[-1])
    if len(set(rolls)) == 1 and (len(rolls) > 1 or not rolls[0]):
        # Markdown counts for itself when every item has the same number.
        rolls, texts = _rolls_in_bullets(texts)
    for (number, _, _), roll, text in zip(items, rolls, texts, strict=True):
        if roll or text:
            draft.rows.append(DraftRow(number, [inline(text)], roll))
    return draft


def _rolls_in_bullets(texts: list[str]) -> tuple[list[str], list[str]]:
    """`- 1-3: Fog` has a roll, but `- 2 wolves` has not."""
    starts = [start for text in texts if (start := numbered(text))]
    set_off = all(start.mark or not start.text[:1].islower() for start in starts)
    ranged = chained(starts) == len(texts) - 1 and any(start.high > start.low for start in starts)
    if len(starts) == len(texts) and all(start.text for start in starts) and (set_off or ranged):
        return [start.roll for start in starts], [start.text for start in starts]
    return [""] * len(texts), texts


def _name(draft: Draft, place: _Place, inline: Inline) -> None:
    paragraph = str(inline(place.paragraph)) if len(place.paragraph) <= _LONGEST_TITLE else ""
    if role_of(paragraph.partition(" ")[0]) is Role.ROLL and (dice := dice_in(paragraph)):
        entitle(draft, dice, place.line if role_of(paragraph) else 0)
    elif _is_caption(place, paragraph):
        entitle(draft, paragraph, place.line)
    if place.heading_is_taken and not draft.name and draft.columns:
        draft.name = "" if role_of(draft.columns[0]) else draft.columns[0]
    place.heading_is_taken = place.heading_is_taken or not draft.name
    if not draft.name or not place.paragraph:
        entitle(draft, str(inline(place.heading[: 2 * _LONGEST_TITLE])))


def _is_caption(place: _Place, paragraph: str) -> bool:
    heading_is_free = bool(place.heading) and not place.heading_is_taken
    if is_caption(paragraph) or (_STRESSED.fullmatch(place.paragraph) and place.paragraph[1] in "*_"):
        return True
    return bool(paragraph) and not heading_is_free and not paragraph.endswith((".", "!", "?"))
