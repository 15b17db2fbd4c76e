"""The templates' HTML as a list of blocks, which is all that text and Markdown need of it.

What has the class `paper` (boxes to tick, lines to write on) is left out, as are images but maps and
portraits.
"""

import re
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

from builder.base.names import harmless
from builder.engine.pictures import URL_START

_BLOCKS = frozenset({"p", "div", "li", "blockquote", "section", "h1", "h2", "h3", "h4", "pre", "ul", "ol"})
_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_VOID = frozenset({"br", "input", "col", "img", "hr", "meta", "link"})
_UNSEEN = frozenset({"svg", "style", "textarea"})
_MAPS = frozenset({"dungeon-map", "region-map"})
_TITLE = re.compile(r"<title>([^<]*)</title>")
_SPACES = re.compile(r"[ \t\r\n]+")


class Span(NamedTuple):
    text: str
    style: str = ""


@dataclass
class Block:
    """`tag` is h1 to h4, p, li, quote, table, map or picture.

    A table has `rows`, of which the first may be a head. A map has its `svg`, and its title for text.
    A picture has its `jpeg`, and its alt text.
    """

    tag: str
    spans: list[Span] = field(default_factory=list)
    rows: list[list[list[Span]]] = field(default_factory=list)
    headed: bool = False
    bullet: str = ""
    svg: str = ""
    jpeg: bytes = b""
    in_handout: bool = False


class _Outliner(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._open: list[tuple[str, bool]] = []
        self._hidden = 0
        self._table: Block | None = None
        self._spans: list[Span] | None = None
        self._numbers: list[int | None] = []
        self._bullet = ""
        self._lines = html.split("\n")
        # Where the map that is being read began, and how many elements were open there.
        self._map: tuple[tuple[int, int], int] | None = None
        self._in_handout = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = (dict(attrs).get("class") or "").split()
        if tag == "svg" and not self._map and _MAPS.intersection(classes):
            self._map = self.getpos(), len(self._open)
        if tag == "section" and not self._open:
            self._in_handout = "booklet-handout" in classes
        if tag == "img" and "portrait" in classes and not self._hidden:
            self._add_picture({name: value or "" for name, value in attrs})
        if tag in _VOID:
            if tag == "br" and self._spans and not self._hidden:
                self._spans.append(Span("\n"))
            return
        hides = tag in _UNSEEN or "paper" in classes
        self._hidden += hides
        # A table that only arranges the page is read as the blocks inside it.
        arranges = "layout" in classes or (tag in ("tr", "td", "th") and self._table is None)
        self._open.append(("div" if arranges else tag, hides))
        if not self._hidden:
            self._begin(self._open[-1][0])

    def _begin(self, tag: str) -> None:
        if tag == "table":
            self._table = Block("table")
            self.blocks.append(self._table)
        elif self._table and tag == "tr":
            self._table.rows.append([])
        elif self._table and tag in ("td", "th") and self._table.rows:
            self._table.headed |= tag == "th" and len(self._table.rows) == 1
            self._spans = []
            self._table.rows[-1].append(self._spans)
        elif tag in _BLOCKS:
            self._break()
            if tag in ("ul", "ol"):
                self._numbers.append(0 if tag == "ol" else None)
            elif tag == "li" and self._numbers:
                number = self._numbers[-1] = None if self._numbers[-1] is None else self._numbers[-1] + 1
                self._bullet = "  " * (len(self._numbers) - 1) + (f"{number}. " if number else "- ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _VOID or not self._open:
            return
        tag, hides = self._open.pop()
        if not self._hidden:
            if tag == "table":
                self._table = self._spans = None
            elif tag in _BLOCKS:
                self._break()
                if tag in ("ul", "ol") and self._numbers:
                    self._numbers.pop()
        self._hidden -= hides
        if self._map and self._map[1] == len(self._open):
            self._add_map(*self._map[0])

    def _add_map(self, line: int, column: int) -> None:
        """Its source is cut from the HTML, for the parser lowers the case of SVG's names."""
        last_line, last_column = self.getpos()
        lines = [*self._lines[line - 1 : last_line - 1], self._lines[last_line - 1][:last_column]]
        svg, self._map = "\n".join(lines)[column:] + "</svg>", None
        title = _TITLE.search(svg)
        self._break()
        spans = [Span(harmless(unescape(title[1])) if title else "")]
        self.blocks.append(Block("map", spans, svg=svg, in_handout=self._in_handout))

    def _add_picture(self, attrs: dict[str, str]) -> None:
        """Only a hero's own. A pack's template may have put anything there."""
        if attrs.get("src", "").startswith(URL_START):
            self._break()
            with suppress(ValueError):
                jpeg = b64decode(attrs["src"].removeprefix(URL_START))
                self.blocks.append(Block("picture", [Span(harmless(attrs.get("alt", "")))], jpeg=jpeg))

    def _break(self) -> None:
        if self._table is None:
            self._spans = None
        elif self._spans:
            self._spans.append(Span(" "))

    def handle_data(self, data: str) -> None:
        text = harmless(_SPACES.sub(" ", data)).replace("\u00a0", " ")
        if self._hidden or (self._spans is None and (self._table or not text.strip(" "))):
            return
        tags = [tag for tag, _ in self._open]
        if self._spans is None:
            heading = next((tag for tag in tags if re.fullmatch(r"h\d", tag)), None)
            block = Block(
                heading or ("li" if self._bullet else "quote" if "blockquote" in tags else "p"),
                bullet=self._bullet,
            )
            self.blocks.append(block)
            self._spans, self._bullet = block.spans, ""
        if not self._spans or self._spans[-1].text.endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text:
            self._spans.append(Span(text, next((_STYLES[tag] for tag in tags if tag in _STYLES), "")))


def outline(html: str) -> list[Block]:
    outliner = _Outliner(html)
    outliner.feed(html)
    outliner.close()
    return [block for block in outliner.blocks if block.spans or any(block.rows)]
