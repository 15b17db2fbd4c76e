"""A region, or a window of it, as all that its template must draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import NamedTuple

from builder.engine.regions.grid import HEIGHT, Point, place_of
from builder.engine.regions.region import LANDMARK, SITE, TOWN, Feature, Hex, Place, Region
from builder.render.maps import lines, naming, symbols
from builder.render.maps.curves import along, number, path, through
from builder.render.maps.lettering import Face, Label, Lettering
from builder.render.maps.sheet import SIDE, Cell, Sheet, Window, cells_in, cells_near
from builder.render.maps.signs import SIGNS, Part

NUMBERED_FROM = 7
"""The least side at which a hex has room for its number."""

_SIZES = {TOWN: 1.05, SITE: 0.85, LANDMARK: 0.66}
_BADGES = (
    (0, 0),
    (0, 0.3),
    (0, -0.25),
    (-0.75, 0),
    (0.75, 0),
    (-0.6, -0.6),
    (0.6, -0.6),
    (0, 0.6),
    (0, -0.7),
)
_COMPASS = 10
_SITES_NAMED_FROM = 4.5


class Look(NamedTuple):
    """A game's: its `trees` are oak or spruce, and the others are the fonts of its title and its lands."""

    trees: str
    title: str
    lands: str


class Marker(NamedTuple):
    place: Place
    at: Point
    size: float

    @property
    def parts(self) -> Sequence[Part]:
        return SIGNS[self.place.sign]

    @property
    def reach(self) -> float:
        """How far down it goes. A hidden site has a ring."""
        return self.size * (5.2 if self.place.is_hidden_site else 3.3)

    def cells(self) -> list[Cell]:
        (x, y), wide = self.at, max(self.reach, self.size * (5.2 if self.place.kind == TOWN else 4.2))
        return cells_in(x - wide, y - max(self.reach, 4.2 * self.size), x + wide, y + self.reach - 0.4)


@dataclass(frozen=True)
class Chart:
    """Texts are SVG paths. `numbers` has each hex that has room for its own, and `days` mark the `route`."""

    sheet: Sheet
    land: str
    grid: str
    rivers: str
    roads: str
    layers: Sequence[symbols.Drawing]
    markers: Sequence[Marker]
    labels: Sequence[Label]
    numbers: Sequence[tuple[Hex, Point]]
    compass: Point | None
    party: Point | None
    route: str
    days: Sequence[Label]
    face: Face

    def with_route(self, route: Sequence[str]) -> "Chart":
        """Laid over it, so that no name moves."""
        taken = {cell for each in self.markers for cell in each.cells()}
        taken.update(cell for each in self.labels for cell in each.cells())
        days = list(_days(self.sheet, taken, route, self.face))
        return replace(self, route=path([_line(self.sheet, route)]), days=days)

    def outline(self, key: str) -> str:
        return path([self.sheet.outline(key)], closed=True)

    @property
    def clearings(self) -> str:
        """Under the names, where no hex line should run."""
        return path((each.corners for each in self.labels if not each.is_wet), closed=True)

    @property
    def under_numbers(self) -> str:
        return "".join(f"M{number(x - 2)} {number(y)}h4" for each, (x, y) in self.numbers if each.ground)


def draw(region: Region, window: Window, side: float, look: Look, route: Sequence[str] = ()) -> Chart:
    """`route` is where a journey starts, and then each day's hex."""
    sheet = Sheet(region, window, side)
    shores = lines.shores(sheet)
    wet = lines.wet_cells(sheet, shores)
    rivers = [
        (it, lines.course(sheet, it)) for it in region.rivers if not sheet.hexes.keys().isdisjoint(it.hexes)
    ]
    banks = [each for _, line in rivers for each in lines.banks(sheet, line, wet)]
    roads = [each for road in region.roads for each in lines.track(sheet, road)]
    inked = cells_near(
        (it for line in (*shores, *banks, *roads) for it in along(line, 0.8) if sheet.holds(it)), 0.2
    )

    lettering, markers = Lettering(sheet, wet, inked), list(_markers(sheet))
    lettering.costs.append((cells_near(along(_line(sheet, route), 0.8), 1), 1))
    lettering.taken.update(cell for each in markers for cell in each.cells())
    party = _party(sheet, lettering)
    face = Face(look.title, 3.4)
    days = list(_days(sheet, lettering.taken, route, face))
    numbers = {key: _number_at(sheet, key, wet) for key, it in sheet.hexes.items() if not it.is_water}
    numbers = numbers if side >= NUMBERED_FROM else {}
    covers = {key: _under_a_number(at) for key, at in numbers.items()}
    lettering.taken.update(cell for each in markers for cell in covers.get(each.place.hex, ()))
    lettering.costs.append(({cell for cells in covers.values() for cell in cells}, 1.1))
    lettering.costs.append(
        ({cell for each in symbols.peaks(sheet) for cell in symbols.cells_of_peak(*each)}, 0.6)
    )
    if not sheet.is_all_seen:
        seen = (sheet.middle(key) for key, it in sheet.hexes.items() if it.ground and not it.is_water)
        lettering.costs.append((cells_near(seen, 0.75 * side), 0.08))
    _name_all(lettering, sheet, markers, rivers, wet, look)
    compass = _compass(sheet, lettering, wet)

    named = {cell for each in lettering.labels for cell in each.cells()}
    named.update(cell for each in days for cell in each.cells())
    clear = named | {cell for each in markers for cell in each.cells()}
    shown = dict(_numbers(sheet, numbers, clear, named))
    numbered = {cell for at in shown.values() for cell in _under_a_number(at)}
    clear |= cells_near(filter(None, [compass]), _COMPASS)
    return Chart(
        sheet,
        land=path(shores, closed=True),
        grid=path(_edges(sheet)),
        rivers=path(banks, closed=True),
        roads=path(roads),
        layers=symbols.strewn(sheet, look.trees, clear, wet, inked | numbered),
        markers=markers,
        labels=lettering.labels,
        numbers=[(sheet.hexes[key], at) for key, at in shown.items()],
        compass=compass,
        party=party,
        route=path([_line(sheet, route)]),
        face=face,
        days=days,
    )


def _markers(sheet: Sheet) -> Iterator[Marker]:
    """A small scale has no room for landmarks."""
    scale = symbols.size_on(sheet)
    for place in (*sheet.region.places, *sheet.region.landmarks):
        if place.hex in sheet.hexes and (place.kind != LANDMARK or sheet.side >= NUMBERED_FROM):
            x, y = sheet.middle(place.hex)
            yield Marker(place, (x, y + 0.6 * scale * (place.kind == TOWN)), _SIZES[place.kind] * scale)


def _name_all(
    lettering: Lettering,
    sheet: Sheet,
    markers: Sequence[Marker],
    rivers: Sequence[tuple[Feature, list[Point]]],
    wet: set[Cell],
    look: Look,
) -> None:
    """On a small scale, only the towns and what is large."""
    for marker in (each for each in markers if each.place.kind == TOWN or sheet.side > _SITES_NAMED_FROM):
        naming.name_place(lettering, marker.place, marker.at, marker.reach)
    least = 0 if sheet.side >= NUMBERED_FROM else 1.6 * (SIDE / sheet.side) ** 2
    for feature in (each for each in sheet.region.features if len(each.hexes) > least):
        naming.name_feature(lettering, sheet, feature, wet, look.lands)
    for name in dict.fromkeys(river.name for river, _ in rivers if river.name and len(river.hexes) > least):
        river, line = max((each for each in rivers if each[0].name == name), key=lambda each: len(each[1]))
        naming.name_river(lettering, river, [it for it in line if sheet.hex_at(it).landscape], wet)


def _edges(sheet: Sheet) -> Iterator[list[Point]]:
    """Each once."""
    columns, rows = sheet.window
    for key in sheet.hexes:
        outline = sheet.outline(key)
        column, row = place_of(key)
        is_outer = column in (columns[0], columns[-1]) or row == rows[-1]
        yield [outline[-1], *outline] if is_outer else [outline[-1], *outline[:3]]


def _number_at(sheet: Sheet, key: str, wet: set[Cell]) -> Point:
    """At the top of the hex, or as near it as the shore allows."""
    x, y = sheet.middle(key)
    top = y - sheet.side * HEIGHT / 2 + 2
    lower = (top + step for step in range(1 if key in sheet.region.by_hex else 7))
    y = next((it for it in lower if wet.isdisjoint(cells_in(x - 3.5, it - 1.8, x + 4, it + 1))), top)
    return round(x, 2), round(y, 2)


def _under_a_number(at: Point) -> list[Cell]:
    return cells_in(at[0] - 3.2, at[1] - 0.9, at[0] + 3.2, at[1] + 0.9)


def _numbers(
    sheet: Sheet, usual: dict[str, Point], taken: set[Cell], named: set[Cell]
) -> Iterator[tuple[str, Point]]:
    """One that a name covers moves down in its hex."""
    for key, (x, y) in usual.items():
        if named.isdisjoint(_under_a_number((x, y))):
            yield key, (x, y)
            continue
        lowest = sheet.middle(key)[1] + sheet.side * HEIGHT / 2 - 1.6
        lower = ((x, round(y + step, 2)) for step in range(1, int(lowest - y) + 1))
        if at := next((it for it in lower if taken.isdisjoint(_under_a_number(it))), None):
            yield key, at


def _party(sheet: Sheet, lettering: Lettering) -> Point | None:
    """Where its flag is planted."""
    if sheet.region.party not in sheet.hexes:
        return None
    x, y = sheet.middle(sheet.region.party)
    x, y = x + sheet.side / SIDE * 5.6 * (sheet.region.party in sheet.region.by_hex), y + 2.5
    lettering.taken.update(cells_in(x - 1, y - 8, x + 5, y))
    return round(x, 2), round(y, 2)


def _line(sheet: Sheet, route: Sequence[str]) -> list[Point]:
    return through(list(map(sheet.middle, route)), 6) if route else []


def _days(sheet: Sheet, taken: set[Cell], route: Sequence[str], face: Face) -> Iterator[Label]:
    """On a small scale, only as many as there is room for."""
    for key in dict.fromkeys(route[1:]):
        days = ", ".join(str(day) for day, each in enumerate(route) if day and each == key)
        label, (x, y) = Label([face.cut(days, 14)], face), sheet.middle(key)
        for across, down in _BADGES:
            at = x + across * sheet.side, y + down * sheet.side
            cells = cells_in(
                at[0] - label.width / 2 - 0.6, at[1] - 1.6, at[0] + label.width / 2 + 0.6, at[1] + 1.6
            )
            if taken.isdisjoint(cells) and sheet.holds(at, 3):
                taken.update(cells)
                yield label._replace(at=at)
                break


def _compass(sheet: Sheet, lettering: Lettering, wet: set[Cell]) -> Point | None:
    """In open sea, and as near a corner as it can be."""
    heart = sheet.width / 2, sheet.height / 2
    spots = [(x, y) for x, y in wet if x % 4 == y % 4 == 0 and sheet.holds((x, y), _COMPASS + 3)]
    for x, y in sorted(spots, key=lambda each: (-dist(each, heart), each)):
        rim = [
            (x + across * _COMPASS, y + down * (_COMPASS + 2)) for across in (-1, 0, 1) for down in (-1, 0, 1)
        ]
        if wet.issuperset(rim):
            cells = cells_near([(x, y - 1)], _COMPASS + 1)
            if wet.issuperset(cells) and lettering.taken.isdisjoint(cells):
                return x, y
    return None
