"""A journey for the players' own dice: a log to fill in, and scenes for whatever they roll."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from builder.engine.encounters.bestiary import Bestiary
from builder.engine.journeys.crossing import creatures_near
from builder.engine.journeys.departure import Departure, events_of, landscape_of, set_out
from builder.engine.journeys.ledger import LedgerLine, keep_ledger
from builder.engine.journeys.procedure import INCIDENT, Procedure
from builder.engine.journeys.route import Stretch, write_route
from builder.engine.journeys.scenes import Director, Scene, fitting_events
from builder.engine.journeys.supply import LegOdds, enough, needs
from builder.engine.journeys.weather import roll_weather
from builder.engine.kinds import Neighbours
from builder.engine.members import Character, Foe, Opponent
from builder.engine.models.events import Weather
from builder.engine.models.seasons import Season
from builder.engine.models.world import World
from builder.engine.reading import whole
from builder.engine.regions.ways import Step, Way
from builder.engine.results import Result
from builder.engine.walk import Walk

_OUTCOMES = (INCIDENT, "quiet", "good", "adventure")
_MOST_SCENES = 2_000


@dataclass(frozen=True)
class OpenLeg(Result):
    """One line of the log. `terms` is what the game asks the players to roll."""

    day: int
    number: int
    stretch: Stretch
    weather: Weather
    terms: Mapping[str, object]
    step: Step | None = None

    def to_json(self) -> dict[str, object]:
        terms = {key: each for key, each in self.terms.items() if key not in ("days", "legs")}
        astray = self.step and self.step.astray
        where = {"hex": self.step.hex.id, "lost_in": astray and astray.hex.id} if self.step else {}
        return {"day": self.day, **terms, "weather": self.weather, **where}


@dataclass(frozen=True)
class PreparedScene(Scene):
    """The numbers run through the whole journey, and on through a booklet's next."""

    number: int
    underground: bool


@dataclass(frozen=True)
class TableJourney(Result):
    """`scenes` are by outcome, in the order that they are taken. In the `ledger`, nothing is found."""

    route: str
    season: Season | None
    party: Sequence[Character]
    hirelings: Sequence[Opponent]
    instructions: Mapping[str, object]
    legs: list[OpenLeg]
    scenes: dict[str, list[PreparedScene]]
    rations: int
    rations_a_day: int
    ledger: list[LedgerLine]
    stretches: list[Stretch]
    members: Sequence[Opponent]
    goes_on: bool
    way: Way | None
    printed_only = ("stretches", "members", "goes_on")

    @property
    def last_weather(self) -> Weather:
        return self.legs[-1].weather

    @property
    def numbered(self) -> dict[int, PreparedScene]:
        return {scene.number: scene for scenes in self.scenes.values() for scene in scenes}


class _Pile(NamedTuple):
    """One outcome's scenes. No event fits both above and below ground, so each has piles of its own."""

    outcome: str
    underground: bool
    stretches: list[Stretch]

    @property
    def address(self) -> str:
        return f"{self.outcome}-below" if self.underground else self.outcome


def build_table_journey(
    bestiary: Bestiary[Foe],
    procedure: Procedure,
    party: Sequence[Character],
    hirelings: Sequence[Opponent],
    neighbours: Neighbours,
) -> TableJourney:
    start = set_out(bestiary.world, bestiary.walk, procedure, party, neighbours)
    return prepare_journey(bestiary, bestiary.walk, procedure, party, hirelings, start, neighbours)


def prepare_journey(
    bestiary: Bestiary[Foe],
    walk: Walk,
    procedure: Procedure,
    party: Sequence[Character],
    hirelings: Sequence[Opponent],
    start: Departure,
    neighbours: Neighbours,
    way_out: Sequence[TableJourney] = (),
    names: Collection[str] = (),
) -> TableJourney:
    """The scenes that were not taken on the `way_out` are there for this journey too, so it needs fewer.

    `names` belong to a story, and should be nobody else's.
    """
    world = bestiary.world
    route, days, travellers = start.route, start.days, len(party) + len(hirelings)
    skies = roll_weather(world, walk, days, start.weather_before)
    terms = {stretch: procedure.terms(stretch) for stretch in route}
    moved = [each for index, each in enumerate(route) if walk.to_avoid(landscape_of(index))]
    director = Director(bestiary, travellers, moved, names)
    for event in events_of(neighbours):
        director.count(event, "", certain=True)
    first = 1 + sum(len(each.numbered) for each in neighbours.earlier if isinstance(each, TableJourney))
    need = travellers * procedure.rations_per_day
    return TableJourney(
        route=write_route(route),
        season=route[0].season,
        party=party,
        hirelings=hirelings,
        instructions=procedure.instructions(route),
        legs=[
            OpenLeg(day, number, stretch, skies[day - 1], terms[stretch], start.step(day))
            for day, stretch in enumerate(days, 1)
            for number in range(1, procedure.legs_per_day(stretch) + 1)
        ],
        scenes=_prepare(world, walk, procedure, director, start, first, way_out),
        rations=start.rations,
        rations_a_day=need,
        ledger=keep_ledger(start.rations, need, ((0, procedure.xp_per_day(each)) for each in days)),
        stretches=route,
        members=list(bestiary.met.values()),
        goes_on=start.goes_on,
        way=start.way,
    )


def _prepare(
    world: World,
    walk: Walk,
    procedure: Procedure,
    director: Director[Foe],
    start: Departure,
    first: int,
    way_out: Sequence[TableJourney],
) -> dict[str, list[PreparedScene]]:
    piles, before = list(_piles(world, start.route)), [each for trip in way_out for each in trip.stretches]
    legs = {
        pile.underground: _legs(world, procedure, [*before, *pile.stretches])
        for pile in piles
        if pile.outcome == INCIDENT
    }
    sizes = enough([needs(legs[pile.underground], pile.outcome) for pile in piles])
    for trip in way_out:
        sizes = [max(1, size - len(trip.scenes[it.outcome])) for it, size in zip(piles, sizes, strict=True)]
    # Stored, so that the numbers on a printed page mean the same in every later release.
    order = [
        pile
        for pile, size in zip(piles, sizes, strict=True)
        for _ in range(walk.given(f"scenes/{pile.address}", whole(0, _MOST_SCENES), size))
    ]
    walks = [walk.at(f"scene-{number}") for number in range(first, first + len(order))]
    for each in walks:
        director.remember(each, "", certain=False)
    scenes: dict[str, list[PreparedScene]] = {outcome: [] for outcome in _OUTCOMES}
    near = creatures_near(start.way.steps if start.way else ())
    for number, (pile, at) in enumerate(zip(order, walks, strict=True), first):
        kind = procedure.roll_incident(at, "")[1] if pile.outcome == INCIDENT else pile.outcome
        scene = director.stage(at, kind, pile.stretches, "", False, near)
        scenes[pile.outcome].append(PreparedScene(**vars(scene), number=number, underground=pile.underground))
    return scenes


def _piles(world: World, route: Sequence[Stretch]) -> Iterator[_Pile]:
    for outcome in _OUTCOMES:
        for below in (False, True):
            if stretches := [each for each in route if world.landscapes[each.landscape].underground == below]:
                yield _Pile(outcome, below, stretches)


def _legs(world: World, procedure: Procedure, stretches: Sequence[Stretch]) -> list[LegOdds]:
    def costly(kind: str) -> Fraction:
        events = fitting_events(world, kind, stretches, "")
        return Fraction(sum(any(each.days for each in event.options) for event in events), len(events) or 1)

    costs = {outcome: costly(outcome) for outcome in _OUTCOMES}
    costs[INCIDENT] = sum(
        (share * costly(kind) for kind, share in procedure.incident_odds().items()), Fraction()
    )
    legs = []
    for stretch in stretches:
        a_day = procedure.legs_per_day(stretch)
        legs += [LegOdds(procedure.leg_odds(stretch), costs, a_day)] * (stretch.days * a_day)
    return legs
