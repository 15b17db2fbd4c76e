"""The rock round the walls, as bundles of pen strokes that meet at angles.

The bundles cover the plane in a fixed pattern, and those near a wall are drawn.
"""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from math import floor, pi

from builder.engine.sites.geometry import Map
from builder.engine.sites.polygons import Polygon, bounds, crossings
from builder.render.maps.curves import along, chance

Bundle = tuple[int, int]

_REPEAT = 12
_ROWS = 3
_NEIGHBOURS = list(product((-1, 0, 1), repeat=2))
# In bundles.
_STROKES = -0.39, -0.13, 0.13, 0.39
_REACH = 1.15
_GAP = 0.03


def hatching(site: Map, size: float) -> str:
    """A path, without the strokes that floors would hide. `size` is a bundle's, in squares."""
    floors = [each.outline for each in site.rooms] + [each.outline for each in site.open_corridors]
    walls = [*([*each, each[0]] for each in floors), site.entrance.outline]
    is_floor, path = _floor_test([*floors, site.entrance.outline]), []
    arrow = complex(*site.entrance.outermost)

    def is_clear(at: complex) -> bool:
        in_view = 0 < at.real - site.left < site.width and 0 < at.imag - site.top < site.height
        return in_view and abs(at - arrow) > 1.1

    for column, row in sorted({each for wall in walls for each in _near(wall, size)}):
        for start, way in _strokes(column % _REPEAT, row % _REPEAT):
            at, by = (complex(column, row) + start) * size, way * size
            if not (is_floor(at) and is_floor(at + by)) and is_clear(at) and is_clear(at + by):
                path.append(f"M{at.real:.2f} {at.imag:.2f}l{by.real:.2f} {by.imag:.2f}")
    return "".join(path)


def _floor_test(floors: Sequence[Polygon]) -> Callable[[complex], bool]:
    """Near enough, for the walls are thick."""
    spans: dict[int, list[tuple[float, float]]] = {}
    for outline in floors:
        box = bounds(outline)
        for row in range(box.y * _ROWS, (box.y + box.height) * _ROWS):
            xs = crossings(outline, (row + 0.5) / _ROWS)
            spans.setdefault(row, []).extend(zip(xs[::2], xs[1::2], strict=True))
    return lambda at: any(west < at.real < east for west, east in spans.get(floor(at.imag * _ROWS), ()))


def _near(wall: Polygon, size: float) -> Iterator[Bundle]:
    for x, y in along([(x / size, y / size) for x, y in wall], 0.8):
        at, column, row = complex(x, y), round(x), round(y)
        for across, down in _NEIGHBOURS:
            if abs(_middle(bundle := (column + across, row + down)) - at) < _REACH:
                yield bundle


def _middle(bundle: Bundle) -> complex:
    return complex(*bundle) + _shift(bundle[0] % _REPEAT, bundle[1] % _REPEAT)


@cache
def _shift(column: int, row: int) -> complex:
    return complex(chance(column, row, "x") - 0.5, chance(column, row, "y") - 0.5) * 0.55


@cache
def _strokes(column: int, row: int) -> tuple[tuple[complex, complex], ...]:
    """Each one's start and way. It ends halfway to the next bundle."""
    way = rect(1, pi * ((column + 2 * row) / 3 + row / 6 + 0.2 * chance(column, row)))
    middle = _middle((column, row))
    others = [_middle((column + x, row + y)) - middle for x, y in _NEIGHBOURS if x or y]
    strokes = []
    for aside in _STROKES:
        back, forth = -0.7, 0.7
        for other in others:
            turned = other / way
            room = abs(other) ** 2 / 2 - _GAP - aside * turned.imag
            if turned.real > 0:
                forth = min(forth, room / turned.real)
            else:
                back = max(back, room / turned.real)
        if forth - back > 0.25:
            strokes.append((_shift(column, row) + way * complex(back, aside), way * (forth - back)))
    return tuple(strokes)
