"""A room's size, place and outline, which follow from its own cell, number and shape alone."""

from dataclasses import dataclass
from math import cos, sin, tau

from builder.base.errors import InputError
from builder.base.names import unknown
from builder.dice.draws import Draws
from builder.engine.sites.layout import Cell
from builder.engine.sites.polygons import Box, Point, roughened, rounded, transposed

# A room keeps within its plot. The gap between plots fits a bend with a square of rock on each side.
PLOT = 8
GAP = 3

_SIZES = {
    "small": ((4, 3), (4, 4), (5, 3), (5, 4)),
    "medium": ((6, 5), (6, 6), (7, 5), (5, 5), (6, 4)),
    "large": ((8, 7), (8, 8)),
    "long": ((8, 3), (8, 4)),
    "round": ((5, 5), (7, 7), (7, 7)),
    "cave": ((8, 7), (8, 8)),
}


@dataclass(frozen=True)
class Chamber:
    """A corridor along any of `columns` or `rows` meets the wall squarely, and can run to the middle."""

    shape: str
    box: Box
    outline: list[Point]
    columns: range
    rows: range
    pillars: tuple[Point, ...]

    @property
    def centre(self) -> Point:
        return self.box.x + self.box.width / 2, self.box.y + self.box.height / 2

    def transposed(self) -> "Chamber":
        """Mirrored in the diagonal, so that code for west to east also serves north to south."""
        x, y, width, height = self.box
        outline, pillars = transposed(self.outline), tuple(transposed(self.pillars))
        return Chamber(self.shape, Box(y, x, height, width), outline, self.rows, self.columns, pillars)


def chamber(cell: Cell, number: int, shape: str) -> Chamber:
    if shape not in _SIZES:
        raise InputError(unknown("shape", shape, _SIZES))
    draws = Draws("map", f"{cell.column},{cell.row}/{number}/{shape}")
    width, height = draws.shuffled(draws.pick(_SIZES[shape]))
    x = cell.column * (PLOT + GAP) + draws.between(0, PLOT - width)
    y = cell.row * (PLOT + GAP) + draws.between(0, PLOT - height)
    build = {"round": _round, "cave": _cave}.get(shape, _built)
    return build(shape, Box(x, y, width, height), draws)


def _lanes(box: Box, inset: int) -> tuple[range, range]:
    return range(box.x + inset, box.x + box.width - inset), range(box.y + inset, box.y + box.height - inset)


def _ring(box: Box, reaches: list[float]) -> list[Point]:
    """Points at even angles, each its share of the way out to the ellipse that fills the box."""
    angles = [tau * step / len(reaches) for step in range(len(reaches))]
    return [
        (box.x + box.width / 2 * (1 + reach * cos(angle)), box.y + box.height / 2 * (1 + reach * sin(angle)))
        for angle, reach in zip(angles, reaches, strict=True)
    ]


def _round(shape: str, box: Box, _: Draws) -> Chamber:
    return Chamber(shape, box, _ring(box, [1.0] * 60), *_lanes(box, box.width // 2), ())


def _cave(shape: str, box: Box, draws: Draws) -> Chamber:
    # Bulges alternate with spurs. Towards the corners a bulge can pass the ellipse and stay in the box.
    reaches = [draws.between(*((68, 100) if step % 2 else (95, 135))) / 100 for step in range(12)]
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    inside = [
        (min(max(x, left + 0.2), right - 0.2), min(max(y, top + 0.2), bottom - 0.2))
        for x, y in _ring(box, reaches)
    ]
    return Chamber(shape, box, roughened(rounded(inside), draws), *_lanes(box, 3), ())


def _built(shape: str, box: Box, draws: Draws) -> Chamber:
    """A rectangle. If it is roomy, its corners may be bevelled or notched, or it may have pillars."""
    shortest = min(box.width, box.height)
    style = draws.pick(("plain", "plain", "plain", "bevelled", "notched")) if shortest >= 5 else "plain"
    cut = 0 if style == "plain" else 2 if shortest >= 7 else 1
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    outline: list[Point] = []
    for x, y, east, south in (
        (left, top, 1, 1),
        (right, top, -1, 1),
        (right, bottom, -1, -1),
        (left, bottom, 1, -1),
    ):
        notch = [(x + east * cut, y + south * cut)] if style == "notched" else []
        corner = [(x, y + south * cut), *notch, (x + east * cut, y)] if cut else [(x, y)]
        outline += corner if east == south else reversed(corner)
    pillared = shape == "large" and not cut
    pillars = tuple((x, y) for x in (left + 2, right - 2) for y in (top + 2, bottom - 2) if pillared)
    return Chamber(shape, box, outline, *_lanes(box, max(cut, 1)), pillars)
