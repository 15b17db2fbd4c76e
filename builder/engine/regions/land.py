"""Raising a land: first the sea, then the ranges, the rivers between them, and what grows."""

from collections.abc import Callable, Collection, Iterable, Mapping
from heapq import heappop, heappush
from itertools import pairwise
from math import dist, floor, pow
from typing import NamedTuple

from builder.dice.draws import Draws
from builder.engine.models.regions import Regions
from builder.engine.regions.grid import HEIGHT, Grid, Point, middle

SEA, LAKE = WATERS = ("sea", "lake")
USUAL_HEXES = 120

_LEVELS = {"hills": 1, "mountains": 2}


class Land(NamedTuple):
    """A river is its hexes, from the spring to the water or the river that it ends in."""

    landscapes: dict[str, str]
    rivers: list[list[str]]


def raise_land(grid: Grid, draws: Draws, rules: Regions) -> Land:
    return _Raising(grid, draws, rules).land()


class _Raising:
    def __init__(self, grid: Grid, draws: Draws, rules: Regions) -> None:
        self._grid, self._draws, self._rules = grid, draws, rules
        self._ground = dict.fromkeys(grid.ids, "plains")
        self._scale = len(grid.ids) / USUAL_HEXES

    def land(self) -> Land:
        self._flood()
        inland = self._grid.steps(self._all(SEA))
        self._ranges(inland)
        rivers = self._rivers(inland)
        self._lakes(rivers)
        wet = self._grid.steps([*(key for river in rivers for key in river), *self._all(LAKE)])
        self._spread("marsh", 1.4, lambda key: -wet.get(key, 0) - 0.7 * inland[key])
        self._spread("forest", 2.6, lambda key: 0.9 * min(inland[key], 3))
        for key in self._all("plains"):
            if inland[key] == 1:
                self._ground[key] = "coast"
        return Land(self._ground, rivers)

    def _all(self, *landscapes: str) -> list[str]:
        return [key for key, each in self._ground.items() if each in landscapes]

    def _paint(self, hexes: Iterable[str], landscape: str) -> None:
        self._ground.update(dict.fromkeys(hexes, landscape))

    def _share(self, landscape: str) -> int:
        """In hexes, give or take a quarter."""
        return round(len(self._ground) * self._rules.percent.get(landscape, 0) * self._any(0.75, 1.25) / 100)

    def _any(self, low: float, high: float) -> float:
        return low + (high - low) * self._draws.below(1000) / 1000

    def _times(self, usual: float) -> int:
        """How many there are of what a usual region has so many of."""
        return max(1, floor(usual * self._scale**0.8 + self._any(0, 1)))

    def _noise(self, reach: float) -> dict[str, float]:
        """From 0 to 1, and alike within `reach` hexes."""
        knots: dict[tuple[int, int], float] = {}

        def knot(x: int, y: int) -> float:
            return knots[x, y] if (x, y) in knots else knots.setdefault((x, y), self._any(0, 1))

        def at(point: Point) -> float:
            (x, across), (y, down) = (divmod(each / HEIGHT / reach, 1) for each in point)
            upper, lower = (
                knot(int(x), row) * (1 - across) + knot(int(x) + 1, row) * across
                for row in (int(y), int(y) + 1)
            )
            return upper * (1 - down) + lower * down

        return {key: at(middle(key)) for key in self._ground}

    def _flood(self) -> None:
        grid, shape = self._grid, self._shape_of_the_sea()
        (left, top), (right, bottom) = middle(grid.ids[0]), middle(grid.ids[-1])
        broad, fine = self._noise(3.5 * self._scale**0.4), self._noise(1.6 * self._scale**0.2)

        def depth(key: str) -> float:
            x, y = middle(key)
            point = 2 * (x - left) / (right - left) - 1, 2 * (y - top) / (bottom - top) - 1
            return shape(point) + 0.5 * broad[key] + 0.4 * fine[key] / pow(self._scale, 0.15)

        deepest = sorted(grid.ids, key=depth, reverse=True)[: max(2, self._share(SEA))]
        for mass in grid.masses(deepest):
            self._paint(mass, SEA if any(map(grid.is_edge, mass)) else LAKE)
        if not self._all(SEA):
            self._paint(deepest, SEA)
        offshore = [key for key in self._all(SEA) if not grid.is_edge(key)]
        for key in self._draws.shuffled(offshore)[: self._times(3.5)]:
            if all(self._ground[each] == SEA for each in grid.neighbours[key]):
                self._ground[key] = self._draws.pick(["coast", "forest", "hills"])

    def _shape_of_the_sea(self) -> Callable[[Point], float]:
        """The depth at a point of the map, whose sides run from -1 to 1."""
        east, south = self._draws.pick([(1, 0), (-1, 0), (0, 1), (0, -1)])
        slant, mouth, bend = self._any(-0.8, 0.8), self._any(-0.45, 0.45), self._any(-0.5, 0.5)

        def shore(out: float, along: float) -> float:
            return out + slant * along

        def fjord(out: float, along: float) -> float:
            winding = mouth + bend * (out - 1) / 1.5 + slant * (abs(out - 0.2) - 0.5) * 0.7
            return max(out - 0.1, 0.8 + 0.62 * out - 3.2 * abs(along - winding))

        def bay(out: float, along: float) -> float:
            return 0.3 * out - 1.3 * dist((out, 1.1 * along), (0.9, mouth))

        def cape(out: float, along: float) -> float:
            return 1.3 * dist((out / 1.6, along), (-0.55, mouth / 2))

        def neck(out: float, along: float) -> float:
            return 1.2 * abs(out + slant * along + 0.15)

        shape = self._draws.pick([shore, fjord, bay, cape, neck])
        return lambda at: shape(at[0] * east + at[1] * south, at[0] * south - at[1] * east)

    def _ranges(self, inland: Mapping[str, int]) -> None:
        grid, count = self._grid, self._times(1.2)
        length = max(2, self._share("mountains") // count)
        for _ in range(count):
            apart = grid.steps(self._all("mountains"))
            start = max(
                self._sample(self._all("plains")),
                key=lambda it: min(inland[it], 4) + min(apart.get(it, 0), 6) - 4 * grid.is_edge(it),
            )
            self._paint(self._ridge(start, length, inland), "mountains")
        rough, peaks = self._noise(1.8), self._all("mountains")
        for peak in peaks:
            foot = [each for each in grid.neighbours[peak] if self._ground[each] in ("plains", "hills")]
            self._paint(sorted(foot, key=rough.__getitem__)[: (len(foot) + 1) // 2], "hills")
        apart = grid.steps(peaks)
        more = self._share("hills") - len(self._all("hills"))
        if more > 1:
            self._spread("hills", 0.8, lambda key: 0.5 * min(apart[key], 4) + 0.5 * min(inland[key], 2), more)

    def _sample(self, hexes: list[str]) -> list[str]:
        """The best of these is good, but not the same every time."""
        return [self._draws.pick(hexes) for _ in range(12)] if hexes else []

    def _ridge(self, start: str, length: int, inland: Mapping[str, int]) -> list[str]:
        """It grows at both ends, and as straight as it can, and then it thickens."""
        ridge, neighbours = [start], self._grid.neighbours

        def free(hexes: Iterable[str]) -> list[str]:
            keys = (key for key in hexes if key not in ridge)
            return [key for key in keys if self._ground[key] == "plains" and inland[key] > 1]

        for _ in range(length):
            ridge.reverse()
            ahead = [it for it in free(neighbours[ridge[-1]]) if not set(neighbours[it]) & set(ridge[:-1])]
            if ahead and len(ridge) < 0.75 * length:
                far = {
                    key: dist(middle(key), middle(ridge[0])) + self._any(0, 1.1) - self._grid.is_edge(key)
                    for key in ahead
                }
                ridge.append(max(far, key=far.__getitem__))
        flanks = free(dict.fromkeys(each for key in ridge[1:-1] for each in neighbours[key]))
        return ridge + self._draws.shuffled(flanks)[: length - len(ridge)]

    def _rivers(self, inland: Mapping[str, int]) -> list[list[str]]:
        """The longest that do not run beside another. One that meets another ends in it."""
        below = self._drainage(inland)
        rivers: list[list[str]] = []
        springs = [key for key in self._all("hills", "mountains") if not self._grid.is_edge(key)]
        courses = [self._course(key, below) for key in springs or self._all("hills", "mountains")]
        lengths = {each[0]: len(each) + self._any(0, 1.5) for each in courses}
        wet, banks, wanted = set[str](), set[str](), self._times(2.6)
        for course in sorted(courses, key=lambda each: -lengths[each[0]]):
            course = course[: next((nth + 1 for nth, key in enumerate(course) if key in wet), None)]
            levels = [_LEVELS.get(self._ground[key], 0) for key in course]
            is_apart = len(course) > 3 - (not rivers) and banks.isdisjoint(course[: max(2, len(course) - 3)])
            if is_apart and len(rivers) < wanted and all(a >= b for a, b in pairwise(levels)):
                rivers.append(course)
                wet.update(course[:-1])
                banks.update(each for key in course[:-1] for each in (key, *self._grid.neighbours[key]))
        return rivers

    def _drainage(self, inland: Mapping[str, int]) -> dict[str, str]:
        """Where each hex's water goes: the sea rises, and reaches it from there."""
        grid, rough, far = self._grid, self._noise(1.3), max(inland.values())
        height = {
            key: 2 * _LEVELS.get(each, 0) + 0.7 * inland[key] / far + 0.5 * rough[key] + grid.is_edge(key) / 2
            for key, each in self._ground.items()
        }
        below = {key: key for key in self._all(SEA)}
        waiting = sorted((height[key] - 9, key) for key in below)
        while waiting:
            _, here = heappop(waiting)
            for each in grid.neighbours[here]:
                if each not in below:
                    below[each] = here
                    heappush(waiting, (height[each], each))
        return below

    def _course(self, spring: str, below: Mapping[str, str]) -> list[str]:
        course = [spring]
        while self._ground[course[-1]] != SEA:
            course.append(below[course[-1]])
        return course

    def _lakes(self, rivers: list[list[str]]) -> None:
        """With land all round, so that none cuts a place off."""

        def may_flood(key: str, but: str = "") -> bool:
            shores = (self._ground[each] for each in self._grid.neighbours[key] if each != but)
            is_low = self._ground[key] == "plains" and not self._grid.is_edge(key)
            return is_low and set(WATERS).isdisjoint(shores)

        left = self._share(LAKE) - len(self._all(LAKE))
        dry = self._sample(self._all("plains"))
        for key in [*self._draws.shuffled([key for river in rivers for key in river[2:]]), *dry]:
            if left > 0 and may_flood(key):
                self._ground[key] = LAKE
                more = [
                    each for each in self._draws.shuffled(self._grid.neighbours[key]) if may_flood(each, key)
                ]
                self._paint(more[: left > 1], LAKE)
                left -= 2

    def _spread(self, landscape: str, masses: float, suits: Callable[[str], float], size: int = 0) -> None:
        """In a few masses, each from a hex that suits it well."""
        count, rough = self._times(masses), self._noise(1.7)
        size = size or self._share(landscape)
        for _ in range(count):
            near = set(self._all(landscape))
            near |= {each for key in near for each in self._grid.neighbours[key]}
            free = [key for key in self._all("plains") if key not in near]
            if seeds := self._sample(free):
                wanted = max(2, round(size / count * self._any(0.7, 1.3)))
                mass = self._grown(
                    max(seeds, key=suits), wanted, set(free), lambda it: suits(it) + 2 * rough[it]
                )
                self._paint(mass if len(mass) > 1 else (), landscape)

    def _grown(self, seed: str, size: int, free: Collection[str], suits: Callable[[str], float]) -> list[str]:
        mass: list[str] = []
        waiting, reached = [(0.0, seed)], {seed}
        while waiting and len(mass) < size:
            mass.append(heappop(waiting)[1])
            for each in self._grid.neighbours[mass[-1]]:
                if each in free and each not in reached:
                    reached.add(each)
                    heappush(waiting, (0.45 * dist(middle(each), middle(seed)) - suits(each), each))
        return mass
