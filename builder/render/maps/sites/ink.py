"""Drawings as layers of paths, so that all the things on a map print as a handful of elements."""

import re
from cmath import rect
from collections.abc import Iterable
from math import radians, tau
from typing import NamedTuple

from builder.render.maps.curves import chance, number

_POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)")
# How far a Bézier curve's handles reach, for a quarter of a circle.
_HANDLE = 0.5523


class Ink(NamedTuple):
    """Paths of absolute `x,y` points, from the bottom up. `ground` lies under all that is built."""

    ground: str = ""
    water: str = ""
    ripples: str = ""
    depths: str = ""
    body: str = ""
    shade: str = ""
    wet: str = ""
    dark: str = ""
    lines: str = ""

    def moved(self, to: complex, angle: float = 0, size: float = 1) -> "Ink":
        turn = rect(size, radians(angle))

        def move(found: re.Match[str]) -> str:
            return _point(to + turn * complex(float(found[1]), float(found[2])))

        return Ink(*(_POINT.sub(move, layer) for layer in self))


def together(inks: Iterable[Ink]) -> Ink:
    return Ink(*map("".join, zip(*inks, strict=True)))


def _point(at: complex) -> str:
    return f"{number(at.real)},{number(at.imag)}"


def line(*points: complex) -> str:
    return "M" + "L".join(map(_point, points))


def shape(*points: complex) -> str:
    return line(*points) + "Z"


def curve(start: complex, *points: complex) -> str:
    """After the start, the points are by turns a handle and an end."""
    pairs = zip(points[::2], points[1::2], strict=True)
    return f"M{_point(start)}" + "".join(f"Q{_point(handle)} {_point(end)}" for handle, end in pairs)


def smooth(*corners: complex) -> str:
    """A closed curve that touches the middle of each side."""
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    return curve((corners[-1] + corners[0]) / 2, *(it for a, b in sides for it in (a, (a + b) / 2))) + "Z"


def corners(width: float, depth: float) -> list[complex]:
    return [complex(x * width / 2, y * depth / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def box(width: float, depth: float, at: complex = 0) -> str:
    return shape(*(at + each for each in corners(width, depth)))


def ring(radius: float, at: complex = 0) -> str:
    def quarter(start: complex) -> str:
        points = start * (1 + _HANDLE * 1j), start * (_HANDLE + 1j), start * 1j
        return "C" + " ".join(_point(at + radius * each) for each in points)

    return f"M{_point(at + radius)}" + "".join(map(quarter, (1, 1j, -1, -1j))) + "Z"


def around(count: int, radius: float = 1, start: float = 0) -> list[complex]:
    """Evenly on a circle. `start` is in steps."""
    return [rect(radius, tau * (nth + start) / count) for nth in range(count)]


def rays(count: int, inner: float, outer: float, start: float = 0) -> str:
    return "".join(line(each * inner, each * outer) for each in around(count, start=start))


def lump(radius: float, at: complex = 0, count: int = 6) -> list[complex]:
    """The corners of something uneven."""
    steps = around(count, radius, chance(radius, at))
    return [at + each * (1 - 0.3 * chance(at, nth)) for nth, each in enumerate(steps)]
