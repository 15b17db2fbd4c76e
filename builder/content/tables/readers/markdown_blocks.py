"""A Markdown file cut into headings, tables, lists and paragraphs.

People leave blank rows in tables and write ranges as list numbers, which a strict parser takes for prose.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from builder.content.tables.readers.draft import TextLine, limit, tidy
from builder.content.tables.readers.numbering import numbered

_FRONT_MATTER = re.compile(
    r"\s*+---[ \t]*+\n(?=\w[^\n:]*+:)(.*?\n)(?:---|\.\.\.)[ \t]*+$", re.DOTALL | re.MULTILINE
)
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)
_QUOTE = re.compile(r"(?>(?: {0,3}> ?)+)(?:\[![\w-]++\][-+]? ?)?")
_FENCE = re.compile(r"```++(?=[^`]*+$)|~~~++")
_HEADING = re.compile(r"#{1,6}(?:[ \t]|$)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_RULE = re.compile(r"[-*_](?>(?: ?[-*_]){2,})")
_BLOCK_ID = re.compile(r"\|?\s*+\^([\w-]++)[\s|]*+")
_BULLET = re.compile(r"[-*+•](?:\s++(?:\[[ xX]\] )?|$)")
_COMMENT = re.compile("<!--|%%")


class Kind(Enum):
    HEADING = auto()
    TABLE = auto()
    LIST = auto()
    PARAGRAPH = auto()
    BLOCK_ID = auto()


@dataclass
class Block:
    kind: Kind
    lines: list[TextLine] = field(default_factory=list)
    has_header: bool = False


def split_front_matter(text: str) -> tuple[str, str]:
    """The title in it, and the text with blank lines in its place."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return "", text
    title = _TITLE.search(found[1])
    return title[1].strip(" \"'") if title else "", "\n" * found[0].count("\n") + text[found.end() :]


def is_table_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip(" \t\u00a0|:-–\u2014+")


def item_start(line: str) -> tuple[str, str] | None:
    """A list item's roll, which is empty for a bullet, and its text."""
    line = line.strip()
    if bullet := _BULLET.match(line):
        return "", line[bullet.end() :]
    start = numbered(tidy(line)) if line[:1].isdigit() or line[:1] in "*_(" else None
    return (start.roll, start.text) if start and start.mark else None


def blocks(text: str) -> Iterator[Block]:
    lines = list(_visible_lines(text))
    block: Block | None = None
    for index, (number, line) in enumerate(lines):
        bare = line.strip()
        adjacent = index > 0 and lines[index - 1][0] == number - 1
        ruled = index + 1 < len(lines) and "|" in bare and is_table_rule(lines[index + 1][1])
        if block and block.kind is Kind.PARAGRAPH and adjacent and _UNDERLINE.fullmatch(bare):
            block = Block(Kind.HEADING, block.lines[-1:]) if len(block.lines) == 1 else block
        elif block and block.kind is Kind.TABLE and is_table_rule(bare):
            continue
        elif block and _continues(block, line, adjacent, ruled):
            block.lines.append((number, line))
        else:
            if block and block.lines:
                yield block
            block = _begin(number, line, ruled)
    if block and block.lines:
        yield block


def _begin(number: int, line: str, ruled: bool) -> Block | None:
    bare = line.strip()
    if _HEADING.match(bare):
        return Block(Kind.HEADING, [(number, bare.strip("# \t"))])
    if block_id := _BLOCK_ID.fullmatch(bare):
        return Block(Kind.BLOCK_ID, [(number, block_id[1])])
    if _RULE.fullmatch(bare):
        return None
    if ruled or bare.startswith("|"):
        return Block(Kind.TABLE, [] if is_table_rule(bare) else [(number, line)], ruled)
    return Block(Kind.LIST if item_start(line) else Kind.PARAGRAPH, [(number, line)])


def _continues(block: Block, line: str, adjacent: bool, ruled: bool) -> bool:
    bare = line.strip()
    if block.kind in (Kind.HEADING, Kind.BLOCK_ID) or _BLOCK_ID.fullmatch(bare) or _RULE.fullmatch(bare):
        return False
    if block.kind is Kind.TABLE:
        return (adjacent and "|" in bare) or (bare.startswith("|") and not ruled)
    if ruled or bare.startswith("|") or _HEADING.match(bare):
        return False
    start = item_start(line)
    if block.kind is Kind.PARAGRAPH:
        return not start and (adjacent or bool(numbered(bare[:40]) and numbered(block.lines[-1][1][:40])))
    if adjacent or line.startswith(("  ", "\t")):
        return True
    first = item_start(block.lines[0][1])
    if not start or not first or bool(start[0]) != bool(first[0]):
        return False
    last = item_start(block.lines[-1][1])
    return start[0] != first[0] or not start[0] or not last or last[0] == first[0]


def without_comments(text: str) -> str:
    """A %% in mid-line must be closed on that line, so that a stray one hides no rows."""
    kept, position = [], 0
    unclosed: set[str] = set()
    limit("marks of formatting", text.count("%%") + text.count("<!--"))
    for opener in _COMMENT.finditer(text):
        if opener.start() < position or opener[0] in unclosed:
            continue
        closer = "%%" if opener[0] == "%%" else "-->"
        end = text.find(closer, opener.end())
        if end < 0:
            unclosed.add(opener[0])
            continue
        breaks = text.count("\n", opener.start(), end)
        if not breaks or closer == "-->" or text[opener.start() - 1 : opener.start()] in ("", "\n"):
            kept += [text[position : opener.start()], "\n" * breaks]
            position = end + len(closer)
    return "".join([*kept, text[position:]])


def _visible_lines(text: str) -> Iterator[TextLine]:
    """The lines that are neither blank nor code, without the marks of quotes and callouts."""
    fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        if quote := _QUOTE.match(line):
            line = line[quote.end() :]
        mark = _FENCE.match(line.lstrip())
        if fence:
            fence = "" if mark and mark[0].startswith(fence) else fence
        elif mark:
            fence = mark[0]
        elif line.strip():
            yield number, line.replace("\u00a0", " ").expandtabs(4)
