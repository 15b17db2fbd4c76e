"""What is settled before any journey: the route, the season, the rations and the journey before."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from builder.base import limits
from builder.engine.journeys.ledger import LedgerLine
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.route import EXAMPLE, Stretch, parse_route, write_route
from builder.engine.kinds import Neighbours
from builder.engine.members import Character
from builder.engine.models.events import Weather
from builder.engine.models.seasons import read_season
from builder.engine.models.world import World
from builder.engine.reading import whole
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


class Departure(NamedTuple):
    """It `goes_on` when its rations are what an earlier journey in the booklet left."""

    route: list[Stretch]
    rations: int
    goes_on: bool
    weather_before: Weather | None

    @property
    def days(self) -> list[Stretch]:
        return [stretch for stretch in self.route for _ in range(stretch.days)]


def set_out(
    world: World, walk: Walk, procedure: Procedure, party: Sequence[Character], neighbours: Neighbours
) -> Departure:
    route = settle_route(world, walk, procedure)
    if before := _journey_before(party, neighbours):
        # What is left is not recorded, so it follows a reroll of the earlier journey.
        typed = walk.given("rations", whole(0, limits.VALUES), None)
        return Departure(
            route, before.ledger[-1].left if typed is None else typed, typed is None, before.last_weather
        )
    rations = walk.number("rations", 0, limits.VALUES, sum(hero.state.rations for hero in party))
    return Departure(route, rations, False, None)


def settle_route(world: World, walk: Walk, procedure: Procedure) -> list[Stretch]:
    """The route in its season, with a landscape rolled for each stretch that names none."""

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
