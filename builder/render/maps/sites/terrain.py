"""What is shaped to its room: water, and the streams, chasms, rails and bars that run from wall to wall."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import pairwise
from math import sin
from operator import or_
from typing import NamedTuple

from builder.engine.models.things import Thing
from builder.engine.sites.polygons import crossings
from builder.render.maps.curves import along, chance
from builder.render.maps.sites.floor import Area, Floor, covering, oblong, shifted
from builder.render.maps.sites.ink import Ink, around, curve, line, ring, shape, smooth

_STEP = 0.25


class Patch(NamedTuple):
    """A bridge would lie over `middle` at the `angle`, and be `span` long. Only one that fits is drawn."""

    area: Area
    draw: Callable[[], Ink]
    middle: complex
    angle: float
    span: float


class _Band:
    """A strip across a room. `at(ahead, aside)` is so far along it, and from -1 to 1 between its banks."""

    def __init__(self, floor: Floor, way: complex, offset: float, half: float, thing: Thing) -> None:
        self._way, self._offset, self._half = way, offset, half
        self._middle, self._phase = floor.middle, 6 * chance(floor.corner, thing)
        self._sway = {"stream": 0.22, "chasm": 0.12}.get(thing, 0)
        self._rough = {"stream": 0.08, "chasm": 0.22}.get(thing, 0)
        self._walls = floor.outline

    def at(self, ahead: float, aside: float = 0) -> complex:
        return self._middle + self._way * complex(ahead, self._course(ahead) + aside * self._width(ahead))

    def _course(self, ahead: float) -> float:
        return self._offset + self._sway * sin(1.3 * ahead + self._phase)

    def _width(self, ahead: float) -> float:
        return self._half * (1 + self._rough * sin(4.3 * ahead + self._phase) * sin(2.9 * ahead))

    def area(self) -> Area:
        steps = [nth / 2 for nth in range(-8, 9)]
        wide = 1 + 0.06 / self._half
        pieces = (
            [self.at(a, -wide), self.at(b, -wide), self.at(b, wide), self.at(a, wide)]
            for a, b in pairwise(steps)
        )
        return reduce(or_, map(covering, pieces))

    def straightened(self) -> list[tuple[float, float]]:
        """The room's walls, as `ahead` and `aside`."""
        turned = [(each - self._middle) / self._way for each in (*self._walls, self._walls[0])]
        points = along([(each.real, each.imag) for each in turned], _STEP)
        return [(x, (y - self._course(x)) / self._width(x)) for x, y in points]


class _Course:
    """A band, cut off at the walls."""

    def __init__(self, band: _Band) -> None:
        self.at, self._walls = band.at, band.straightened()

    def steps(self, aside: float, step: float, inset: float = 0) -> list[float]:
        """Evenly from wall to wall."""
        ends = crossings(self._walls, aside)
        start, length = ends[0] + inset, ends[-1] - ends[0] - 2 * inset
        count = max(1, round(length / step))
        return [start + length * nth / count for nth in range(count + 1)]

    @property
    def is_square_on(self) -> bool:
        """Whether it meets each wall in one piece, and not at a corner or spur."""
        ends = [crossings(self._walls, nth / 6) for nth in range(-6, 7)]
        if any(len(each) != 2 for each in ends):
            return False
        return all(
            abs(a - b) < 0.18 for one, other in pairwise(ends) for a, b in zip(one, other, strict=True)
        )

    def bank(self, aside: float, step: float = _STEP) -> list[complex]:
        return [self.at(each, aside) for each in self.steps(aside, step)]

    def bed(self, aside: float) -> str:
        first, second = self.bank(-aside), self.bank(aside)
        ends = sorted((y, x) for x, y in self._walls if abs(y) < aside)
        near, far = ([self.at(x, y) for y, x in ends if (x > 0) == is_far] for is_far in (False, True))
        return shape(*first, *far, *reversed(second), *reversed(near))


def _stream(course: _Course) -> Ink:
    ripples = (
        curve(*(course.at(ahead + x, aside + y) for x, y in _wave(0.5, 0.16)))
        for aside, start in ((-0.4, 0), (0.4, 1))
        for ahead in course.steps(aside, 0.6, 0.5)[start::2]
    )
    return Ink(water=course.bed(1), ripples="".join(ripples))


def _chasm(course: _Course) -> Ink:
    cliffs = (
        line(course.at(ahead, side), course.at(ahead, side * (0.3 if nth % 2 else 0.6)))
        for side in (-1, 1)
        for nth, ahead in enumerate(course.steps(side, 0.17, 0.45))
    )
    return Ink(ground=course.bed(1), depths=course.bed(0.36), ripples="".join(cliffs))


def _rails(course: _Course) -> Ink:
    sleepers = (line(course.at(each, -1), course.at(each, 1)) for each in course.steps(0, 0.42, 0.5))
    return Ink(ground=line(*course.bank(-0.6, 9)) + line(*course.bank(0.6, 9)), ripples="".join(sleepers))


def _bars(course: _Course) -> Ink:
    posts = (ring(0.09, course.at(each)) for each in course.steps(0, 0.36, 0.25))
    return Ink(lines=line(*course.bank(0, 9)), dark="".join(posts))


BANDS: dict[Thing, tuple[Callable[[_Course], Ink], float]] = {
    "chasm": (_chasm, 0.75),
    "stream": (_stream, 0.6),
    "rails": (_rails, 0.4),
    "bars": (_bars, 0.12),
}
"""How each is drawn, and half its width."""


def bands(floor: Floor, thing: Thing) -> Iterator[Patch]:
    """The best first: near the middle, and rails along the room but the others across it."""
    draw, widest = BANDS[thing]
    ways = (1, 1j) if (floor.width > floor.height) == (thing == "rails") else (1j, 1)
    side = 1 if chance(floor.corner, thing) < 0.5 else -1
    for half in (widest, widest * 0.65):
        for way in ways:
            reach = (floor.height if way == 1 else floor.width) / 2 - half - 0.5
            offsets = (
                nth / 2 * side for nth in (1, -1, 2, -2, 0, 3, -3, 4, -4, 5, -5) if abs(nth) / 2 <= reach
            )
            for band in (_Band(floor, way, each, half, thing) for each in offsets):
                area = band.area() & floor.whole
                if floor.holds(area) and (course := _Course(band)).is_square_on:
                    yield Patch(
                        area, partial(draw, course), band.at(0), 90 if way == 1 else 0, 2 * half + 0.9
                    )


def flood(floor: Floor) -> Ink:
    """All else stands in it."""
    places = (it + 0.5 + 0.5j for it in (0, *floor.points(1)) if (it.real + 2 * it.imag) % 4 == 0)
    inside = (at for at in places if not oblong(at, 0.7, 0.3) & ~floor.whole)
    waves = (curve(*(at + complex(*it) for it in _wave(0.7, 0.12))) for at in inside)
    return Ink(water=shape(*floor.outline), ripples="".join(waves))


def pools(floor: Floor, size: float) -> Iterator[Patch]:
    """The largest first. Its shore follows the room's proportions."""
    spots = sorted(floor.points(), key=lambda at: abs(at - floor.middle))
    for share in (0.36, 0.3, 0.24, 0.18):
        wide, high = (max(0.8, each * share * size) for each in (floor.width, floor.height))
        reaches = (each * (1.14 - 0.42 * chance(floor.corner, nth)) for nth, each in enumerate(around(10)))
        shore = [complex(each.real * wide, each.imag * high) for each in reaches]
        area = covering(shore)
        for at in spots:
            yield _pool(shifted(area, at), shore, at, wide, high)


def _pool(area: Area, shore: Sequence[complex], at: complex, wide: float, high: float) -> Patch:
    def draw() -> Ink:
        places = [complex(x * wide, y * high) for x, y in ((-0.2, -0.28), (0.22, 0), (-0.12, 0.28))]
        waves = [curve(*(each + complex(*it) for it in _wave(min(0.7, wide / 2), 0.1))) for each in places]
        inner = smooth(*(each * (1 - 0.2 / abs(each)) for each in shore))
        return Ink(water=smooth(*shore), ripples=inner + "".join(waves)).moved(at)

    return Patch(area, draw, at, 90 if wide > high else 0, 2 * min(wide, high) + 0.4)


def _wave(length: float, height: float) -> list[tuple[float, float]]:
    return [(length * (nth / 4 - 0.5), height * up) for nth, up in enumerate((0, -1, 0, 1, 0))]
