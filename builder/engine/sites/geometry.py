"""A layout as a map: plain data for an SVG, in map squares. Paths are SVG path strings.

Corridors run on into the rooms that they join. Painting all walls first and all floors over them
then opens each wall exactly where a corridor meets it, whatever the room's shape.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from builder.dice.draws import Draws
from builder.engine.models.things import Thing
from builder.engine.sites.chambers import Chamber, chamber
from builder.engine.sites.layout import ENTRANCE, STEPS, Direction, Layout, Link, LinkKind, distances, way_in
from builder.engine.sites.polygons import (
    Box,
    Point,
    Polygon,
    bounds,
    closed_path,
    crossings,
    grid_path,
    line_path,
    roughened,
    transposed,
)

_MARGIN = 2
_STAIR = 3
_STEPS = 6
# In millimetres: the box that a map is printed in, and the least height of a room's number there.
_PRINTED_WIDTH, _LOW, _TALL, _LETTERING = 182, 110, 176, 3.05
_MOST_IN_A_LOW_BOX = 20
_PIXELS = 70, 50, 35, 20, 10
_MOST_PIXELS, _LONGEST_SIDE = 64_000_000, 16_384
UNNUMBERED = 0
"""The number of every room on the players' map."""


class Contents(NamedTuple):
    things: Sequence[Thing] = ()
    has_trap: bool = False


@dataclass(frozen=True)
class MapRoom:
    """The width and height of `box` are its size in squares. A secret way has none of the `doorways`."""

    number: int
    shape: str
    path: str
    grid: str
    box: Box
    centre: Point
    pillars: tuple[Point, ...]
    outline: Polygon
    doorways: tuple[Point, ...]
    things: Sequence[Thing]
    has_trap: bool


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
    """`left`, `top`, `width` and `height` are the view box. Lettering grows with it, to stay legible.

    `pixels` is the side of a square in an image.
    """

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
    pixels: int

    @property
    def open_corridors(self) -> list[Corridor]:
        return [each for each in self.corridors if each.kind != "secret"]


def draw(layout: Layout, shapes: Sequence[str], contents: Sequence[Contents] = ()) -> Map:
    """The map of a layout that has no faults, given each room's shape in the order of their numbers."""
    chambers = {
        number: chamber(cell, number, shape)
        for number, (cell, shape) in enumerate(zip(layout.cells, shapes, strict=True), 1)
    }
    passages = [_passage(link, layout, chambers) for link in layout.links]
    entrance, way_out = _entrance(chambers[ENTRANCE], way_in(layout))
    doorways = {number: [way_out] if number == ENTRANCE else [] for number in chambers}
    for corridor, _, ends in passages:
        for number, point in ends.items() if corridor.kind != "secret" else ():
            doorways[number].append(point)
    rooms = [
        _room(number, each, doorways[number], contents[number - 1] if contents else Contents())
        for number, each in chambers.items()
    ]
    view = bounds(_extremes(rooms, entrance), _MARGIN)
    high = _LOW if len(rooms) <= _MOST_IN_A_LOW_BOX else _TALL
    # The compass may widen the map.
    squares_a_millimetre = max((view.width * 1.03 + 2) / _PRINTED_WIDTH, view.height / high)
    font_size = round(min(max(1.1, _LETTERING * squares_a_millimetre), 3), 2)
    view, compass = _view(rooms, entrance, font_size)
    corridors = tuple(corridor for corridor, _, _ in passages)
    doors = tuple(door for _, door, _ in passages if door.kind != "open")
    return Map(*view, font_size, compass, tuple(rooms), corridors, doors, entrance, _pixels(view))


def for_players(whole: Map) -> Map:
    """Without secret ways, the rooms behind them, traps, locks and numbers. Nor does the order tell them."""
    reached = distances(ENTRANCE, ((each.a, each.b) for each in whole.open_corridors))
    rooms = [replace(it, number=UNNUMBERED, has_trap=False) for it in whole.rooms if it.number in reached]
    corridors = [
        replace(each, a=UNNUMBERED, b=UNNUMBERED, kind="open" if each.kind == "open" else "door")
        for each in whole.open_corridors
        if each.a in reached
    ]
    doors = [
        replace(each, a=UNNUMBERED, b=UNNUMBERED, kind="door")
        for each in whole.doors
        if each.kind != "secret" and each.a in reached
    ]
    view, compass = _view(rooms, whole.entrance, whole.font_size)
    return Map(
        *view,
        whole.font_size,
        compass,
        tuple(sorted(rooms, key=lambda each: each.centre)),
        tuple(sorted(corridors, key=lambda each: each.path)),
        tuple(sorted(doors, key=lambda each: each.centre)),
        whole.entrance,
        whole.pixels,
    )


def _room(number: int, room: Chamber, doorways: list[Point], contents: Contents) -> MapRoom:
    drawn = closed_path(room.outline), grid_path(room.outline), room.box, room.centre, room.pillars
    return MapRoom(number, room.shape, *drawn, room.outline, tuple(sorted(doorways)), *contents)


def _extremes(rooms: Sequence[MapRoom], entrance: Entrance) -> list[Point]:
    return [entrance.outermost, *(point for each in rooms for point in each.outline)]


def _view(rooms: Sequence[MapRoom], entrance: Entrance, size: float) -> tuple[Box, Point]:
    """And the compass's centre in its top right corner. The view is wider unless that corner is empty."""
    points = _extremes(rooms, entrance)
    view = bounds(points, _MARGIN)
    left, bottom = view.x + view.width - 2 * size - _MARGIN, view.y + 3 * size + _STAIR + _MARGIN
    if any(x > left and y < bottom for x, y in points):
        view = view._replace(width=view.width + round(size * 1.5))
    return view, (round(view.x + view.width - size * 1.1, 2), round(view.y + size * 2, 2))


def _pixels(view: Box) -> int:
    """As many as tabletops take."""
    area, side = view.width * view.height, max(view.width, view.height)
    return next(it for it in _PIXELS if area * it * it <= _MOST_PIXELS and side * it <= _LONGEST_SIDE)


def _passage(
    link: Link, layout: Layout, chambers: dict[int, Chamber]
) -> tuple[Corridor, Door, dict[int, Point]]:
    """And where it passes through the wall of each room."""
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
    ends = [_doorway(west.outline, start + 0.5, 1), _doorway(east.outline, end + 0.5, -1)]
    if southward:
        outline, door, ends = transposed(outline), (door[1], door[0]), transposed(ends)
    grid = grid_path(outline)
    if west.shape == east.shape == "cave" or (link.kind == "open" and "cave" in (west.shape, east.shape)):
        outline = roughened(outline, draws)
    return (
        Corridor(*link, closed_path(outline), grid, outline),
        Door(*link, door, "horizontal" if southward else "vertical"),
        dict(zip((first, second), ends, strict=True)),
    )


def _doorway(outline: Polygon, y: float, east: int) -> Point:
    return crossings(outline, y)[-1 if east > 0 else 0], y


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
    """And its doorway."""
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
    doorway = _doorway(room.outline, y, east) if east else _doorway(transposed(room.outline), x, south)[::-1]
    return Entrance(side, line_path(walls), steps, closed_path(arrow), walls, at(mouth + 1, 0)), doorway
