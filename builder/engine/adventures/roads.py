"""The road there and the road home, for the players' own dice, and the scenes that a plot fixes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from builder.base import limits
from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.encounters.encounter import read_lineup
from builder.engine.encounters.search import Search
from builder.engine.journeys.at_table import TableJourney, prepare_journey
from builder.engine.journeys.crossing import stretches_of
from builder.engine.journeys.departure import Departure
from builder.engine.journeys.kind import travellers
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.route import Stretch
from builder.engine.journeys.scenes import Scene, scene_of
from builder.engine.kinds import Neighbours
from builder.engine.members import Foe
from builder.engine.models.events import Event, Guardians
from builder.engine.models.plots import Adventures, Plot, Stage
from builder.engine.models.seasons import read_season
from builder.engine.models.sites import Occupants
from builder.engine.models.world import World
from builder.engine.regions.ways import Way
from builder.engine.sites.garrison import nearest
from builder.engine.sites.story import Find
from builder.engine.walk import Walk

DAYS_AT_SITE = 1


@dataclass(frozen=True)
class Road(TableJourney):
    """The `fixed` scenes come on its `fixed_days`, whatever the dice say. The first has the `finds`."""

    fixed: Sequence[Scene]
    fixed_days: Sequence[int]
    finds: Sequence[Find]


class Roads(NamedTuple):
    """The routes there and home, and in a region their ways."""

    there: list[Stretch]
    home: list[Stretch]
    way_there: Way | None = None
    way_home: Way | None = None

    @property
    def days(self) -> int:
        """Each way."""
        return sum(each.days for each in self.there)


def off_the_map(world: World, walk: Walk, plot: Plot, usual: Adventures, procedure: Procedure) -> Roads:
    """The way there is the second easiest terrain, for the patron can draw a map. The way home is known."""
    likely = [world.landscapes[key] for key in plot.landscapes]
    landscape = walk.choose("landscape", "landscape", world.landscapes, prefer=[likely])
    season = walk.given("season", partial(read_season, world), None)
    days = walk.number("days", 1, limits.ADVENTURE_DAYS, usual.days)
    walk.follow("town/living", after=["landscape"])
    walk.follow("there", "home", after=["landscape", "season", "days"])
    terrains = list(procedure.terrains)
    there = Stretch(days, terrains[:2][-1], landscape.id, season=season)
    return Roads([there], [there._replace(terrain=terrains[0])])


def over_the_map(world: World, walk: Walk, there: Way, home: Way) -> Roads:
    season = walk.given("season", partial(read_season, world), None)
    walk.follow("there", "home", after=["season"])
    return Roads(stretches_of(there, season), stretches_of(home, season), there, home)


def there_and_home(
    bestiary: Bestiary[Foe],
    procedure: Procedure,
    roads: Roads,
    neighbours: Neighbours,
    names: Collection[str],
) -> tuple[TableJourney, TableJourney]:
    """The scenes of the way home are numbered on from those of the way there."""
    walk, (party, hirelings) = bestiary.walk, travellers(bestiary.walk)

    def journey(address: str, start: Departure, *way_out: TableJourney) -> TableJourney:
        others = Neighbours([*neighbours.earlier, *way_out], [*neighbours.answers, _events(walk)])
        return prepare_journey(
            bestiary, walk.at(address), procedure, party, hirelings, start, others, way_out, names
        )

    rations = sum(hero.state.rations for hero in party)
    there = journey("there", Departure(roads.there, rations, False, None, roads.way_there))
    left = max(0, there.ledger[-1].left - DAYS_AT_SITE * there.rations_a_day)
    return there, journey(
        "home", Departure(roads.home, left, True, there.last_weather, roads.way_home), there
    )


def _events(walk: Walk) -> dict[str, object]:
    """As a neighbour's answers: those that either road has."""
    return {key: {"event": key} for key in walk.everywhere("event")}


def days_of(plot: Plot, road: Stage, days: int) -> list[int]:
    """A day for each of a road's scenes, in their order."""
    early = [each.early for each in plot.scenes.values() if each.at == road]
    wanted = (nth if is_early else days - len(early) + nth for nth, is_early in enumerate(early, 1))
    return list(accumulate((max(1, min(day, days)) for day in wanted), max))


def fixed_scene(bestiary: Bestiary[Foe], plot: Plot, key: str, band: Occupants) -> Scene:
    """Fights that come one after another are each of the least danger."""
    world, scene = bestiary.world, plot.scenes[key]
    waves = sum(each.at == scene.at and each.has_fight for each in plot.scenes.values())

    def draw(draws: Draws) -> dict[str, int]:
        among, search = scene.foes or band.followers, Search(bestiary, len(bestiary.walk.party))
        danger = world.least_danger if waves > 1 else world.usual_danger
        if scene.alone:
            return dict(search.suited(Guardians(among=among), danger))
        return dict(search.crowd(nearest(bestiary, among, draws, leads=False), danger))

    lineup = {}
    if scene.has_fight:
        lineup = bestiary.walk.answer(f"scenes/{key}/opponents", lambda raw: read_lineup(bestiary, raw), draw)
    event = Event(
        id=key,
        name=scene.name,
        text=scene.text,
        source=plot.source,
        kind="rendezvous",
        secret=scene.secret,
        options=scene.options,
    )
    part = world.phrase("from_scene", name=scene.name) if scene.foes else band.name
    groups = [bestiary.group(count, bestiary.recast(each, part)) for each, count in lineup.items()]
    return replace(scene_of(event, str, groups), kind=scene.at)
