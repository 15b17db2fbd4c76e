"""Where the pages and the columns end: the cuts that cost least in all, as TeX chooses its lines."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from builder.render.paging.pieces import Piece
from builder.render.paging.tree import Node

LEAST_FULL = 0.56

_PAGE_COST = 0.5
_EMPTY_COST = 2.5
_THIN_PAGE_COST = 2
_TOO_HIGH_COST = 50
_BEFORE_A_BREAK = 0.3
"""How much the empty part of a page counts, when the next must be a new one anyhow."""
_A_FEW_LINES = 0.16
_LAST_LINES_COST = 0.3
_STUB_COST = 0.1
_UNEVEN_COST = 0.06
_MOST_MARGIN = 12
"""In pixels. A column's last margin is inside it."""


class Repeated(NamedTuple):
    """What heads the columns on each page with a named piece, except on that of piece number `unless`."""

    height: float
    unless: int | None


class Band(NamedTuple):
    """A page's pieces from `start` to before `end`. In columns, the second begins with `split`."""

    start: int
    split: int
    end: int
    is_headed: bool = False


class Made(NamedTuple):
    """Of its `height`, a part is `wasted` beside the longer column. It can grow by `stretch`."""

    bands: list[Band]
    height: float
    wasted: float
    stretch: float
    cost: float


class Breaker:
    """For the pieces between two forced breaks. `room` is a page's height."""

    def __init__(self, pieces: Sequence[Piece], room: float, repeated: Mapping[Node, Repeated]) -> None:
        self._pieces, self._room, self._repeated = pieces, room, repeated

    def pages(self, is_last: bool) -> list[Made]:
        count = len(self._pieces)
        best: list[tuple[float, Made | None]] = [(0, None), *[(inf, None)] * count]
        for start in range(count):
            so_far = best[start][0] + (self._pieces[start].page_cost if start else 0)
            for end in range(start + 1, count + 1):
                page = self._page(start, end)
                if page.height > self._room and end > start + 1:
                    break
                cost = so_far + page.cost + self._emptiness(page, end == count, is_last)
                if cost < best[end][0]:
                    best[end] = cost, page
        pages: list[Made] = []
        while last := best[count][1]:
            pages.insert(0, last)
            count = last.bands[0].start
        return pages

    def _emptiness(self, page: Made, ends: bool, is_last: bool) -> float:
        if page.height > self._room:
            return _TOO_HIGH_COST
        full = min(page.height + page.stretch, self._room) / self._room
        if ends and is_last:
            return _PAGE_COST + _LAST_LINES_COST * (full < _A_FEW_LINES)
        full -= page.wasted / self._room
        empty = _EMPTY_COST * (1 - full) ** 2 * (_BEFORE_A_BREAK if ends else 1)
        return _PAGE_COST + empty + _THIN_PAGE_COST * (full < LEAST_FULL)

    def _page(self, start: int, end: int) -> Made:
        pieces, bands, height, wasted, cost = self._pieces, [], 0.0, 0.0, 0.0
        for columns, numbers in groupby(range(start, end), lambda nth: pieces[nth].columns):
            first, *_, last = [*numbers] * 2
            repeated = self._repeated.get(columns) if columns else None
            if first > start:
                above = repeated.height if repeated else 0
                height += pieces[first].top - above - pieces[first - 1].bottom
            if columns:
                is_headed = repeated is not None and repeated.unless not in range(start, end)
                is_headed = is_headed and any(each.name for each in pieces[first : last + 1])
                head = repeated.height if repeated and is_headed else 0
                split, left, right = self._balanced(first, last + 1, head, self._room - height)
                bands.append(Band(first, split, last + 1, is_headed))
                height, wasted = height + max(left, right), wasted + abs(left - right) / 2
                cost += self._cut(first, split, last + 1) + _UNEVEN_COST * abs(left - right) / self._room
                goes_on = first > 0 and pieces[first - 1].columns is columns
                cost += _STUB_COST * (goes_on and max(left, right) < _A_FEW_LINES * self._room)
            else:
                bands.append(Band(first, last + 1, last + 1))
                height += pieces[first].head + pieces[last].bottom - pieces[first].top
        return Made(bands, height, wasted, sum(each.stretch for each in pieces[start:end]), cost)

    def _balanced(self, start: int, end: int, head: float, room: float) -> tuple[int, float, float]:
        """Where the second column begins, and how high each is. The first should be the longer."""
        options = []
        for split in range(start + (not head), end + 1):
            left, right = head + self._column(start, split), self._column(split, end)
            uneven = (left - right) / self._room * (1 if left > right else -1.5)
            cost = self._cut(start, split, end) + 2 * _UNEVEN_COST * uneven + uneven**2 / 2
            options.append((max(left, right) > room, cost, split, left, right))
            if left > room:
                break
        return min(options)[2:]

    def _cut(self, start: int, split: int, end: int) -> float:
        return self._pieces[split].column_cost if start < split < end else 0

    def _column(self, start: int, end: int) -> float:
        if start == end:
            return 0
        first, last = self._pieces[start], self._pieces[end - 1]
        return first.head + last.bottom - first.top + _MOST_MARGIN
