"""What is settled before any journey: the route, the season, the rations and the journey before."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from builder.base import limits
from builder.base.errors import Cure
from builder.engine.journeys.crossing import read_region, refuse_without_a_region, settle_way, stretches_of
from builder.engine.journeys.ledger import LedgerLine
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.route import EXAMPLE, Stretch, parse_route, write_route
from builder.engine.kinds import Neighbours
from builder.engine.members import Character
from builder.engine.models.events import Weather
from builder.engine.models.seasons import read_season
from builder.engine.models.world import World
from builder.engine.parameters import REGION
from builder.engine.reading import flag, whole
from builder.engine.regions.ways import Step, Way
from builder.engine.walk import Walk


@runtime_checkable
class Trip(Protocol):
    """A journey that a later one in the booklet can go on from."""

    @property
    def party(self) -> Sequence[Character]: ...
    @property
    def ledger(self) -> Sequence[LedgerLine]: ...
    @property
    def last_weather(self) -> Weather: ...
    @property
    def way(self) -> Way | None: ...


class Departure(NamedTuple):
    """It `goes_on` when its rations are what an earlier journey in the booklet left."""

    route: list[Stretch]
    rations: int
    goes_on: bool
    weather_before: Weather | None
    way: Way | None = None

    def step(self, day: int) -> Step | None:
        return self.way.steps[day - 1] if self.way else None

    @property
    def days(self) -> list[Stretch]:
        return [stretch for stretch in self.route for _ in range(stretch.days)]


def set_out(
    world: World, walk: Walk, procedure: Procedure, party: Sequence[Character], neighbours: Neighbours
) -> Departure:
    before = _journey_before(party, neighbours)
    route, way = settle_route(world, walk, procedure, before.way if before else None)
    if before:
        # What is left is not recorded, so it follows a reroll of the earlier journey.
        typed = walk.given("rations", whole(0, limits.VALUES), None)
        left = before.ledger[-1].left if typed is None else typed
        return Departure(route, left, typed is None, before.last_weather, way)
    rations = walk.number("rations", 0, limits.VALUES, sum(hero.state.rations for hero in party))
    return Departure(route, rations, False, None, way)


def settle_route(
    world: World, walk: Walk, procedure: Procedure, before: Way | None = None
) -> tuple[list[Stretch], Way | None]:
    """In its season: as it was typed, or as a region's map has it."""
    if (region := read_region(walk, procedure.region)) is None:
        refuse_without_a_region(walk)
        return _typed_route(world, walk, procedure), None
    if walk.recall("route") is not None:
        walk.stop("route", f"This cannot be combined with {REGION.name}.", Cure("leave-out", (REGION.name,)))
    way, season = settle_way(walk, region, before), walk.given("season", partial(read_season, world), None)
    night, forage = (walk.given(each, flag, False) for each in ("night", "forage"))
    return stretches_of(way, season, night, forage), way


def _typed_route(world: World, walk: Walk, procedure: Procedure) -> list[Stretch]:
    """With a landscape rolled for each stretch that names none."""

    def read(raw: object) -> str:
        return write_route(parse_route(raw, world, procedure.terrains))

    route = parse_route(
        walk.required("route", read, f"A route looks like {EXAMPLE}."), world, procedure.terrains
    )
    season = walk.given("season", partial(read_season, world), None)
    open_air = [each for each in world.landscapes.values() if not each.underground]
    for index, stretch in enumerate(route):
        landscape = (
            stretch.landscape
            or walk.choose(landscape_of(index), "landscape", world.landscapes, prefer=[open_air]).id
        )
        route[index] = stretch._replace(landscape=landscape, season=season)
    return route


def landscape_of(stretch: int) -> str:
    return f"landscapes/stretch-{stretch + 1}"


def events_of(neighbours: Neighbours) -> Iterator[str]:
    """Those of the booklet's other journeys."""
    return (event for answers in neighbours.answers for event in _events_in(answers))


def _events_in(answers: Mapping[str, object]) -> Iterator[str]:
    for key, value in answers.items():
        if isinstance(value, dict):
            yield from _events_in(value)
        elif key == "event" and isinstance(value, str):
            yield value


def _journey_before(party: Sequence[Character], neighbours: Neighbours) -> Trip | None:
    """The last one that the same heroes made."""
    heroes = {hero.id for hero in party}
    journeys = (each for each in reversed(neighbours.earlier) if isinstance(each, Trip))
    return next((each for each in journeys if {hero.id for hero in each.party} == heroes), None)
