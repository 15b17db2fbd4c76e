"""Flat-topped hexes, named by column and row: 0304. The even columns lie half a hex lower."""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from math import atan2, sqrt, tau

from builder.base import limits
from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain

Point = tuple[float, float]

HEIGHT = sqrt(3)
"""Of a hex whose side is 1."""
WINDS = ("east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east")

_SMALLEST = 4


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        places = {(x, y): id_at(x, y) for x in range(1, columns + 1) for y in range(1, rows + 1)}
        self.ids = list(places.values())
        self.neighbours = {
            key: [places[each] for each in around(*place) if each in places] for place, key in places.items()
        }

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    def is_edge(self, key: str) -> bool:
        return len(self.neighbours[key]) < 6

    def read(self, raw: object) -> str:
        """A spreadsheet or an editor may have dropped the first zero."""
        key = as_hex(plain(raw, "a hex"))
        if key is None or key not in self.neighbours:
            raise InputError(f"There is no hex {shown(raw)}. They run from 0101 to {self.ids[-1]}.")
        return key

    def steps(self, starts: Iterable[str], within: Collection[str] | None = None) -> dict[str, int]:
        """How far each hex is from the nearest start, nearest first."""
        steps = dict.fromkeys(starts, 0)
        waiting = deque(steps)
        while waiting:
            here = waiting.popleft()
            for each in self.neighbours[here]:
                if each not in steps and (within is None or each in within):
                    steps[each] = steps[here] + 1
                    waiting.append(each)
        return steps

    def masses(self, hexes: Iterable[str]) -> list[list[str]]:
        """Those that hang together, the largest first."""
        left, masses = dict.fromkeys(hexes), []
        for key in list(left):
            if key in left:
                masses.append(sorted(self.steps([key], left)))
                for each in masses[-1]:
                    del left[each]
        return sorted(masses, key=len, reverse=True)

    def cheapest(
        self, start: str, goals: Collection[str], cost: Callable[[str, str], int | None]
    ) -> list[str]:
        """The way to the nearest goal, with both its ends, or nothing. A step without a cost is barred."""
        order = count()
        waiting, came_from = [(0, next(order), start, start)], dict[str, str]()
        while waiting:
            spent, _, here, before = heappop(waiting)
            if here in came_from:
                continue
            came_from[here] = before
            if here in goals:
                way = [here]
                while way[-1] != start:
                    way.append(came_from[way[-1]])
                return way[::-1]
            for each in self.neighbours[here]:
                if each not in came_from and (step := cost(here, each)) is not None:
                    heappush(waiting, (spent + step, next(order), each, here))
        return []


@lru_cache(maxsize=4)
def grid_of(size: str) -> Grid:
    return Grid(*map(int, size.split("x")))


def read_size(raw: object) -> str:
    if not (sides := re.fullmatch(r"([0-9]{1,9})\s*[x×*]\s*([0-9]{1,9})", plain(raw).lower())):
        raise InputError(f"A size is columns and rows, such as 12x10, and not {shown(raw)}.")
    columns, rows, most = int(sides[1]), int(sides[2]), limits.REGION_SIDE
    if min(columns, rows) < _SMALLEST or max(columns, rows) > most:
        raise InputError(
            f"A region has from {_SMALLEST} × {_SMALLEST} to {most} × {most} hexes, not {columns} × {rows}."
        )
    return f"{columns}x{rows}"


def as_hex(typed: str) -> str | None:
    return typed.zfill(4) if re.fullmatch("[0-9]{3,4}", typed) else None


def id_at(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def place_of(key: str) -> tuple[int, int]:
    return int(key[:2]), int(key[2:])


def around(column: int, row: int) -> Iterator[tuple[int, int]]:
    """Clockwise from the north."""
    upper = row - column % 2
    yield from ((column, row - 1), (column + 1, upper), (column + 1, upper + 1))
    yield from ((column, row + 1), (column - 1, upper + 1), (column - 1, upper))


def middle_at(column: int, row: int) -> Point:
    return 1.5 * column, HEIGHT * (row + (1 - column % 2) / 2)


def middle(key: str) -> Point:
    return middle_at(*place_of(key))


def wind(start: str, goal: str) -> str:
    (x, y), (to_x, to_y) = middle(start), middle(goal)
    return WINDS[round(atan2(to_y - y, to_x - x) / tau * len(WINDS)) % len(WINDS)]
