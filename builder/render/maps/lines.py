"""The coast, the rivers and the roads."""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, floor, sqrt, tau

from builder.engine.regions.grid import Point, around, middle
from builder.engine.regions.region import Feature
from builder.render.maps.curves import Wobble, between, chance, ribbon, rounded, through
from builder.render.maps.sheet import Cell, Sheet, corners

_BEYOND = 2


def shores(sheet: Sheet) -> list[list[Point]]:
    """A loop round each piece of land, and round each lake in it."""
    dry = dict.fromkeys(it for it in sheet.window.places(_BEYOND) if not sheet.hex(*it).is_water)
    edges: dict[Point, Point] = {}
    for place in dry:
        ends = corners(*place)
        edges |= {ends[nth]: ends[(nth + 1) % 6] for nth, it in enumerate(around(*place)) if it not in dry}
    bays, coves, rocks, loops = Wobble(1.05, 0.36), Wobble(0.4, 0.2), Wobble(0.16, 0.075), []
    while edges:
        loop = [next(iter(edges))]
        while loop[-1] in edges:
            loop.append(edges.pop(loop[-1]))
        line = list(map(bays, rounded([between(start, end, 0.5) for start, end in pairwise(loop)])))
        for wobble in (coves, rocks)[: 1 + (sheet.side > 5)]:
            line = list(map(wobble, rounded(line)))
        loops.append(list(map(sheet.on_paper, line)))
    return loops


def wet_cells(sheet: Sheet, loops: Sequence[Sequence[Point]]) -> set[Cell]:
    crossings: dict[int, list[float]] = defaultdict(list)
    for loop in loops:
        for (x, y), (to_x, to_y) in pairwise([*loop, loop[0]]):
            for row in range(ceil(min(y, to_y) - 0.5), ceil(max(y, to_y) - 0.5)):
                crossings[row].append(x + (to_x - x) * (row + 0.5 - y) / (to_y - y))
    wet = set()
    for row in range(ceil(sheet.height)):
        ends = [0, *(max(0, min(each, sheet.width)) for each in sorted(crossings[row])), sheet.width]
        wet |= {
            (x, row) for a, b in zip(ends[::2], ends[1::2], strict=True) for x in range(round(a), round(b))
        }
    return wet


def course(sheet: Sheet, river: Feature) -> list[Point]:
    """It passes beside the middle of each hex, where a town may stand."""
    bends, kinks = Wobble(0.75, 0.27), Wobble(0.3, 0.08)
    points = [_beside(key, 0 if sheet.region.by_id[key].is_water else 0.52) for key in river.hexes]
    return [sheet.on_paper(kinks(bends(each))) for each in through(points, _steps(sheet, 22))]


def banks(sheet: Sheet, line: Sequence[Point], wet: set[Cell]) -> Iterator[list[Point]]:
    """The outlines of its parts on land. It widens from its spring."""
    scale = sqrt(min(1, sheet.side / 10))

    def is_dry(nth: int) -> bool:
        return _is_shown(sheet, line[nth]) and (floor(line[nth][0]), floor(line[nth][1])) not in wet

    def width(nth: int) -> float:
        return scale * (min(0.2 + nth / _steps(sheet, 22) * 0.24, 1.25) if sheet.is_all_seen else 0.8)

    for is_drawn, part in groupby(range(len(line)), is_dry):
        if is_drawn and len(steps := list(part)) > 2:
            yield ribbon([line[nth] for nth in steps], list(map(width, steps)))


def track(sheet: Sheet, road: Sequence[str]) -> Iterator[list[Point]]:
    """The parts of a road that are shown."""
    points = [_beside(key, 0 if key in sheet.region.by_hex else -0.22) for key in road]
    bends = Wobble(0.9, 0.12)
    line = [sheet.on_paper(bends(each)) for each in through(points, _steps(sheet, 10))]
    return (list(part) for is_drawn, part in groupby(line, lambda it: _is_shown(sheet, it)) if is_drawn)


def _steps(sheet: Sheet, usual: int) -> int:
    return max(4, round(usual * sheet.side / 10))


def _is_shown(sheet: Sheet, point: Point) -> bool:
    return sheet.holds(point, -2) and sheet.hex_at(point).landscape is not None


def _beside(key: str, reach: float) -> Point:
    """To the east or west, for a name goes below and the number above."""
    (x, y), shift = middle(key), rect(reach, tau * (chance("side", key[:2]) > 0.5) / 2 + chance(key) - 0.5)
    return x + shift.real, y + shift.imag
