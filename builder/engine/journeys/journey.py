"""A journey: every day of a route, rolled for one party."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from builder.base import limits
from builder.engine.encounters.bestiary import Bestiary, Foe
from builder.engine.journeys.ledger import LedgerLine, keep_ledger
from builder.engine.journeys.procedure import Planning, Procedure, Rolls
from builder.engine.journeys.route import EXAMPLE, Stretch, parse_route, write_route
from builder.engine.journeys.scenes import Director, Scene
from builder.engine.members import Character, Opponent
from builder.engine.models.events import INCIDENTS, Weather
from builder.engine.models.world import World
from builder.engine.results import Result
from builder.engine.walk import Walk

# A pack's weights may be huge, and each point of weight is an entry in a list.
_HEAVIEST_WEATHER = 100


@dataclass(frozen=True)
class Leg(Result):
    """`alternative` is what the players' choice would give, and `spare` is for a day that the event costs."""

    day: int
    number: int
    stretch: Stretch
    weather: Weather
    rolls: Rolls
    scene: Scene
    alternative: Scene | None
    may_be_ignored: bool
    spare: "Leg | None"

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
        }


@dataclass(frozen=True)
class Journey(Result):
    """`ignored_incident` is the day to play instead, when good planning lets the party avoid an incident."""

    route: str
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
    printed_only = ("stretches", "members")


def settle_route(world: World, walk: Walk, procedure: Procedure) -> list[Stretch]:
    """The route, with a landscape rolled for each stretch that names none."""

    def read(raw: object) -> str:
        return write_route(parse_route(raw, world, procedure.terrains))

    route = parse_route(
        walk.required("route", read, f"A route looks like {EXAMPLE}."), world, procedure.terrains
    )
    open_air = [each for each in world.landscapes.values() if not each.underground]
    for index, stretch in enumerate(route):
        if not stretch.landscape:
            place = walk.choose(_landscape_of(index), "landscape", world.landscapes, prefer=[open_air])
            route[index] = stretch._replace(landscape=place.id)
    return route


def _landscape_of(stretch: int) -> str:
    return f"landscapes/stretch-{stretch + 1}"


def build_journey(
    bestiary: Bestiary[Foe], procedure: Procedure, party: Sequence[Character], hirelings: Sequence[Opponent]
) -> Journey:
    world, walk = bestiary.world, bestiary.walk
    route = settle_route(world, walk, procedure)
    rations = walk.number("rations", 0, limits.VALUES, sum(hero.state.rations for hero in party))
    planning = procedure.plan(walk.at("planning"), route, walk.is_asking)
    walk.show("planning", planning)
    travellers = len(party) + len(hirelings)
    road = _Road(bestiary, procedure, travellers, planning.success, route)
    days = [stretch for stretch in route for _ in range(stretch.days)]
    legs = list(road.travel(days))
    ledger = keep_ledger(rations, travellers * procedure.rations_per_day, _gains(procedure, days, legs))
    return Journey(
        route=write_route(route),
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
        moved = [each for index, each in enumerate(route) if self._walk.to_avoid(_landscape_of(index))]
        self._director = Director(bestiary, travellers, moved)
        self._planned = planned
        self.ignored_incident: Scene | None = None

    def travel(self, days: Sequence[Stretch]) -> Iterator[Leg]:
        schedule = [
            (day, number, stretch, self._leg_walk(day, number, stretch))
            for day, stretch in enumerate(days, 1)
            for number in range(1, self._procedure.legs_per_day(stretch) + 1)
        ]
        skies = self._weather(days)
        self._director.remember(self._walk.at("ignored-incident"), "", certain=False)
        for day, _, _, walk in schedule:
            self._director.remember(walk, skies[day - 1].id, certain=True)
            for side in ("alternative", "spare", "spare/alternative"):
                self._director.remember(walk.at(side), "", certain=False)
        for day, number, stretch, walk in schedule:
            leg = self._leg(walk, day, number, stretch, skies[day - 1], certain=True)
            if leg.may_be_ignored and self.ignored_incident is None:
                # The players may save it for a later incident, so it must suit the whole route.
                quiet = self._walk.at("ignored-incident")
                self.ignored_incident = self._director.stage(quiet, "quiet", self._route, "", certain=False)
            walk.show("leg", (leg, self.ignored_incident))
            yield leg

    def _leg_walk(self, day: int, number: int, stretch: Stretch) -> Walk:
        walk = self._walk.at(f"day-{day}")
        return walk.at(f"leg-{number}") if self._procedure.legs_per_day(stretch) > 1 else walk

    def _weather(self, days: Sequence[Stretch]) -> list[Weather]:
        known = self._world.weather
        skies: list[Weather] = []
        for day, stretch in enumerate(days, 1):
            below = self._world.landscapes[stretch.landscape].underground
            drift = skies[-1].next.items() if skies else ()
            following = [known[key] for key, weight in drift for _ in range(min(weight, _HEAVIEST_WEATHER))]
            groups = (
                [each for each in group if each.underground == below] for group in (following, known.values())
            )
            skies.append(self._walk.choose(f"weather/day-{day}", "weather", known, prefer=groups))
        return skies

    def _leg(self, walk: Walk, day: int, number: int, stretch: Stretch, sky: Weather, certain: bool) -> Leg:
        title = self._world.say("day_n", n=day) if certain and walk.is_asking else ""
        if title and number > 1:
            title += f", {self._world.say('leg_n', n=number)}"
        rolls = self._procedure.roll_leg(walk, stretch, title)
        scene = self._director.stage(walk, rolls.kind, [stretch], sky.id, certain)
        alternative = spare = None
        if rolls.other_kind:
            alternative = self._director.stage(
                walk.at("alternative"), rolls.other_kind, [stretch], sky.id, certain=False
            )
        if certain and (scene.may_cost_days or (alternative and alternative.may_cost_days)):
            spare = self._leg(walk.at("spare"), day, number, stretch, sky, certain=False)
        may_be_ignored = self._planned and certain and rolls.kind in INCIDENTS
        return Leg(day, number, stretch, sky, rolls, scene, alternative, may_be_ignored, spare)
