"""Which parts of a room's floor are free. An area is a whole number, with a bit for each small cell."""

from cmath import rect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, floor, radians

from builder.engine.sites.geometry import MapRoom
from builder.engine.sites.polygons import crossings, edges
from builder.render.maps.sites.ink import around, corners

Area = int

_CELLS = 8
# Half of its length lies inside the room.
_DOORWAY = 1.75, 1.25
_MARGIN = 4 + 4j
_ROW = 16 * _CELLS


class Floor:
    """Points are measured from the corner of the room's box. `free` leaves out doorways too."""

    def __init__(self, room: MapRoom) -> None:
        self.corner = complex(room.box.x, room.box.y)
        self.width, self.height = room.box.width, room.box.height
        self.middle = complex(self.width, self.height) / 2
        self.outline = [complex(*each) - self.corner for each in room.outline]
        self.doorways = [complex(*each) - self.corner for each in room.doorways]
        self.whole = _within(self.outline)
        self.free = self.whole
        for each in self.doorways:
            out = each - self.middle
            is_level = abs(out.real) * self.height > abs(out.imag) * self.width
            self.take(oblong(each, *_DOORWAY, 0 if is_level else 90))

    def holds(self, area: Area) -> bool:
        return area & self.free == area

    def take(self, area: Area) -> None:
        self.free &= ~area

    def points(self, step: float = 0.5) -> list[complex]:
        columns, rows = (range(1, round(each / step)) for each in (self.width, self.height))
        return [complex(x, y) * step for x in columns for y in rows]


def snapped(at: complex) -> complex:
    """On a corner of the cells, where `oblong` and `disc` must have their middles."""
    return complex(round(at.real * _CELLS), round(at.imag * _CELLS)) / _CELLS


def oblong(at: complex, width: float, depth: float, angle: float = 0) -> Area:
    return shifted(_oblong(width, depth, angle), at)


def disc(at: complex, radius: float) -> Area:
    return shifted(_disc(radius), at)


def covering(polygon: Sequence[complex]) -> Area:
    """Every cell that it touches, and any between them in a row."""
    ends: dict[int, tuple[float, float]] = {}
    for row, left, right in _touched(polygon):
        low, high = ends.get(row, (left, right))
        ends[row] = min(low, left), max(high, right)
    return sum(_span(row, *each) for row, each in ends.items())


@lru_cache(512)
def _oblong(width: float, depth: float, angle: float) -> Area:
    return covering([each * rect(1, radians(angle)) for each in corners(width, depth)])


@lru_cache(16)
def _disc(radius: float) -> Area:
    return covering(around(16, radius * 1.02))


def shifted(area: Area, by: complex) -> Area:
    bits = round(by.imag * _CELLS) * _ROW + round(by.real * _CELLS)
    return area << bits if bits >= 0 else area >> -bits


def _in_cells(polygon: Sequence[complex]) -> list[tuple[float, float]]:
    points = ((each + _MARGIN) * _CELLS for each in polygon)
    return [(round(each.real, 6), round(each.imag, 6)) for each in points]


def _span(row: int, left: float, right: float) -> Area:
    return (1 << ceil(right) - floor(left)) - 1 << row * _ROW + floor(left)


def _touched(polygon: Sequence[complex]) -> Iterator[tuple[int, float, float]]:
    """For each side and each row that it passes through, from where to where."""
    for (x1, y1), (x2, y2) in edges(_in_cells(polygon)):
        top, bottom = sorted((y1, y2))
        for row in range(floor(top), ceil(bottom)):
            heights = max(top, row), min(bottom, row + 1)
            xs = [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in heights] if top < bottom else [x1, x2]
            yield row, min(xs), max(xs)


def _within(outline: Sequence[complex]) -> Area:
    area, polygon = 0, _in_cells(outline)
    heights = [y for _, y in polygon]
    for row in range(floor(min(heights)), ceil(max(heights))):
        xs = crossings(polygon, row + 0.5)
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            area |= _span(row, left, right)
    for each in _touched(outline):
        area &= ~_span(*each)
    return area
