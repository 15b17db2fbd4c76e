"""A layout as a map: plain data for an SVG, in map squares. Paths are SVG path strings.

Corridors run on into the rooms that they join. Painting all walls first and all floors over them
then opens each wall exactly where a corridor meets it, whatever the room's shape.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from builder.dice.draws import Draws
from builder.engine.sites.chambers import Chamber, chamber
from builder.engine.sites.layout import ENTRANCE, STEPS, Direction, Layout, Link, LinkKind, way_in
from builder.engine.sites.polygons import (
    Box,
    Point,
    bounds,
    closed_path,
    grid_path,
    line_path,
    roughened,
    transposed,
)

_MARGIN = 2
_STAIR = 3
_STEPS = 6


@dataclass(frozen=True)
class MapRoom:
    """The width and height of `box` are its size in squares."""

    number: int
    shape: str
    path: str
    grid: str
    box: Box
    centre: Point
    pillars: tuple[Point, ...]


@dataclass(frozen=True)
class Corridor:
    a: int
    b: int
    kind: LinkKind
    path: str
    grid: str


@dataclass(frozen=True)
class Door:
    """`orientation` is how the leaf lies: vertical in a corridor that runs from west to east."""

    a: int
    b: int
    kind: LinkKind
    centre: Point
    orientation: Literal["horizontal", "vertical"]


@dataclass(frozen=True)
class Entrance:
    """`path` is left open at the outer end."""

    side: Direction
    path: str
    steps: str
    arrow: str


@dataclass(frozen=True)
class Map:
    """`left`, `top`, `width` and `height` are the view box. Lettering grows with it, to stay legible."""

    left: int
    top: int
    width: int
    height: int
    font_size: float
    compass: Point
    rooms: tuple[MapRoom, ...]
    corridors: tuple[Corridor, ...]
    doors: tuple[Door, ...]
    entrance: Entrance


def draw(layout: Layout, shapes: Sequence[str]) -> Map:
    """The map of a layout that has no faults, given each room's shape in the order of their numbers."""
    chambers = {
        number: chamber(cell, number, shape)
        for number, (cell, shape) in enumerate(zip(layout.cells, shapes, strict=True), 1)
    }
    passages = [_passage(link, layout, chambers) for link in layout.links]
    entrance, outermost = _entrance(chambers[ENTRANCE], way_in(layout))
    points = [outermost, *(point for each in chambers.values() for point in each.outline)]
    view = bounds(points, _MARGIN)
    font_size = round(min(1.4 + max(view.width, view.height) / 130, 2.6), 2)
    compass, width = _compass(view, font_size, layout)
    return Map(
        left=view.x,
        top=view.y,
        width=width,
        height=view.height,
        font_size=font_size,
        compass=compass,
        rooms=tuple(_room(number, each) for number, each in chambers.items()),
        corridors=tuple(corridor for corridor, _ in passages),
        doors=tuple(door for _, door in passages if door.kind != "open"),
        entrance=entrance,
    )


def _room(number: int, room: Chamber) -> MapRoom:
    path, grid = closed_path(room.outline), grid_path(room.outline)
    return MapRoom(number, room.shape, path, grid, room.box, room.centre, room.pillars)


def _compass(view: Box, size: float, layout: Layout) -> tuple[Point, int]:
    """Its centre in the top right corner, and the map's width, which grows unless that corner is empty."""
    corner = max(cell.column for cell in layout.cells), min(cell.row for cell in layout.cells)
    taken = corner in layout.cells or corner in layout.cell(ENTRANCE).neighbours()
    width = view.width + (round(size * 1.5) if taken else 0)
    return (round(view.x + width - size, 2), round(view.y + size * 1.75, 2)), width


def _passage(link: Link, layout: Layout, chambers: dict[int, Chamber]) -> tuple[Corridor, Door]:
    first, second = sorted((link.a, link.b), key=layout.cell)
    draws = Draws("map", f"{first}-{second}")
    west, east = chambers[first], chambers[second]
    southward = layout.cell(first).column == layout.cell(second).column
    if southward:
        west, east = west.transposed(), east.transposed()
    start, end, bend = _route(west, east, draws)
    outline = _corridor_outline(west.centre[0], east.centre[0], start, end, bend)
    if link.kind == "secret":
        door = bend + 0.5, (start + end) / 2 + 0.5
    elif east.shape == "cave" or (west.shape != "cave" and first > second):
        door = west.box.x + west.box.width + 0.5, start + 0.5
    else:
        door = east.box.x - 0.5, end + 0.5
    if southward:
        outline, door = transposed(outline), (door[1], door[0])
    grid = grid_path(outline)
    if west.shape == east.shape == "cave" or (link.kind == "open" and "cave" in (west.shape, east.shape)):
        outline = roughened(outline, draws)
    return (
        Corridor(*link, closed_path(outline), grid),
        Door(*link, door, "horizontal" if southward else "vertical"),
    )


def _route(west: Chamber, east: Chamber, draws: Draws) -> tuple[int, int, int]:
    """The row that leaves one room, the row that enters the other, and the column that joins them."""
    bend = (west.box.x + west.box.width + east.box.x - 1) // 2
    pairs = [(start, end) for start in west.rows for end in east.rows]
    straight = [(start, end) for start, end in pairs if start == end]
    # A bend of a single square looks like a slip of the pen.
    clear = [(start, end) for start, end in pairs if 2 <= abs(start - end) <= 4]
    start, end = draws.pick(straight or clear or [min(pairs, key=lambda pair: abs(pair[0] - pair[1]))])
    return start, end, bend


def _corridor_outline(left: float, right: float, start: int, end: int, bend: int) -> list[Point]:
    if start == end:
        return [(left, start), (right, start), (right, start + 1), (left, start + 1)]
    upper, lower = (bend + 1, bend) if end > start else (bend, bend + 1)
    north_wall: list[Point] = [(left, start), (upper, start), (upper, end), (right, end)]
    return [*north_wall, (right, end + 1), (lower, end + 1), (lower, start + 1), (left, start + 1)]


def _entrance(room: Chamber, side: Direction) -> tuple[Entrance, Point]:
    """The stair and its arrow, and the point of them that is farthest out."""
    east, south = STEPS[side]
    x, y = room.centre
    if east:
        y, wall = room.rows[len(room.rows) // 2] + 0.5, room.box.width / 2
    else:
        x, wall = room.columns[len(room.columns) // 2] + 0.5, room.box.height / 2

    def at(out: float, across: float) -> Point:
        return x + east * out + south * across, y + south * out + east * across

    mouth = wall + _STAIR
    walls = [at(mouth, -0.5), at(0, -0.5), at(0, 0.5), at(mouth, 0.5)]
    # Steps narrow as they go down.
    treads = [(mouth - 0.1 - step * _STAIR / _STEPS, 0.5 - step * 0.06) for step in range(_STEPS)]
    steps = "".join(line_path([at(out, -half), at(out, half)]) for out, half in treads)
    arrow = [at(mouth + 0.4, 0), at(mouth + 1.9, -0.7), at(mouth + 1.5, 0), at(mouth + 1.9, 0.7)]
    return Entrance(side, line_path(walls), steps, closed_path(arrow)), at(mouth + 1, 0)
