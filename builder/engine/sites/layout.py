"""Which room lies where on a coarse grid, and what joins them. Rooms are numbered from 1."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from builder.base import limits
from builder.base.names import unknown

Direction = Literal["north", "east", "south", "west"]
LinkKind = Literal["open", "door", "locked", "secret"]
STEPS: dict[Direction, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
ENTRANCE = 1


class Cell(NamedTuple):
    """Columns run east and rows south, both from 0."""

    column: int
    row: int

    def beside(self, direction: Direction, steps: int = 1) -> "Cell":
        east, south = STEPS[direction]
        return Cell(self.column + east * steps, self.row + south * steps)

    def neighbours(self) -> list["Cell"]:
        return [self.beside(direction) for direction in STEPS]


class Link(NamedTuple):
    a: int
    b: int
    kind: LinkKind


class Exit(NamedTuple):
    room: int
    direction: Direction
    kind: LinkKind


@dataclass(frozen=True)
class Layout:
    """`cells[0]` is room 1, the entrance."""

    cells: tuple[Cell, ...]
    links: tuple[Link, ...]

    def cell(self, room: int) -> Cell:
        return self.cells[room - 1]


def exits(layout: Layout, room: int) -> list[Exit]:
    """Clockwise from north. The way in is not among them."""
    linked = {
        layout.cell(other): (other, kind)
        for a, b, kind in layout.links
        for here, other in ((a, b), (b, a))
        if here == room
    }
    found = ((direction, linked.get(layout.cell(room).beside(direction))) for direction in STEPS)
    return [Exit(link[0], direction, link[1]) for direction, link in found if link]


def way_in(layout: Layout) -> Direction:
    """The side of the entrance that leads outside: one with nothing beyond it, if there is one."""
    entrance = layout.cell(ENTRANCE)

    def rooms_beyond(direction: Direction) -> int:
        east, south = STEPS[direction]
        return sum(
            (column - entrance.column) * east + (row - entrance.row) * south > 0
            for column, row in layout.cells
        )

    sides: tuple[Direction, ...] = ("west", "east", "south", "north")
    return min((side for side in sides if entrance.beside(side) not in layout.cells), key=rooms_beyond)


def distances(start: int, pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """The fewest steps to each room that can be reached, nearest first."""
    joined: dict[int, list[int]] = {}
    for a, b in pairs:
        joined.setdefault(a, []).append(b)
        joined.setdefault(b, []).append(a)
    steps, queue = {start: 0}, [start]
    for room in queue:
        for other in joined.get(room, ()):
            if other not in steps:
                steps[other] = steps[room] + 1
                queue.append(other)
    return steps


def shortest_way(layout: Layout, room: int) -> list[int]:
    """The rooms from the entrance to this one, through no secret door if there is such a way."""
    pairs = [(a, b) for a, b, kind in layout.links if kind != "secret"]
    if ENTRANCE not in distances(room, pairs):
        pairs = [(a, b) for a, b, _ in layout.links]
    steps, way = distances(room, pairs), [ENTRANCE]
    while way[-1] != room:
        beside = (a + b - way[-1] for a, b in pairs if way[-1] in (a, b))
        way.append(min(beside, key=steps.__getitem__))
    return way


def layout_faults(layout: Layout) -> Iterator[str]:
    """Why an edited layout cannot be drawn or walked. A room may lie behind secret doors only."""
    if not 1 <= len(layout.cells) <= limits.ROOMS:
        yield f"A dungeon must have from 1 to {limits.ROOMS} rooms, not {len(layout.cells)}."
        return
    yield from _cell_faults(layout)
    yield from _link_faults(layout)
    reached = distances(ENTRANCE, ((a, b) for a, b, _ in layout.links))
    for room in range(1, len(layout.cells) + 1):
        if room not in reached:
            yield f"Room {room} cannot be reached from the entrance. Link it to a room that can."


def _cell_faults(layout: Layout) -> Iterator[str]:
    for room, cell in enumerate(layout.cells, 1):
        if not all(0 <= each < limits.ROOMS for each in cell):
            yield f"The column and row of room {room} must be from 0 to {limits.ROOMS - 1}."
        first = layout.cells.index(cell) + 1
        if first != room:
            yield f"Rooms {first} and {room} are in the same cell. Move one of them."
    if all(cell in layout.cells for cell in layout.cell(ENTRANCE).neighbours()):
        yield f"Room {ENTRANCE} has rooms on all four sides. Leave one side free for the way in."


def _link_faults(layout: Layout) -> Iterator[str]:
    seen = set()
    for a, b, kind in layout.links:
        if kind not in get_args(LinkKind):
            yield unknown("kind of link", kind, get_args(LinkKind))
        if not all(1 <= room <= len(layout.cells) for room in (a, b)):
            yield f"A link joins rooms {a} and {b}, but the rooms are numbered 1 to {len(layout.cells)}."
        elif layout.cell(b) not in layout.cell(a).neighbours():
            yield f"Rooms {a} and {b} are not side by side. Move one of them, or remove their link."
        elif frozenset((a, b)) in seen:
            yield f"Rooms {a} and {b} are linked twice. Remove one of the links."
        seen.add(frozenset((a, b)))
