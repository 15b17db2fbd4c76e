"""Lines that look drawn by hand, and are the same every time."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import pairwise
from math import dist

from builder.engine.regions.grid import Point


def chance(*keys: object) -> float:
    """From 0 to 1, by the keys alone."""
    return int.from_bytes(blake2b(repr(keys).encode(), digest_size=4).digest()) / 2**32


class Wobble:
    """Moves each point by up to `reach`, and points within a `wave` of each other alike."""

    def __init__(self, wave: float, reach: float) -> None:
        self._wave, self._reach = wave, reach
        self._knots: dict[tuple[float, float], complex] = {}

    def __call__(self, point: Point) -> Point:
        (x, across), (y, down) = divmod(point[0] / self._wave, 1), divmod(point[1] / self._wave, 1)
        across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
        upper = self._knot(x, y) * (1 - across) + self._knot(x + 1, y) * across
        lower = self._knot(x, y + 1) * (1 - across) + self._knot(x + 1, y + 1) * across
        shift = (upper * (1 - down) + lower * down) * self._reach
        return point[0] + shift.real, point[1] + shift.imag

    def _knot(self, x: float, y: float) -> complex:
        if (x, y) not in self._knots:
            self._knots[x, y] = complex(*(2 * chance(each, x, self._wave, y) - 1 for each in "xy"))
        return self._knots[x, y]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(loop: Sequence[Point]) -> list[Point]:
    """A closed line with its corners cut."""
    return [between(a, b, share) for a, b in pairwise([*loop, loop[0]]) for share in (0.25, 0.75)]


def through(points: Sequence[Point], steps: int) -> list[Point]:
    """A Catmull-Rom curve, with so many `steps` from each point to the next."""
    knots, line = [complex(*each) for each in (points[0], *points, points[-1])], []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        for t in (step / steps for step in range(steps)):
            at = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            line.append((at.real, at.imag))
    return [*line, points[-1]]


def along(line: Sequence[Point], step: float) -> Iterator[Point]:
    """Points on it, at most a `step` apart."""
    for start, end in pairwise(line):
        parts = int(dist(start, end) / step) + 1
        yield from (between(start, end, nth / parts) for nth in range(parts))
    yield from line[-1:]


def ribbon(line: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """The outline of a line whose width changes."""
    points, left, right = [complex(*each) for each in line], [], []
    for nth, (point, width) in enumerate(zip(points, widths, strict=True)):
        ahead = points[min(nth + 1, len(points) - 1)] - points[max(nth - 1, 0)]
        side = ahead / (abs(ahead) or 1) * 0.5j * width
        left.append(point + side)
        right.append(point - side)
    return [(each.real, each.imag) for each in (*left, *reversed(right))]


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def path(lines: Iterable[Sequence[Point]], closed: bool = False) -> str:
    """For SVG."""
    return "".join(
        "M" + "L".join(f"{number(x)} {number(y)}" for x, y in line) + "Z" * closed for line in lines if line
    )
