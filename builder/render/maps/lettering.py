"""Names on a map: how wide they are, and where each can stand clear of all others."""

from cmath import rect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from math import ceil, floor, radians
from typing import NamedTuple

from builder.base.bundled import bundled
from builder.engine.regions.grid import Point
from builder.render.maps.sheet import Cell, Sheet, cells_in

LEADING = 1.02

_AIR = 0.45
# Between two names on a line, so that they are not read as one.
_GAP = 3
_WIDEST = 46
_MOST_NAMES = 256
_UNKNOWN_LETTER = 1.1


class Face(NamedTuple):
    """`font` is a bundled file's name, and `spacing` is added after each letter."""

    font: str
    size: float
    spacing: float = 0

    @property
    def family(self) -> str:
        return self.font.partition("-")[0].replace("AlegreyaSans", "Alegreya Sans")

    def width(self, text: str) -> float:
        return _width(self, text)

    def cut(self, text: str, most: float) -> str:
        if self.width(text) <= most:
            return text
        fitting = (text[:end].rstrip() + "…" for end in range(min(len(text), int(most)), 0, -1))
        return next((each for each in fitting if self.width(each) <= most), "…")


@lru_cache(_MOST_NAMES)
def _width(face: Face, text: str) -> float:
    """A name is tried in hundreds of places."""
    widths = _widths(face.font)
    return sum(face.size * widths.get(ord(each), _UNKNOWN_LETTER) + face.spacing for each in text)


@cache
def _widths(font: str) -> dict[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(bundled("templates") / "fonts" / f"{font}.ttf", lazy=True) as file:
        metrics, em = file["hmtx"], file["head"].unitsPerEm
        return {letter: metrics[glyph][0] / em for letter, glyph in file.getBestCmap().items()}


class Label(NamedTuple):
    """`at` is its middle. One that `crosses` a line is printed with a rim."""

    lines: Sequence[str]
    face: Face
    at: Point = (0, 0)
    angle: float = 0
    crosses: bool = False
    is_wet: bool = False

    @property
    def width(self) -> float:
        return max(map(self.face.width, self.lines))

    @property
    def height(self) -> float:
        return self.face.size * LEADING * len(self.lines)

    @property
    def rows(self) -> list[tuple[str, float, float]]:
        """Each line, and where it begins, from the middle."""
        size, top = self.face.size, -self.height / 2
        return [
            (each, round(-self.face.width(each) / 2, 2), round(top + size * (LEADING * nth + 0.78), 2))
            for nth, each in enumerate(self.lines)
        ]

    @property
    def corners(self) -> list[Point]:
        across, down = self.width / 2, self.height / 2
        points = self._turned((-across, across), (-down,)) + self._turned((across, -across), (down,))
        return [(each.real, each.imag) for each in points]

    def cells(self) -> set[Cell]:
        (x, y), across, down = self.at, self.width / 2 + _AIR, self.height / 2 + _AIR / 3
        if not self.angle:
            return set(cells_in(x - across, y - down, x + across, y + down))
        points = self._turned(_steps(across + 0.3), _steps(down + 0.3))
        return {(floor(each.real), floor(each.imag)) for each in points}

    def _turned(self, across: Sequence[float], down: Sequence[float]) -> list[complex]:
        """A grid of points round its middle."""
        middle, turn = complex(*self.at), rect(1, radians(self.angle))
        return [middle + complex(x, y) * turn for x in across for y in down]


def _steps(reach: float) -> list[float]:
    count = ceil(reach / 0.6)
    return [reach * nth / count for nth in range(-count, count + 1)]


def shapes(name: str, face: Face) -> list[Label]:
    """On one line if it is short, and on two if it has the words for it. The better comes first."""
    words = name.split()
    ways = [[" ".join(words)]]
    if len(words) > 1:
        splits = ([" ".join(words[:nth]), " ".join(words[nth:])] for nth in range(1, len(words)))
        ways.append(min(splits, key=lambda lines: max(map(face.width, lines))))
    if face.width(ways[0][0]) > 7.5 * face.size:
        ways = ways[::-1][: 1 + (face.width(ways[0][0]) <= _WIDEST)]
    most = max(_WIDEST, 13 * face.size)
    return [Label([face.cut(each, most) for each in lines], face) for lines in ways]


def beside(name: str, face: Face, at: Point, reach: float) -> Iterator[tuple[float, Label]]:
    """Round a sign, each with how ill it stands. Below is best."""
    ways = (
        (0, 1),
        (0.35, 1),
        (-0.35, 1),
        (1, 0.1),
        (-1, 0.1),
        (0.8, 1),
        (-0.8, 1),
        (0, -1),
        (0.8, -1),
        (-0.8, -1),
    )
    for second, label in enumerate(shapes(name, face)):
        for further in (0, 1.5, 4):
            across, down = label.width / 2 + reach + 1.5 + further, label.height / 2 + reach + 0.9 + further
            for nth, (x, y) in enumerate(ways):
                yield (
                    1.2 * nth + 2 * second + 14 * further,
                    label._replace(at=(at[0] + x * across, at[1] + y * down)),
                )


class Lettering:
    """Nothing may stand on a `taken` cell. A name would rather not cover those of the `costs`."""

    def __init__(self, sheet: Sheet, wet: set[Cell], lines: set[Cell]) -> None:
        self._sheet, self._wet, self._lines = sheet, wet, lines
        self.taken: set[Cell] = set()
        self._beside: set[Cell] = set()
        self.costs: list[tuple[set[Cell], float]] = [(lines, 0.7), (self._beside, 5)]
        self.labels: list[Label] = []

    def place(
        self,
        choices: Iterable[tuple[float, Label]],
        worst: float,
        also: Callable[[set[Cell]], float] = lambda _: 0,
    ) -> None:
        """The best of the choices, if any is free and costs less than the `worst`."""
        best = None
        for cost, label in sorted(choices, key=lambda each: each[0]):
            if cost >= worst:
                break
            if all(self._sheet.holds(it, 1) for it in label.corners) and self.taken.isdisjoint(
                cells := label.cells()
            ):
                cost += sum(len(cells & each) * price for each, price in self.costs) + also(cells)
                if cost < worst:
                    best, worst = (label, cells), cost
        if best:
            label, cells = best
            self.taken |= cells
            self._beside |= {(x + way, y) for x, y in cells for way in (-_GAP, _GAP)}
            wet = len(cells & self._wet)
            crosses = wet > 0 or not self._lines.isdisjoint(cells)
            self.labels.append(label._replace(crosses=crosses, is_wet=2 * wet > len(cells)))
