"""A whole region, from its answers."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from builder.base.names import shown, slug
from builder.engine.filling import roll_row
from builder.engine.models.regions import Regions
from builder.engine.models.world import REGION_NAMES, World
from builder.engine.parameters import CALLED, NOTE, Parameter
from builder.engine.personality import read_name
from builder.engine.reading import flag, own_text, word
from builder.engine.regions.feuds import POWERS, SEAT, settle_feud
from builder.engine.regions.geography import LAND, Geography, settle_geography
from builder.engine.regions.lairs import Ladder, settle_lairs
from builder.engine.regions.land import SEA
from builder.engine.regions.landmarks import settle_landmark
from builder.engine.regions.places import Survey, walks_of
from builder.engine.regions.region import (
    KNOWN,
    LANDMARK,
    MAPPED,
    SITE,
    TERRAINS,
    TOWN,
    UNKNOWN,
    Hex,
    Place,
    Region,
)
from builder.engine.regions.roads import lay_roads
from builder.engine.regions.rumours import spread_rumours
from builder.engine.regions.settlements import settle_town, town_hex
from builder.engine.regions.siting import Siting
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)

PARTY, AWAY, TERRAIN, SEEN = "party", "away", "terrain", "seen"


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
        in_towns: list[str] = []
        for at in of_towns.values():
            in_towns.append(town_hex(land, siting, at, in_towns))
        survey = Survey(world, land, siting, land.grid.steps(in_towns[:1], land.dry))
        towns = [
            settle_town(survey, key, at, in_towns[nth], nth + 1)
            for nth, (key, at) in enumerate(of_towns.items())
        ]
        roads = lay_roads(land, in_towns)
        on_roads = {key for road in roads for key in road}
        terrains = _terrains(land, in_towns, on_roads)
        sites = list(settle_lairs(survey, of_sites, terrains, ladder, rules))
        feud, powers, seats, leads = settle_feud(survey, walk, towns, sites, on_roads)
        sites = [
            replace(it, holds=[*it.holds, feud.holds]) if feud and feud.hex == it.hex else it for it in sites
        ]
        landmarks = [
            settle_landmark(survey, key, at, on_roads)
            for key, at in of_landmarks.items()
            if world.landmarks and not siting.is_full
        ]
        hexes = {key: _hex(world, walk, land, key, terrains, on_roads) for key in land.grid.ids}
        heard = spread_rumours(survey, walk, towns, [*sites, *landmarks], leads)
        towns = [replace(town, rumours=its_own) for town, its_own in zip(towns, heard, strict=True)]
        _warn_of_namesakes(walk, [*towns, *sites, *seats, *landmarks])
        return Region(
            name=name,
            size=str(land.grid),
            home=in_towns[0],
            party=walk.given(PARTY, land.grid.read, None),
            hexes=list(hexes.values()),
            places=[*towns, *sites],
            landmarks=[replace(each, hidden=not hexes[each.hex].seen) for each in (*seats, *landmarks)],
            features=land.features,
            rivers=land.rivers,
            roads=roads,
            feud=feud,
            powers=powers,
            id=land.id,
            is_away=walk.given(AWAY, flag, False),
            ranks=ladder.names,
        )


def _terrains(land: Geography, towns: Sequence[str], roads: Collection[str]) -> dict[str, str]:
    """What the heroes know at the start: the roads, the land round home, and where the sea is."""
    neighbours = land.grid.neighbours
    sea = (key for key, each in land.landscapes.items() if each == SEA)
    mapped = (each for town in towns for each in neighbours[town])
    known = (*towns, *roads, *neighbours[towns[0]], *sea)
    return dict.fromkeys(mapped, MAPPED) | dict.fromkeys(known, KNOWN)


def _warn_of_namesakes(walk: Walk, places: Sequence[Place]) -> None:
    names = Counter(slug(each.name) for each in places)
    for each in places:
        if names[slug(each.name)] > 1 and walk.is_own(address := f"{each.id}/{CALLED}"):
            walk.warn(address, f"Another place is called {shown(each.name)} too.")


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
