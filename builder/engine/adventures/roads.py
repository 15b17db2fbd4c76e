"""The road there and the road home, for the players' own dice, and the scenes that a plot fixes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.encounters.encounter import read_lineup
from builder.engine.encounters.search import Search
from builder.engine.journeys.at_table import TableJourney, prepare_journey
from builder.engine.journeys.departure import Departure
from builder.engine.journeys.kind import travellers
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.route import Stretch
from builder.engine.journeys.scenes import Scene, scene_of
from builder.engine.kinds import Neighbours
from builder.engine.members import Foe
from builder.engine.models.events import Event, Guardians
from builder.engine.models.plots import Plot, Stage
from builder.engine.models.sites import Occupants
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


def there_and_home(
    bestiary: Bestiary[Foe],
    procedure: Procedure,
    stretch: Stretch,
    neighbours: Neighbours,
    names: Collection[str],
) -> tuple[TableJourney, TableJourney]:
    """The way home is known. Its scenes are numbered on from those of the way there."""
    walk, (party, hirelings) = bestiary.walk, travellers(bestiary.walk)

    def journey(address: str, start: Departure, *way_out: TableJourney) -> TableJourney:
        others = Neighbours([*neighbours.earlier, *way_out], [*neighbours.answers, _events(walk)])
        return prepare_journey(
            bestiary, walk.at(address), procedure, party, hirelings, start, others, way_out, names
        )

    there = journey("there", Departure([stretch], sum(hero.state.rations for hero in party), False, None))
    left = max(0, there.ledger[-1].left - DAYS_AT_SITE * there.rations_a_day)
    known = stretch._replace(terrain=next(iter(procedure.terrains)))
    return there, journey("home", Departure([known], left, True, there.last_weather), there)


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
