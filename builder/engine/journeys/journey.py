"""A journey: every day of a route, rolled for one party."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from builder.engine.encounters.bestiary import Bestiary
from builder.engine.journeys.crossing import creatures_near, stretch_of
from builder.engine.journeys.departure import Departure, events_of, landscape_of, set_out
from builder.engine.journeys.ledger import LedgerLine, keep_ledger
from builder.engine.journeys.procedure import Planning, Procedure, Rolls
from builder.engine.journeys.route import Stretch, write_route
from builder.engine.journeys.scenes import Director, Scene
from builder.engine.journeys.weather import roll_weather
from builder.engine.kinds import Neighbours
from builder.engine.members import Character, Foe, Opponent
from builder.engine.models.events import INCIDENTS, LOST, Weather
from builder.engine.models.seasons import Season
from builder.engine.regions.ways import Step, Way
from builder.engine.results import Result
from builder.engine.walk import Walk


@dataclass(frozen=True)
class Leg(Result):
    """`alternative` is what the players' choice would give, and `spare_legs` a day that the event costs.

    Over a region, it is a `step`.
    """

    day: int
    number: int
    stretch: Stretch
    weather: Weather
    rolls: Rolls
    scene: Scene
    alternative: Scene | None
    may_be_ignored: bool
    spare_legs: "list[Leg]"
    step: Step | None = None

    @property
    def lost_in(self) -> Step | None:
        """Where they come out, if getting lost costs them the day."""
        spare = self.spare and self.spare.step
        return spare if spare and self.step and spare.hex.id != self.step.hex.id else None

    @property
    def spare(self) -> "Leg | None":
        return next(iter(self.spare_legs), None)

    def to_json(self) -> dict[str, object]:
        return {
            "day": self.day,
            "terrain": self.stretch.terrain,
            "landscape": self.stretch.landscape,
            "night": self.stretch.night,
            "forage": self.stretch.forage,
            **self.rolls.to_json(),
            "weather": self.weather,
            "text": f"{self.weather.text} {self.scene.text}".strip(),
            "opponents": self.scene.opponents,
            "event": self.scene,
            "alternative": self.alternative,
            "may_be_ignored": self.may_be_ignored,
            "spare": self.spare,
            "spare_legs": self.spare_legs,
            **(
                {"hex": self.step.hex.id, "lost_in": self.lost_in and self.lost_in.hex.id}
                if self.step
                else {}
            ),
        }


@dataclass(frozen=True)
class Journey(Result):
    """`ignored_incident` is the day to play instead, when good planning lets the party avoid an incident.

    It `goes_on` when its rations are what an earlier journey in the booklet left.
    """

    route: str
    season: Season | None
    party: Sequence[Character]
    hirelings: Sequence[Opponent]
    planning: Planning
    legs: list[Leg]
    ignored_incident: Scene | None
    rations: int
    ledger: list[LedgerLine]
    runs_out_on: int | None
    xp: int
    stretches: list[Stretch]
    members: Sequence[Opponent]
    goes_on: bool
    way: Way | None = None
    printed_only = ("stretches", "members", "goes_on")

    @property
    def last_weather(self) -> Weather:
        return self.legs[-1].weather


def build_journey(
    bestiary: Bestiary[Foe],
    procedure: Procedure,
    party: Sequence[Character],
    hirelings: Sequence[Opponent],
    neighbours: Neighbours,
) -> Journey:
    world, walk = bestiary.world, bestiary.walk
    start = set_out(world, walk, procedure, party, neighbours)
    route, days, rations = start.route, start.days, start.rations
    planning = procedure.plan(walk.at("planning"), route, walk.is_asking)
    walk.show("planning", planning)
    travellers = len(party) + len(hirelings)
    road = _Road(bestiary, procedure, travellers, planning.success, route)
    legs = list(road.travel(start, events_of(neighbours)))
    ledger = keep_ledger(rations, travellers * procedure.rations_per_day, _gains(procedure, days, legs))
    return Journey(
        route=write_route(route),
        season=route[0].season,
        party=party,
        hirelings=hirelings,
        planning=planning,
        legs=legs,
        ignored_incident=road.ignored_incident,
        rations=rations,
        ledger=ledger,
        runs_out_on=next((line.day for line in ledger if line.short), None),
        xp=sum(line.xp for line in ledger),
        stretches=route,
        members=list(bestiary.met.values()),
        goes_on=start.goes_on,
        way=start.way,
    )


def _gains(procedure: Procedure, days: Sequence[Stretch], legs: Sequence[Leg]) -> Iterator[tuple[int, int]]:
    """Each day's rations found and XP earned."""
    found, xp = [0] * len(days), [procedure.xp_per_day(stretch) for stretch in days]
    for leg in legs:
        found[leg.day - 1] += leg.rolls.rations_found
        xp[leg.day - 1] += leg.scene.xp
    return zip(found, xp, strict=True)


class _Road(Generic[Foe]):
    def __init__(
        self,
        bestiary: Bestiary[Foe],
        procedure: Procedure,
        travellers: int,
        planned: bool,
        route: Sequence[Stretch],
    ) -> None:
        self._world, self._walk = bestiary.world, bestiary.walk
        self._procedure = procedure
        self._route = route
        moved = [each for index, each in enumerate(route) if self._walk.to_avoid(landscape_of(index))]
        self._director = Director(bestiary, travellers, moved)
        self._planned = planned
        self.ignored_incident: Scene | None = None

    def travel(self, start: Departure, used: Iterable[str]) -> Iterator[Leg]:
        """The events `used` elsewhere do not come again."""
        days = start.days
        for event in used:
            self._director.count(event, "", certain=True)
        schedule = [
            (day, number, stretch, self._leg_walk(day, number, stretch))
            for day, stretch in enumerate(days, 1)
            for number in range(1, self._procedure.legs_per_day(stretch) + 1)
        ]
        skies = roll_weather(self._world, self._walk, days, start.weather_before)
        self._director.remember(self._walk.at("ignored-incident"), "", certain=False)
        for day, _, stretch, walk in schedule:
            self._director.remember(walk, skies[day - 1].id, certain=True)
            spares = self._spare_walks(walk, stretch)
            for side in (*spares, *(each.at("alternative") for each in (walk, *spares))):
                self._director.remember(side, "", certain=False)
        for day, number, stretch, walk in schedule:
            leg = self._leg(walk, day, number, stretch, skies[day - 1], start.step(day), certain=True)
            if leg.may_be_ignored and self.ignored_incident is None:
                # The players may save it for a later incident, so it must suit the whole route.
                quiet = self._walk.at("ignored-incident")
                self.ignored_incident = self._director.stage(quiet, "quiet", self._route, "", certain=False)
            walk.show("leg", (leg, self.ignored_incident))
            yield leg

    def _leg_walk(self, day: int, number: int, stretch: Stretch) -> Walk:
        walk = self._walk.at(f"day-{day}")
        return walk.at(f"leg-{number}") if self._procedure.legs_per_day(stretch) > 1 else walk

    def _spare_walks(self, walk: Walk, stretch: Stretch) -> list[Walk]:
        spare, legs = walk.at("spare"), self._procedure.legs_per_day(stretch)
        return [spare, *(spare.at(f"leg-{number}") for number in range(2, legs + 1))]

    def _leg(
        self,
        walk: Walk,
        day: int,
        number: int,
        stretch: Stretch,
        sky: Weather,
        step: Step | None,
        certain: bool,
    ) -> Leg:
        title = self._world.say("day_n", n=day) if certain and walk.is_asking else ""
        if title and number > 1:
            title += f", {self._world.say('leg_n', n=number)}"
        rolls = self._procedure.roll_leg(walk, stretch, title)
        near = creatures_near([step] if step else [])
        scene = self._director.stage(walk, rolls.kind, [stretch], sky.id, certain, near)
        alternative, spare = None, []
        if rolls.other_kind:
            alternative = self._director.stage(
                walk.at("alternative"), rolls.other_kind, [stretch], sky.id, False, near
            )
        if certain and (costly := next((it for it in (scene, alternative) if it and it.may_cost_days), None)):
            astray = step.astray if step and costly.kind == LOST else None
            spent = stretch_of(astray, stretch) if astray else stretch
            spare = [
                self._leg(
                    each,
                    day,
                    nth,
                    spent,
                    sky,
                    astray or (step and step._replace(is_new=False)),
                    certain=False,
                )
                for nth, each in enumerate(self._spare_walks(walk, spent), 1)
            ]
        may_be_ignored = self._planned and certain and rolls.kind in INCIDENTS
        return Leg(day, number, stretch, sky, rolls, scene, alternative, may_be_ignored, spare, step)
