"""Where the hexes lie on the paper. One unit is about a millimetre."""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from builder.engine.regions.grid import HEIGHT, Grid, Point, id_at, middle_at, place_of
from builder.engine.regions.region import Hex, Region

SIDE = 10
"""A hex's side, at the scale where there is room for its number and all its names."""

_CORNERS = [(x / 2, y * HEIGHT / 2) for x, y in ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))]

Cell = tuple[int, int]
"""A square of one unit. What is drawn takes up cells, so that nothing else is drawn there."""


class Window(NamedTuple):
    columns: range
    rows: range

    @property
    def width(self) -> float:
        """In sides."""
        return 1.5 * len(self.columns) + 0.5

    @property
    def height(self) -> float:
        return HEIGHT * (len(self.rows) + 0.5)

    @property
    def span(self) -> str:
        return f"{id_at(self.columns[0], self.rows[0])}–{id_at(self.columns[-1], self.rows[-1])}"

    def places(self, beyond: int = 0) -> Iterator[tuple[int, int]]:
        columns, rows = (range(each.start - beyond, each.stop + beyond) for each in self)
        return ((column, row) for column in columns for row in rows)


def whole(grid: Grid) -> Window:
    return Window(range(1, grid.columns + 1), range(1, grid.rows + 1))


def around(grid: Grid, hexes: Collection[str], columns: int, rows: int, beyond: int = 1) -> Window:
    """At least so large, with the hexes in the middle."""

    def span(numbers: Collection[int], least: int, last: int) -> range:
        size = min(max(least, max(numbers) - min(numbers) + 1 + 2 * beyond), last)
        start = max(1, min((min(numbers) + max(numbers) - size + 2) // 2, last - size + 1))
        return range(start, start + size)

    across, down = zip(*map(place_of, hexes), strict=True)
    return Window(span(across, columns, grid.columns), span(down, rows, grid.rows))


def tiles(grid: Grid, columns: int, rows: int) -> list[Window]:
    """Equally large, and as few as cover it. They overlap where it does not come out even."""

    def spans(last: int, most: int) -> list[range]:
        count, size = ceil(last / most), min(most, last)
        starts = (1 + nth * (last - size) // max(1, count - 1) for nth in range(count))
        return [range(start, start + size) for start in starts]

    return [
        Window(across, down) for down in spans(grid.rows, rows) for across in spans(grid.columns, columns)
    ]


class Sheet:
    """A window of a region, with its upper left corner at the origin."""

    def __init__(self, region: Region, window: Window, side: float) -> None:
        self.region, self.window, self.side = region, window, side
        self.width, self.height = window.width * side, window.height * side
        self._left, self._top = 1.5 * window.columns.start - 1, HEIGHT * (window.rows.start - 0.5)
        self.hexes = {key: region.by_id[key] for key in (id_at(*each) for each in window.places())}
        self.is_all_seen = all(each.landscape for each in region.hexes)

    def on_paper(self, point: Point) -> Point:
        """From sides, in the whole region."""
        return (point[0] - self._left) * self.side, (point[1] - self._top) * self.side

    def in_sides(self, point: Point) -> Point:
        return point[0] / self.side + self._left, point[1] / self.side + self._top

    def middle(self, key: str) -> Point:
        return self.on_paper(middle_at(*place_of(key)))

    def outline(self, key: str) -> list[Point]:
        return list(map(self.on_paper, corners(*place_of(key))))

    def hex(self, column: int, row: int) -> Hex:
        """Beyond the region, the land goes on as it is at the edge."""
        grid = self.region.grid
        return self.region.by_id[id_at(max(1, min(column, grid.columns)), max(1, min(row, grid.rows)))]

    def hex_at(self, point: Point) -> Hex:
        x, y = self.in_sides(point)
        nearest = []
        for column in (floor(x / 1.5), floor(x / 1.5) + 1):
            row = round(y / HEIGHT - (1 - column % 2) / 2)
            across, down = middle_at(column, row)
            nearest.append(((across - x) ** 2 + (down - y) ** 2, column, row))
        return self.hex(*min(nearest)[1:])

    def holds(self, point: Point, margin: float = 0) -> bool:
        return margin <= point[0] <= self.width - margin and margin <= point[1] <= self.height - margin


def corners(column: int, row: int) -> list[Point]:
    """Clockwise, so that the first two end the northern edge."""
    x, y = middle_at(column, row)
    return [(round(x + across, 3), round(y + down, 3)) for across, down in _CORNERS]


def cells_in(left: float, top: float, right: float, bottom: float) -> list[Cell]:
    return list(product(range(floor(left), floor(right) + 1), range(floor(top), floor(bottom) + 1)))


def cells_near(points: Iterable[Point], reach: float) -> set[Cell]:
    return {cell for x, y in points for cell in cells_in(x - reach, y - reach, x + reach, y + reach)}
