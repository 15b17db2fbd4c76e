"""Blocks as text for a terminal, or as Markdown in which users' text stays text."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple

from builder.render.data_url import data_url
from builder.render.outline import Block, Span

_MARKUP = re.compile(r"[\\`*_\[\]<>|#$~^]|&(?=#?\w+;)|=(?==)|%(?=%)")
_LINE_START = re.compile(r"^(\s*)([-+=](?=[-=\s]|$)|\d+(?=[.)](?:\s|$)))", re.MULTILINE)
_NUMBER = re.compile(r"[<>≤+−×-]? ?[\d.,–/+]+ ?%?|")
_WIDEST_PADDING = 60
_MAP_PIXELS = 1200
_IMAGES = ("map", "picture")


class Image(NamedTuple):
    """A file that Markdown shows. `kind` is map or picture."""

    kind: str
    data: bytes
    suffix: str
    media_type: str
    in_handout: bool = False

    def as_url(self) -> str:
        return data_url(self.media_type, self.data)


def to_text(blocks: Sequence[Block], width: int | None = None) -> str:
    """Without `width`, no line is wrapped."""

    def write(block: Block) -> str:
        text = _plain(block.spans)
        if block.tag == "table":
            return _text_table(block, width)
        if block.tag in ("h1", "h2"):
            return f"{text}\n{('=' if block.tag == 'h1' else '-') * min(len(text), width or len(text))}"
        first = "  | " if block.tag == "quote" else block.bullet
        later = first if block.tag == "quote" else " " * len(first)
        lines = [part for line in text.split("\n") for part in _wrapped(line, width and width - len(first))]
        return first + f"\n{later}".join(lines)

    blocks = [each for each in blocks if each.tag not in _IMAGES]
    return _joined(
        blocks, write, lambda before, block: block.tag in ("p", "li", "quote") and before.tag != "table"
    )


def to_markdown(blocks: Sequence[Block], link: Callable[[Image], str] = Image.as_url) -> str:
    """`link` gives the address of an image's file. The usual one holds the file itself."""

    def write(block: Block) -> str:
        if block.tag in _IMAGES:
            return f"![{_escaped(' '.join(_plain(block.spans).split()))}]({link(_image(block))})"
        if block.tag == "table":
            return _markdown_table(block)
        if block.tag.startswith("h"):
            return f"{'#' * int(block.tag[1])} {_escaped(_plain(block.spans))}".replace("\n", " ")
        text = _LINE_START.sub(
            lambda start: start[1] + (f"{start[2]}\\" if start[2].isdigit() else f"\\{start[2]}"),
            _styled(block.spans),
        )
        start = "> " if block.tag == "quote" else block.bullet
        return start + text.replace("\n", "  \n" + ("> " if block.tag == "quote" else " " * len(start)))

    return _joined(blocks, write, lambda before, block: before.tag == block.tag == "li")


def _image(block: Block) -> Image:
    if block.tag == "picture":
        return Image(block.tag, block.jpeg, ".jpg", "image/jpeg")
    from builder.render.svgfile import standalone_svg, view_box

    file = standalone_svg(block.svg, _MAP_PIXELS / view_box(block.svg)[0])
    return Image(block.tag, file.encode(), ".svg", "image/svg+xml", block.in_handout)


def _joined(
    blocks: Sequence[Block], write: Callable[[Block], str], tight: Callable[[Block, Block], bool]
) -> str:
    parts = []
    for index, block in enumerate(blocks):
        if index:
            parts.append("\n" if tight(blocks[index - 1], block) else "\n\n")
        parts.append(write(block))
    return "".join(parts) + "\n"


def _plain(spans: Sequence[Span]) -> str:
    return "".join(span.text for span in spans).strip(" \n")


def _wrapped(line: str, width: int | None) -> list[str]:
    if not width:
        return [line.rstrip(" ")]
    return wrap(line, max(width, 10), break_on_hyphens=False) or [""]


def _text_table(table: Block, width: int | None) -> str:
    rows = [[_plain(cell).replace("\n", " ") for cell in row] for row in table.rows]
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [min(max(map(len, column)), width or _WIDEST_PADDING) for column in columns]
    while width and sum(widths) + 2 * len(widths) > width and max(widths) > 12:
        widths[widths.index(max(widths))] -= 1
    numeric = [all(_NUMBER.fullmatch(cell) for cell in column[table.headed :]) for column in columns]
    if table.headed:
        rows.insert(1, ["-" * each for each in widths])
    lines = []
    for row in rows:
        cells = [_wrapped(cell, width and size) for cell, size in zip(row, widths, strict=False)]
        for parts in zip_longest(*cells, fillvalue=""):
            padded = (
                part.rjust(size) if right else part.ljust(size)
                for part, size, right in zip(parts, widths, numeric, strict=False)
            )
            lines.append("  ".join(padded).rstrip(" "))
    return "\n".join(lines)


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda markup: "\\" + markup[0], text)


def _styled(spans: Sequence[Span]) -> str:
    written = ""
    for text, style in spans:
        mark, core = {"bold": "**", "italic": "*"}.get(style, ""), text.strip()
        before, _, after = text.partition(core) if core else (text, "", "")
        written += before + (mark + _escaped(core) + mark if core else "") + after
    return written.strip(" \n")


def _markdown_table(table: Block) -> str:
    rows = [[_styled(cell).replace("\n", " ") for cell in row] for row in table.rows]
    size = max(map(len, rows))
    head, *body = rows if table.headed else [[], *rows]
    return "\n".join(
        "| " + " | ".join([*row, *[""] * (size - len(row))]) + " |" for row in (head, ["---"] * size, *body)
    )
