"""A region's land as the save has it, with the game master's own paint, and the names of its parts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import isqrt, prod

from builder.base.errors import InputError
from builder.base.names import slug, unknown
from builder.content.fields import plain, spellings
from builder.content.model import look_up
from builder.dice.draws import Draws
from builder.engine.answers import fingerprint
from builder.engine.filling import roll_row
from builder.engine.models.regions import Regions
from builder.engine.models.world import REGION_NAMES, World
from builder.engine.reading import BadPartError, mapping
from builder.engine.regions.grid import Grid, as_hex, grid_of, place_of, read_size
from builder.engine.regions.land import LAKE, SEA, WATERS, raise_land
from builder.engine.regions.region import Feature
from builder.engine.walk import Walk

LAND, SIZE = "land", "size"

_RIVER, _RIVERS = "river", "rivers"
_USUAL_SIZE = "12x10"
# The fewest hexes that are worth a name.
_LEAST = {SEA: 4, LAKE: 1, "mountains": 2, "forest": 5, "marsh": 3, "hills": 4, "plains": 5, _RIVER: 4}


@dataclass(frozen=True)
class Geography:
    """`dry` are the hexes that can be walked, and the `mainland` the most of them that hang together."""

    id: str
    grid: Grid
    landscapes: Mapping[str, str]
    rivers: Sequence[Feature]
    features: Sequence[Feature]
    dry: Collection[str]
    mainland: Sequence[str]
    on_rivers: Collection[str]

    def is_by_water(self, key: str) -> bool:
        return any(self.landscapes[each] in WATERS for each in self.grid.neighbours[key])


def settle_geography(world: World, walk: Walk, rules: Regions) -> Geography:
    if walk.recall(SIZE) is None:
        grid = grid_of(walk.given(SIZE, read_size, _USUAL_SIZE))
    else:
        grid = grid_of(walk.required(SIZE, read_size, ""))
    stored = walk.answer(
        LAND, lambda raw: _read_land(world, grid, raw), lambda draws: _written(world, grid, draws, rules)
    )
    raised = {key: each for each, keys in stored.items() if each != _RIVERS for key in keys.split()}
    landscapes = {key: _paint(world, walk, f"hex-{key}") or raised[key] for key in grid.ids}
    dry = dict.fromkeys(key for key, each in landscapes.items() if each not in WATERS)
    if not dry:
        walk.stop(LAND, "A region needs some dry land.")
    walk.follow("names", "id", after=[LAND])
    key = walk.answer("id", plain, lambda _: fingerprint(LAND, stored))
    naming = _Naming(world, walk.at("names"), grid)
    features = list(_features(grid, raised, landscapes, naming))
    rivers = list(_rivers(grid, stored.get(_RIVERS, ""), landscapes, naming))
    on_rivers = {key for each in rivers for key in each.hexes if key in dry}
    return Geography(key, grid, landscapes, rivers, features, dry, grid.masses(dry)[0], on_rivers)


def _paint(world: World, walk: Walk, address: str) -> str:
    """`hex-0505: marsh` is short for it."""
    read = partial(read_landscape, world)
    if isinstance(walk.recall(address), str):
        return walk.given(address, lambda raw: {"landscape": read(raw)}, {"landscape": ""})["landscape"]
    return walk.given(f"{address}/landscape", read, "")


def paints(world: World) -> dict[str, str]:
    """The names of all that a hex can be, by their ids."""
    own = {key: each.name for key, each in world.landscapes.items() if not each.underground}
    return own | {key: world.say(key) for key in WATERS}


def read_landscape(world: World, raw: object) -> str:
    names, entry = paints(world), look_up(plain(raw), world.landscapes.values())
    if entry and entry.id in names:
        return entry.id
    for key in WATERS:
        if slug(plain(raw)) in (key, *map(slug, spellings(names[key]))):
            return key
    raise InputError(
        unknown("landscape", raw, names, [it for each in names.values() for it in spellings(each)])
    )


def _written(world: World, grid: Grid, draws: Draws, rules: Regions) -> dict[str, str]:
    """Each landscape's hexes, and the rivers with commas between them."""
    land, known, hexes = raise_land(grid, draws, rules), paints(world), dict[str, list[str]]()
    for key, landscape in land.landscapes.items():
        # A pack may have removed it.
        hexes.setdefault(landscape if landscape in known else next(iter(known)), []).append(key)
    rivers = {_RIVERS: ", ".join(map(" ".join, land.rivers))} if land.rivers else {}
    return {landscape: " ".join(keys) for landscape, keys in hexes.items()} | rivers


def _read_land(world: World, grid: Grid, raw: object) -> dict[str, str]:
    stored, painted = {}, []
    listed = {key for each in mapping(raw).values() for key in str(each).replace(",", " ").split()}
    if (
        listed
        and grid.ids[-1] != (last := max(listed))
        and as_hex(last)
        and len(listed) == prod(place_of(last))
    ):
        raise InputError("The land was made for another size.")
    for name, text in mapping(raw).items():
        try:
            rows = [list(map(grid.read, each.split())) for each in plain(text or "").split(",")]
            if name == _RIVERS:
                _refuse_leaps(grid, rows)
                stored[name] = ", ".join(map(" ".join, filter(None, rows)))
            else:
                keys, landscape = [key for row in rows for key in row], read_landscape(world, name)
                stored[landscape] = " ".join([*stored.get(landscape, "").split(), *keys])
                painted += keys
        except InputError as error:
            raise BadPartError(name, str(error)) from None
    if sorted(painted) != grid.ids:
        wrong = next(key for key in grid.ids if painted.count(key) != 1)
        raise InputError(f"Hex {wrong} must have exactly one landscape.")
    return stored


def _refuse_leaps(grid: Grid, rivers: Sequence[Sequence[str]]) -> None:
    for here, there in (pair for river in rivers for pair in pairwise(river)):
        if there not in grid.neighbours[here]:
            raise InputError(f"Hex {there} is no neighbour of {here}.")


class _Naming:
    """The largest of each kind get names, and no two the same."""

    def __init__(self, world: World, walk: Walk, grid: Grid) -> None:
        self._world, self._walk = world, walk
        self._most = max(2, isqrt(len(grid.ids)) // 4)

    def name(self, kind: str, nth: int, size: int) -> str:
        table, walk = self._world.tables[REGION_NAMES[kind]], self._walk
        most = self._most if kind not in ("hills", "plains") else self._most // 2
        if walk.recall(f"{kind}-{nth}") is None and (nth > most + (kind == "forest") or size < _LEAST[kind]):
            return ""
        others = (walk.recall(f"{kind}-{each}") for each in range(nth + 1, self._most + 2))
        taken = [*walk.everywhere(*(f"{kind}-{each}" for each in range(1, nth))), *others]
        return roll_row(walk, f"{kind}-{nth}", table, {f"{table.id}/{key}" for key in taken})


def _features(
    grid: Grid, raised: Mapping[str, str], landscapes: Mapping[str, str], naming: _Naming
) -> Iterator[Feature]:
    """They are numbered as the dice left them, so that paint does not move a name."""
    for kind in (each for each in _LEAST if each != _RIVER):
        painted = {key for key, each in landscapes.items() if each == kind and raised[key] != kind}
        for nth, mass in enumerate(grid.masses(key for key in grid.ids if raised[key] == kind), 1):
            left = [key for key in mass if landscapes[key] == kind]
            if (name := naming.name(kind, nth, len(mass))) and left:
                hexes = sorted(grid.steps(left, painted))
                painted -= set(hexes)
                yield Feature(f"{kind}-{nth}", kind, name, hexes)


def _rivers(grid: Grid, stored: str, landscapes: Mapping[str, str], naming: _Naming) -> Iterator[Feature]:
    """One ends where a sea has been painted over it, and runs on where its mouth has become land."""
    wet = {key for key, each in landscapes.items() if each in WATERS}
    for nth, course in enumerate(filter(None, map(str.split, stored.split(","))), 1):
        name = naming.name(_RIVER, nth, len(course))
        course = course[: next((it + 1 for it, key in enumerate(course) if landscapes[key] == SEA), None)]
        if course[-1] not in wet:
            course += _run_on(grid, course, wet)
        if course[-1] in wet and not wet.issuperset(course):
            wet.update(course)
            yield Feature(f"{_RIVER}-{nth}", _RIVER, name, course)


def _run_on(grid: Grid, course: Sequence[str], wet: Collection[str]) -> list[str]:
    return grid.cheapest(course[-1], wet, lambda _, there: None if there in course else 1)[1:]
