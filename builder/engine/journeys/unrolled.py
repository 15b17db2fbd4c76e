"""A route's tables, unrolled, for a table that rolls its own dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from builder.content.tables.model import RandomTable
from builder.dice.notation import parse
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.encounters.search import Search
from builder.engine.filling import unrolled
from builder.engine.journeys.departure import settle_route
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.route import Stretch, write_route
from builder.engine.journeys.scenes import Scene, fits, opponents_for, scene_of
from builder.engine.journeys.weather import tomorrow
from builder.engine.members import Foe, Member, Opponent
from builder.engine.models.events import INCIDENTS, Event, Weather
from builder.engine.models.seasons import Season
from builder.engine.models.world import Landscape, World
from builder.engine.regions.ways import Way
from builder.engine.results import Result
from builder.engine.rows import spans

_KINDS = ("adventure", "good", "quiet", *INCIDENTS)
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_EVENT_DICE = (4, 6, 8, 10, 12, 20, 66, 100, 1000)


@dataclass(frozen=True)
class EventList(Result):
    """Each of the `faces` gives the event with that place in `numbers`. Any other is rolled again."""

    kind: str
    sides: int
    faces: list[int]
    numbers: list[int]


@dataclass(frozen=True)
class Region(Result):
    landscape: Landscape
    night: bool
    lists: list[EventList]


@dataclass(frozen=True)
class RouteTables(Result):
    route: str
    season: Season | None
    party: Sequence[Member]
    instructions: Mapping[str, object]
    regions: list[Region]
    events: list[Scene]
    weather: list[Weather]
    tomorrow: dict[str, dict[str, str]]
    weather_dice: dict[str, int]
    tables: list[RandomTable]
    rows: dict[str, list[str]]
    members: Sequence[Opponent]
    way: Way | None = None
    printed_only = ("members", "rows")


def build_route_tables(bestiary: Bestiary[Foe], procedure: Procedure, party: Sequence[Member]) -> RouteTables:
    world = bestiary.world
    route, way = settle_route(world, bestiary.walk, procedure)
    regions = list({(stretch.landscape, stretch.night): stretch for stretch in route}.values())
    by_kind = sorted(world.events.values(), key=lambda event: _KINDS.index(event.kind))
    met_in = {event: [each for each in regions if fits(world, event, each)] for event in by_kind}
    events = [event for event in by_kind if met_in[event]]
    called = {"moods": world.tables["moods"]}
    fill = partial(unrolled, tables=world.tables, called=called, die=world.dice)
    search = Search(bestiary, len(party))
    scenes = [
        scene_of(each, fill, opponents_for(bestiary.walk.at(each.id), bestiary, search, each, met_in[each]))
        for each in events
    ]
    rows: dict[str, list[str]] = {}
    while waiting := [table for key, table in called.items() if key not in rows]:
        rows |= {table.id: [fill(row.text) for row in table.ranges] for table in waiting}
    depths = {world.landscapes[stretch.landscape].underground for stretch in route}
    season = route[0].season
    skies = {key: each for key, each in world.weather.items() if each.weight_in(season)}
    drifts = {key: tomorrow(world, each, season) or {key: 1} for key, each in skies.items()}
    return RouteTables(
        route=write_route(route),
        season=season,
        party=party,
        instructions=procedure.instructions(route),
        regions=[_region(world, each, events) for each in regions],
        events=scenes,
        weather=[each for each in skies.values() if each.underground in depths],
        tomorrow={key: _by_die(each) for key, each in drifts.items()},
        weather_dice={key: _weather_die(each) for key, each in drifts.items()},
        tables=list(called.values()),
        rows=rows,
        members=list(bestiary.met.values()),
        way=way,
    )


def _weather_die(weights: dict[str, int]) -> int:
    """Weights that add up to no real die are spread over the largest."""
    total = sum(weights.values())
    return total if total in _REAL_DICE else max(total, _REAL_DICE[-1])


def _by_die(weights: dict[str, int]) -> dict[str, str]:
    sides, total = _weather_die(weights), sum(weights.values())
    lowest = (1 + before * sides // total for before in accumulate(weights.values(), initial=0))
    return spans(dict(zip(weights, lowest, strict=False)), 1, sides)


def _region(world: World, stretch: Stretch, events: Sequence[Event]) -> Region:
    """Events are numbered through the whole route, so that each is printed once."""
    here = [(number, event) for number, event in enumerate(events, 1) if fits(world, event, stretch)]
    lists = []
    for kind in _KINDS:
        numbers = [number for number, event in here if event.kind == kind]
        dice = (parse(f"d{sides}").pools[0] for sides in _EVENT_DICE)
        die = next(each for each in dice if len(each.faces) >= min(len(numbers), _EVENT_DICE[-1]))
        lists.append(EventList(kind, die.sides, list(die.faces[: len(numbers)]), numbers[: len(die.faces)]))
    return Region(world.landscapes[stretch.landscape], stretch.night, lists)
