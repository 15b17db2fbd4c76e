"""Where in a room a thing would stand, the best place first."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from math import ceil, degrees, radians
from typing import NamedTuple

from builder.render.maps.curves import chance
from builder.render.maps.sites.floor import Floor, snapped
from builder.render.maps.sites.ink import around
from builder.render.maps.sites.things import Stands

_TURN = 15
# An outline with more corners is a cave's or a round room's.
_MOST_CORNERS = 12


class Spot(NamedTuple):
    at: complex
    angle: float


def spots(
    floor: Floor, stands: Stands, depth: float, others: Sequence[complex], aim: complex
) -> Iterator[Spot]:
    """`others` are those of its kind that stand already. In the open, it stands near its `aim`."""

    def apart(at: complex, points: Sequence[complex]) -> float:
        return min((abs(at - each) for each in points), default=0)

    if stands == "open":
        angles = (0, 90) if floor.width >= floor.height else (90, 0)
        for at in sorted(floor.points(0.25), key=lambda at: abs(at - aim)):
            yield from (Spot(at, angle) for angle in angles)
    elif stands == "anywhere":
        for at in sorted(floor.points(), key=lambda at: 2 * chance(floor.corner, at) - apart(at, others)):
            yield Spot(at, _TURN * round(24 * chance(at, floor.corner)))
    else:

        def cost(spot: Spot) -> float:
            out = abs(spot.at - floor.middle)
            if stands == "corner":
                return -out - apart(spot.at, floor.doorways) / 4 - apart(spot.at, others) / 8
            way = rect(1, radians(spot.angle))
            aside = abs(((spot.at - floor.middle) / way).real)
            if not others:
                return aside - apart(spot.at, floor.doorways) / 2
            return apart(spot.at, others) + 2 * (abs(((spot.at - others[-1]) / way).imag) > depth)

        for at, angle in sorted(_along_the_walls(floor.outline), key=cost):
            inward = rect(1, radians(angle + 90))
            yield from (Spot(snapped(at + inward * (depth / 2 + gap / 8)), angle) for gap in range(5))


def aims(floor: Floor, count: int, is_ring: bool) -> list[complex]:
    """Even places for so many things in the open: in a ring if there is room for it, and else in rows."""
    wide, high = floor.width, floor.height
    if is_ring and count > 2 and min(wide, high) >= (5 if count == 3 else 4):
        places = around(count, 0.3, -count / 4 if count % 2 else 0.5)
        return [floor.middle + complex(each.real * wide, each.imag * high) for each in places]
    along, across = (wide, high * 1j) if wide >= high else (high * 1j, wide)
    is_broad = count > 3 and abs(along) < 1.5 * abs(across)
    rows = max(1 + is_broad, ceil(count / abs(along)))
    columns = ceil(count / rows)
    return [
        floor.middle + along * _share(nth // rows, columns) + across * _share(nth % rows, rows)
        for nth in range(count)
    ]


def _share(nth: int, count: int) -> float:
    return ((nth + 1) / (count + 1) - 0.5) * 1.15


def _along_the_walls(outline: Sequence[complex]) -> Iterator[Spot]:
    """Outlines run clockwise, so a thing at a wall's own angle has its back to it."""
    count = len(outline)
    for nth, at in enumerate(outline):
        if count > _MOST_CORNERS:
            way = outline[(nth + 2) % count] - outline[nth - 2]
            yield Spot(at, _TURN * round(degrees(phase(way)) / _TURN))
        else:
            way = outline[(nth + 1) % count] - at
            steps = round(abs(way) * 4)
            yield from (Spot(at + way * step / steps, round(degrees(phase(way)))) for step in range(1, steps))
