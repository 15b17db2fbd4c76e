"""A layout as a map: plain data for an SVG, in map squares. Paths are SVG path strings.

Corridors run on into the rooms that they join. Painting all walls first and all floors over them
then opens each wall exactly where a corridor meets it, whatever the room's shape.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from builder.dice.draws import Draws
from builder.engine.sites.chambers import Chamber, chamber
from builder.engine.sites.layout import ENTRANCE, STEPS, Direction, Layout, Link, LinkKind, distances, way_in
from builder.engine.sites.polygons import (
    Box,
    Point,
    Polygon,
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
UNNUMBERED = 0
"""The number of every room on the players' map."""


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
    outline: Polygon


@dataclass(frozen=True)
class Corridor:
    a: int
    b: int
    kind: LinkKind
    path: str
    grid: str
    outline: Polygon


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
    """`path` is left open at the outer end, and `outermost` is on the arrow beyond it."""

    side: Direction
    path: str
    steps: str
    arrow: str
    outline: Polygon
    outermost: Point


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
    return _framed(
        [_room(number, each) for number, each in chambers.items()],
        [corridor for corridor, _ in passages],
        [door for _, door in passages if door.kind != "open"],
        _entrance(chambers[ENTRANCE], way_in(layout)),
    )


def for_players(whole: Map) -> Map:
    """Without secret ways, the rooms behind them, locks and numbers. Nor does the order tell the numbers."""
    reached = distances(ENTRANCE, ((each.a, each.b) for each in whole.corridors if each.kind != "secret"))
    rooms = [replace(each, number=UNNUMBERED) for each in whole.rooms if each.number in reached]
    corridors = [
        replace(each, a=UNNUMBERED, b=UNNUMBERED, kind="open" if each.kind == "open" else "door")
        for each in whole.corridors
        if each.kind != "secret" and each.a in reached
    ]
    doors = [
        replace(each, a=UNNUMBERED, b=UNNUMBERED, kind="door")
        for each in whole.doors
        if each.kind != "secret" and each.a in reached
    ]
    return _framed(
        sorted(rooms, key=lambda each: each.centre),
        sorted(corridors, key=lambda each: each.path),
        sorted(doors, key=lambda each: each.centre),
        whole.entrance,
    )


def _framed(rooms: list[MapRoom], corridors: list[Corridor], doors: list[Door], entrance: Entrance) -> Map:
    points = [entrance.outermost, *(point for each in rooms for point in each.outline)]
    view = bounds(points, _MARGIN)
    font_size = round(min(1.4 + max(view.width, view.height) / 130, 2.6), 2)
    compass, width = _compass(view, font_size, points)
    return Map(
        view.x,
        view.y,
        width,
        view.height,
        font_size,
        compass,
        tuple(rooms),
        tuple(corridors),
        tuple(doors),
        entrance,
    )


def _room(number: int, room: Chamber) -> MapRoom:
    path, grid = closed_path(room.outline), grid_path(room.outline)
    return MapRoom(number, room.shape, path, grid, room.box, room.centre, room.pillars, room.outline)


def _compass(view: Box, size: float, points: list[Point]) -> tuple[Point, int]:
    """Its centre in the top right corner, and the map's width, which grows unless that corner is empty."""
    left, bottom = view.x + view.width - 2 * size - _MARGIN, view.y + 3 * size + _STAIR + _MARGIN
    taken = any(x > left and y < bottom for x, y in points)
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
        Corridor(*link, closed_path(outline), grid, outline),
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


def _entrance(room: Chamber, side: Direction) -> Entrance:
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
    return Entrance(side, line_path(walls), steps, closed_path(arrow), walls, at(mouth + 1, 0))
