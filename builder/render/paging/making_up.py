"""From a printout's HTML to the same HTML in pages."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from builder.render.pages import Page
from builder.render.paging import links
from builder.render.paging.breaking import LEAST_FULL, Breaker, Made, Repeated
from builder.render.paging.editing import Edit, edited
from builder.render.paging.filler import filled
from builder.render.paging.galley import Galley, Leaf, galley_html
from builder.render.paging.pieces import FILLER, ONE_PAGE, Piece, closed_by, opened_by, pieces_of, repeated_in
from builder.render.paging.tree import Node, parse
from builder.render.paging.writing import page_edits

LayOut = Callable[[Page], Sequence[Leaf]]
_Measure = Callable[[str], Sequence[Leaf]]

# Browsers round their lines and rules otherwise than WeasyPrint does.
_SAFE = 0.985
_MARKS = re.compile(rf'<div class="(?:columns|{ONE_PAGE})\b')
_PARAGRAPH = re.compile(r"<p>(?>(?:[^<]++|<(?!/p>))*)</p>")
_BREAK = re.compile(r"<br ?/?>")
_MANY_LINES = 8
_ID = re.compile(r'<[^<>]*?\sid="([^"]*)"')


def made_up(page: Page, lay_out: LayOut) -> Page:
    """With its cuts, columns and page numbers. One without marks is cut well enough where a page is full."""
    if not (links.has_links(page.body) or _MARKS.search(page.body)):
        return page
    return replace(page, body=_in_pages(page.body, lambda galley: lay_out(replace(page, body=galley))))


def _in_pages(html: str, measure: _Measure) -> str:
    """What should be one page and is more gets `data-tight`, and then `data-tighter`."""
    html = links.with_room_for_numbers(_PARAGRAPH.sub(_in_lines, html))
    if (root := parse(html)) is None:
        return links.with_numbers(html, {})
    book = _Book(html, root, measure)
    for mark in (" data-tight", " data-tighter"):
        if too_long := book.too_long():
            html = edited(html, [Edit.at(each.after_name, mark) for each in too_long])
            book = _Book(html, parse(html) or root, measure)
    return book.html()


def _in_lines(paragraph: re.Match[str]) -> str:
    """A page never ends inside a paragraph, so one of many typed lines becomes one for each."""
    lines = _BREAK.split(paragraph[0][3:-4])
    if len(lines) < _MANY_LINES or any(each.count("<") != 2 * each.count("</") for each in lines):
        return paragraph[0]
    return "".join(f'<p class="typed">{each}</p>' for each in lines[:-1]) + f"<p>{lines[-1]}</p>"


class _Book:
    def __init__(self, html: str, root: Node, measure: _Measure) -> None:
        self._html, self._galley = html, Galley(measure(galley_html(html, root)))
        self._room = self._galley.room * _SAFE
        self._filler = next((each for each in root.children if FILLER in each.classes), None)
        self._pieces = pieces_of(root, self._galley)
        self._pages = {leaf: self._broken(leaf) for leaf in self._pieces if self._galley.flows(leaf)}

    def too_long(self) -> set[Node]:
        firsts = (
            self._pieces[leaf][page.bands[0].start] for leaf, pages in self._pages.items() for page in pages
        )
        return {
            it for each in firsts for it in opened_by(each.first)[-1].ancestors() if ONE_PAGE in it.classes
        }

    def html(self) -> str:
        edits = [Edit(self._filler.start, self._filler.end, "")] if self._filler else []
        for leaf, pages in self._pages.items():
            for page in pages:
                is_first = page is pages[0] and leaf == min(self._pieces)
                edits += page_edits(self._html, self._pieces[leaf], page, is_cut=not is_first)
                edits += self._stretched(leaf, page) if page.stretch else self._ruled(leaf, page)
        return links.with_numbers(edited(self._html, edits), self._pages_of_ids())

    def _broken(self, leaf: int) -> list[Made]:
        breaker = Breaker(self._pieces[leaf], self._room, dict(self._repeated(leaf)))
        return breaker.pages(is_last=leaf == max(self._pieces))

    def _repeated(self, leaf: int) -> Iterator[tuple[Node, Repeated]]:
        """`data-unless` has the id of what makes it needless on a page."""
        pieces = self._pieces[leaf]
        for columns, first in {each.columns: each for each in reversed(pieces)}.items():
            if columns and (head := repeated_in(columns)):
                place = self._html.rfind(f' id="{head.get("data-unless")}"', 0, head.start)
                unless = bisect_right(pieces, place, key=_start) - 1
                yield columns, Repeated(first.top - self._galley.extent(head, leaf).top, unless)

    def _stretched(self, leaf: int, page: Made) -> Iterator[Edit]:
        share = min(max(self._room - page.height, 0) / page.stretch, 1)
        for each in self._pieces[leaf][page.bands[0].start : page.bands[-1].end]:
            if each.stretch:
                yield Edit.at(each.last.after_name, f' style="--more: {int(each.stretch * share)}px"')

    def _ruled(self, leaf: int, page: Made) -> Iterator[Edit]:
        """Lines for notes, where no cut can fill half the page, and under what has a page to itself."""
        last, ends = self._pieces[leaf][page.bands[-1].end - 1], page is self._pages[leaf][-1]
        closed = [it for it in closed_by(last.last) if not last.columns or it.start <= last.columns.start]
        is_thin = page.height < LEAST_FULL * self._room and not (ends and leaf == max(self._pieces))
        is_alone = ends and any(ONE_PAGE in each.classes for each in closed)
        if self._filler and (is_thin or is_alone) and closed and closed[-1].tag not in ("tr", "li", "tbody"):
            section = next((each for each in closed if each.tag == "section"), None)
            text = filled(self._html, self._filler, self._galley, self._room - page.height)
            yield Edit.at(section.close if section else closed[-1].end, text)

    def _pages_of_ids(self) -> links.Pages:
        # Where in the text each page begins. None has only the end of what began on the page before.
        starts: list[int | None] = [0]
        pages: dict[str, int] = {}
        for leaf in range(len(self._galley)):
            pieces = self._pieces.get(leaf, [])
            if leaf in self._pages:
                for page in self._pages[leaf]:
                    overflow = int(page.height // self._galley.room)
                    starts += [_start(pieces[page.bands[0].start]), *[None] * overflow]
            elif not self._galley.flows(leaf):
                starts.append(_start(pieces[0]) if pieces else None)
        known = [(start, number) for number, start in enumerate(starts) if start is not None]
        for found in _ID.finditer(self._html):
            nth = bisect_right(known, found.start(), key=lambda each: each[0])
            pages.setdefault(found[1], known[nth - 1][1] or 1)
        return pages


def _start(piece: Piece) -> int:
    return opened_by(piece.first)[-1].start
