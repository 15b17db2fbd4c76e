"""A whole region, from its answers."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from builder.engine.filling import roll_row
from builder.engine.models.regions import Regions
from builder.engine.models.world import REGION_NAMES, World
from builder.engine.parameters import CALLED, Parameter
from builder.engine.personality import read_name
from builder.engine.reading import flag, own_text, word
from builder.engine.regions.feuds import POWERS, SEAT, settle_feud
from builder.engine.regions.geography import LAND, Geography, settle_geography
from builder.engine.regions.land import SEA
from builder.engine.regions.places import NOTE, Ladder, Settling, walks_of
from builder.engine.regions.region import (
    KNOWN,
    LANDMARK,
    MAPPED,
    SITE,
    TERRAINS,
    TOWN,
    UNKNOWN,
    Hex,
    Lair,
    Region,
)
from builder.engine.regions.roads import lay_roads
from builder.engine.regions.rumours import spread_rumours
from builder.engine.regions.siting import Siting
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)

PARTY, TERRAIN, SEEN = "party", "terrain", "seen"


@dataclass(frozen=True)
class RegionRules(Generic[W]):
    """What a game tells the region builder. `rank` is the option for how experienced the heroes are."""

    figures: Callable[[W], Regions]
    rank: Parameter
    ladder: Callable[[W, Walk], Ladder]

    def build(self, world: W, walk: Walk) -> Region:
        rules, ladder = self.figures(world), self.ladder(world, walk)
        name = walk.given(CALLED, read_name, "") or roll_row(
            walk, "name", world.tables[REGION_NAMES["region"]], dealt=True
        )
        land = settle_geography(world, walk, rules)
        walk.follow(*(f"{each}/{SEAT}" for each in POWERS), after=[LAND])
        of_towns, of_sites, of_landmarks = (walks_of(walk, each, land) for each in (TOWN, SITE, LANDMARK))
        if not of_towns:
            walk.stop("towns", "A region needs a settlement to be home.")
        of_seats = [walk.at(f"{each}/{SEAT}") for each in POWERS]
        siting = Siting(land, [*of_towns.values(), *of_sites.values()], [*of_seats, *of_landmarks.values()])
        settling, in_towns = Settling(world, land, siting, {}), list[str]()
        for at in of_towns.values():
            in_towns.append(settling.town_hex(at, in_towns))
        settling.days = land.grid.steps(in_towns[:1], land.dry)
        towns = [
            settling.settlement(key, at, in_towns[nth], nth + 1)
            for nth, (key, at) in enumerate(of_towns.items())
        ]
        roads = lay_roads(land, in_towns)
        on_roads = {key for road in roads for key in road}
        terrains = _terrains(land, in_towns, on_roads)
        sites = list(_sites(settling, of_sites, terrains, ladder, rules))
        feud, powers, seats, leads = settle_feud(settling, walk, towns, sites, on_roads)
        landmarks = [
            settling.landmark(key, at, on_roads) for key, at in of_landmarks.items() if world.landmarks
        ]
        hexes = {key: _hex(world, walk, land, key, terrains, on_roads) for key in land.grid.ids}
        heard = spread_rumours(world, land, towns, [*sites, *landmarks], leads)
        return Region(
            name=name,
            size=str(land.grid),
            home=in_towns[0],
            party=walk.given(PARTY, land.grid.read, None),
            hexes=list(hexes.values()),
            places=[
                *(replace(town, rumours=its_own) for town, its_own in zip(towns, heard, strict=True)),
                *(
                    replace(it, holds=[*it.holds, feud.holds]) if feud and feud.hex == it.hex else it
                    for it in sites
                ),
            ],
            landmarks=[replace(each, hidden=not hexes[each.hex].seen) for each in (*seats, *landmarks)],
            features=land.features,
            rivers=land.rivers,
            roads=roads,
            feud=feud,
            powers=powers,
            id=land.id,
        )


def _terrains(land: Geography, towns: Sequence[str], roads: Collection[str]) -> dict[str, str]:
    """What the heroes know at the start: the roads, the land round home, and where the sea is."""
    neighbours = land.grid.neighbours
    sea = (key for key, each in land.landscapes.items() if each == SEA)
    mapped = (each for town in towns for each in neighbours[town])
    known = (*towns, *roads, *neighbours[towns[0]], *sea)
    return dict.fromkeys(mapped, MAPPED) | dict.fromkeys(known, KNOWN)


def _sites(
    settling: Settling, walks: Mapping[str, Walk], known: Collection[str], ladder: Ladder, rules: Regions
) -> Iterator[Lair]:
    """The further from home, the higher the level. Two in five of the wild ones are hidden."""
    hexes = [settling.site_hex(at, known, not nth) for nth, at in enumerate(walks.values())]
    far = sorted(settling.days.get(key, len(settling.days)) for key in hexes)
    by_distance = sorted(hexes, key=lambda key: settling.days.get(key, len(settling.days)))
    for (key, at), its_hex in zip(walks.items(), hexes, strict=True):
        nth = by_distance.index(its_hex)
        # Those that are equally far off get the middle one's level.
        nearer = far.index(far[nth]) + (far.count(far[nth]) - 1) // 2 * (far[nth] > far[0])
        level = min(ladder.first + nearer * rules.levels // len(far), len(ladder.names))
        hides = its_hex not in known and nth % 5 in (1, 3)
        yield settling.lair(key, at, its_hex, level, hides, ladder, rules)


def _hex(
    world: World, walk: Walk, land: Geography, key: str, terrains: Mapping[str, str], roads: Collection[str]
) -> Hex:
    at, landscape = walk.at(f"hex-{key}"), land.landscapes[key]
    terrain = at.given(TERRAIN, word("terrain", *TERRAINS), None) or terrains.get(key, UNKNOWN)
    entry = world.landscapes.get(landscape)
    return Hex(
        key,
        landscape,
        terrain,
        land.grid.neighbours[key],
        seen=at.given(SEEN, flag, False) or terrain != UNKNOWN,
        road=key in roads,
        river=key in land.on_rivers,
        note=at.given(NOTE, own_text, ""),
        ground=(entry and entry.drawn_as) or landscape,
    )
