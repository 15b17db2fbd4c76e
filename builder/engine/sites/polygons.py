"""Outlines as lists of corners, and as SVG paths. The unit is one map square, and y runs south."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from builder.dice.draws import Draws

Point = tuple[float, float]
Polygon = Sequence[Point]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def bounds(points: Iterable[Point], margin: int = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs)) - margin, floor(min(ys)) - margin
    return Box(left, top, ceil(max(xs)) + margin - left, ceil(max(ys)) + margin - top)


def transposed(points: Iterable[Point]) -> list[Point]:
    return [(y, x) for x, y in points]


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return pairwise([*polygon, polygon[0]])


def rounded(polygon: Polygon) -> list[Point]:
    """The outline with every corner cut off."""
    return [
        (x + (to_x - x) * share, y + (to_y - y) * share)
        for (x, y), (to_x, to_y) in edges(polygon)
        for share in (0.25, 0.75)
    ]


def roughened(polygon: Polygon, draws: Draws) -> list[Point]:
    """The same outline as if hewn from rock. No point moves more than 0.12 squares either way."""
    points = []
    for (x, y), (to_x, to_y) in edges(polygon):
        pieces = max(1, round(dist((x, y), (to_x, to_y)) / 0.6))
        points += [(x + (to_x - x) * n / pieces, y + (to_y - y) * n / pieces) for n in range(pieces)]
    return [(x + draws.between(-12, 12) / 100, y + draws.between(-12, 12) / 100) for x, y in points]


def line_path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)


def closed_path(polygon: Polygon) -> str:
    return line_path(polygon) + "Z"


def grid_path(polygon: Polygon) -> str:
    """The lines of the square grid that lie within the outline, so that the drawing needs no clipping."""
    return "".join(map(line_path, [*_chords(polygon), *map(transposed, _chords(transposed(polygon)))]))


def _chords(polygon: Polygon) -> Iterator[list[Point]]:
    box = bounds(polygon)
    for y in range(box.y, box.y + box.height):
        xs = crossings(polygon, y)
        for start, end in zip(xs[::2], xs[1::2], strict=True):
            yield [(start, y), (end, y)]


def crossings(polygon: Polygon, y: float) -> list[float]:
    """Where the outline crosses a level line, from west to east."""
    return sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges(polygon) if (y1 > y) != (y2 > y)
    )
