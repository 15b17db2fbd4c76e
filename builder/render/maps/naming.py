"""Which names a map has, in which type, and where each would like to stand."""

from cmath import phase
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import degrees, dist, inf

from builder.engine.regions.grid import Point
from builder.engine.regions.region import LANDMARK, SITE, TOWN, Feature, Place
from builder.render.maps.lettering import Face, Label, Lettering, beside, shapes
from builder.render.maps.sheet import Cell, Sheet

SMALL = 3.1
"""8 pt, as a map of the usual size is printed."""

_PLACES = {
    TOWN: Face("Alegreya-Bold", 4.5),
    SITE: Face("AlegreyaSans-Bold", 3.3),
    LANDMARK: Face("AlegreyaSans-Italic", SMALL),
}
_SEA, _WATER = Face("Alegreya-Italic", 5.2, 0.9), Face("Alegreya-Italic", 3.5)
_STEEPEST = 50
_TRIED = 9
_MOST_ASTRAY = 0.45
_SEEN_FOR_A_NAME = 4


def name_place(lettering: Lettering, place: Place, at: Point, reach: float) -> None:
    """Only a landmark does without its name rather than cover a river or a number."""
    choices = beside(place.name, _PLACES[place.kind], at, reach)
    lettering.place(choices, 40 if place.kind == LANDMARK else inf)


def name_feature(lettering: Lettering, sheet: Sheet, feature: Feature, wet: set[Cell], font: str) -> None:
    hexes = [sheet.middle(key) for key in feature.hexes if key in sheet.hexes]
    if not hexes or (len(hexes) < 2 < len(feature.hexes)):
        return
    is_water = feature.kind in ("sea", "lake")
    # On the players' map, the name would hide the little of it that they have seen.
    if not (is_water or sheet.is_all_seen) and len(hexes) < _SEEN_FOR_A_NAME:
        return
    face = _SEA if feature.kind == "sea" else _WATER if is_water else Face(font, 3.3, 0.35)
    # Cinzel has small capitals of its own.
    feature = feature if is_water or "Cinzel" in font else replace(feature, name=feature.name.upper())

    def astray(cells: set[Cell]) -> float:
        if is_water:
            return len(cells - wet) * (0.5 if feature.kind == "sea" else 0.05)
        tried = sorted(cells)[::11]
        off = sum(sheet.hex_at(each).id not in feature.hexes for each in tried) / len(tried)
        return inf if off > _MOST_ASTRAY else 0.3 * len(cells & wet) + 40 * off

    lettering.place(_across(feature, face, hexes, sheet.side), 110, astray)


def name_river(lettering: Lettering, river: Feature, line: Sequence[Point], wet: set[Cell]) -> None:
    """Along a straight stretch, and best near its middle."""
    label = Label([_WATER.cut(river.name, 40)], _WATER)

    def choices() -> Iterator[tuple[float, Label]]:
        for first in range(0, len(line), 3):
            last = next(
                (it for it in range(first, len(line)) if dist(line[first], line[it]) > label.width), 0
            )
            if last:
                start, end = sorted((line[first], line[last]))
                ahead = complex(*end) - complex(*start)
                for side in (-2.9, 2.9, -4, 4):
                    at = (complex(*start) + complex(*end)) / 2 + ahead / abs(ahead) * 1j * side
                    angle, off = round(degrees(phase(ahead))), abs((first + last) / len(line) - 1)
                    yield (
                        6 * off + abs(angle) / 15 + 2 * abs(side),
                        label._replace(at=(at.real, at.imag), angle=angle),
                    )

    lettering.place(choices(), 42, lambda cells: len(cells & wet))


def _across(
    feature: Feature, face: Face, hexes: Sequence[Point], side: float
) -> Iterator[tuple[float, Label]]:
    """Near its middle: level, or slanting as it does itself."""
    points = [complex(*each) for each in hexes]
    heart = sum(points) / len(points)
    slant = round(degrees(phase(sum((each - heart) ** 2 for each in points))) / 2)
    angles = {0: 0, slant: 5} if 12 < abs(slant) <= (90 if feature.kind == "sea" else _STEEPEST) else {0: 0}
    nearest = sorted(points, key=lambda each: abs(each - heart))
    tried = [heart, *nearest[: _TRIED * 2 : 1 + (len(points) > _TRIED)]]
    for second, label in enumerate(shapes(feature.name, face)):
        for point in tried:
            for shift in (0, -0.3j, 0.3j, 0.55j, 0.95j, -1.1j, 1.25j, 0.7 + 0.4j, -0.7 + 0.4j):
                at = point + shift * side
                for angle, cost in angles.items():
                    far = abs(at - heart) / side * (1.5 if feature.kind == "sea" else 5)
                    yield far + cost + 3 * second, label._replace(at=(at.real, at.imag), angle=angle)
