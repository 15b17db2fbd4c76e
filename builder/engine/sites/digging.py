"""Making a layout: an outline, a maze within it, then loops and secret ways.

Until the last step a room is known by its index in the list of cells, and the entrance is 0.
"""

from math import ceil, sqrt

from builder.base import limits
from builder.dice.draws import Draws
from builder.engine.sites.layout import Cell, Layout, Link, LinkKind, distances

Pair = tuple[int, int]

_ASPECT = 4 / 3
_OUTLINES_TRIED = 5
_ROOMS_PER_LOOP = 7
_ROOMS_PER_SECRET = 14
_KINDS: dict[LinkKind, int] = {"open": 4, "door": 5, "locked": 1}


def lay_out(rooms: int, draws: Draws) -> Layout:
    """Every room can be reached without secret ways, and the last is the longest walk from the first."""
    limits.within("The number of rooms", rooms, 1, limits.ROOMS)
    outline = min((_outline(rooms, draws) for _ in range(_OUTLINES_TRIED)), key=_misshapenness)
    cells = _entrance_first(outline, draws)
    adjacent = _adjacent(cells)
    ways = _maze(adjacent, draws)
    spare = [pair for pair in draws.shuffled(adjacent) if pair not in ways]
    loops = min(rooms // _ROOMS_PER_LOOP, max(0, len(spare) - 1))
    ways += spare[:loops]
    order = _walking_order(ways)
    secrets = _short_cuts(spare[loops:], ways, order[-1], 1 + rooms // _ROOMS_PER_SECRET)
    kinds: dict[Pair, LinkKind] = {pair: _kind(pair, draws) for pair in ways}
    kinds.update((pair, "secret") for pair in secrets)
    return _numbered(cells, kinds, order)


def _outline(rooms: int, draws: Draws) -> list[Cell]:
    """Cells grown within a frame, from a block in its middle that makes room for the first loops."""
    rows = ceil(sqrt(rooms * 0.85))
    columns = round(rows * _ASPECT)
    wide, tall = (1, 1) if rooms < 4 else (2, 2) if rooms <= _ROOMS_PER_LOOP else (3, 2)
    left, top = (columns - wide) // 2, (rows - tall) // 2
    cells = {Cell(left + column, top + row) for column in range(wide) for row in range(tall)}
    frame = {Cell(column, row) for column in range(columns) for row in range(rows)}
    shore = {each for cell in cells for each in cell.neighbours()} - cells
    while len(cells) < rooms:
        free = sorted(shore & frame)
        # Filling hollows first keeps the outline compact.
        weights = [sum(each in cells for each in cell.neighbours()) ** 2 for cell in free]
        added = draws.weighted(free, weights)
        cells.add(added)
        shore = shore.union(added.neighbours()) - cells
    left, top = map(min, zip(*cells, strict=True))
    return sorted(Cell(column - left, row - top) for column, row in cells)


def _far_corner(cells: list[Cell]) -> Cell:
    return Cell(max(cell.column for cell in cells), max(cell.row for cell in cells))


def _misshapenness(cells: list[Cell]) -> float:
    right, bottom = _far_corner(cells)
    return abs((right + 1) / (bottom + 1) - _ASPECT)


def _entrance_first(cells: list[Cell], draws: Draws) -> list[Cell]:
    right, bottom = _far_corner(cells)
    # A stair below a low map would make it tall, and waste the page's width.
    edge = [cell for cell in cells if cell.column in (0, right) or cell.row == bottom > 2]
    entrance = draws.pick(edge)
    return [entrance, *(cell for cell in cells if cell != entrance)]


def _adjacent(cells: list[Cell]) -> list[Pair]:
    index = {cell: room for room, cell in enumerate(cells)}
    return [
        (a, index[each]) for cell, a in index.items() for each in cell.neighbours() if index.get(each, 0) > a
    ]


def _maze(adjacent: list[Pair], draws: Draws) -> list[Pair]:
    """One way to each room. It mostly digs on from the newest room, and now and then branches off."""
    ways: list[Pair] = []
    dug = {0: 0}
    while faces := [(a, b) for a, b in adjacent if (a in dug) != (b in dug)]:
        if draws.below(3):
            ages = [dug[a if a in dug else b] for a, b in faces]
            newest = max(ages)
            faces = [face for face, age in zip(faces, ages, strict=True) if age == newest]
        a, b = draws.pick(faces)
        ways.append((a, b))
        dug[b if a in dug else a] = len(dug)
    return ways


def _walking_order(ways: list[Pair]) -> list[int]:
    """Depth first, side branches before the way on. The farthest room is last, and cuts off no other."""
    last = list(distances(0, ways))[-1]
    from_last = distances(last, ways)
    order, waiting = [], [0]
    while waiting:
        room = waiting.pop()
        if room != last and room not in order:
            order.append(room)
            waiting += sorted((a + b - room for a, b in ways if room in (a, b)), key=from_last.__getitem__)
    return [*order, last]


def _short_cuts(spare: list[Pair], ways: list[Pair], last: int, count: int) -> list[Pair]:
    """The pairs that save most walking. One into the last room is a last resort."""
    chosen: list[Pair] = []
    spare = spare[: count * 3]
    while spare and len(chosen) < count:
        best = max(spare, key=lambda pair: (last not in pair, distances(pair[0], ways + chosen)[pair[1]]))
        spare.remove(best)
        chosen.append(best)
    return chosen


def _kind(pair: Pair, draws: Draws) -> LinkKind:
    kind = draws.weighted(list(_KINDS), list(_KINDS.values()))
    # A failed roll should not end the expedition in the first room.
    return "door" if kind == "locked" and 0 in pair else kind


def _numbered(cells: list[Cell], kinds: dict[Pair, LinkKind], order: list[int]) -> Layout:
    number = {room: place for place, room in enumerate(order, 1)}
    ends = {pair: sorted(number[room] for room in pair) for pair in kinds}
    links = sorted(Link(a, b, kinds[pair]) for pair, (a, b) in ends.items())
    return Layout(tuple(cells[room] for room in order), tuple(links))
