"""A house procedure for journeys, made of Omen's own checks, bands and paces."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from builder.engine.journeys.kind import travel_kind
from builder.engine.journeys.procedure import INCIDENT
from builder.engine.journeys.route import Stretch
from builder.engine.members import own_name
from builder.engine.models.events import Incident
from builder.engine.regions.region import Region
from builder.engine.results import Result
from builder.engine.rows import row_for, row_odds, spans
from builder.engine.walk import Walk
from builder.games.omen.bands import band_of
from builder.games.omen.characters.being import Being
from builder.games.omen.characters.hero import Hero
from builder.games.omen.models.content import Omen
from builder.games.omen.models.effects import Band
from builder.games.omen.opponents.bestiary import bestiary_for
from builder.games.omen.opponents.npc import Npc, Party, party_of
from builder.games.omen.parameters import PARTY


@dataclass(frozen=True)
class Check(Result):
    name: str
    die: int
    value: int
    against: int
    total: int
    band: Band


@dataclass(frozen=True)
class Planning(Result):
    against: int
    success: bool
    planner: Check


@dataclass(frozen=True)
class LegRolls(Result):
    """`die` is the omen roll, which the guide's band modifies."""

    against: int
    guide: Check
    km: int
    foragers: list[Check]
    rations_found: int
    modifier: int
    die: int
    outcome: str
    incident_die: int | None
    incident: str | None
    other_kind: None = None
    printed_only = ("other_kind",)

    @property
    def kind(self) -> str:
        return self.incident or self.outcome


class TravelRules:
    def __init__(self, omen: Omen, party: Party) -> None:
        self._omen, self._party, self._rules = omen, party, omen.house_rules.travel
        self.terrains: Collection[str] = self._rules.terrains.keys()
        self.rations_per_day = omen.house_rules.rations_per_day

    def region(self, walk: Walk) -> Region:
        from builder.games.omen.region import REGIONS

        return REGIONS.build(self._omen, walk)

    def legs_per_day(self, stretch: Stretch) -> int:
        return 1

    def xp_per_day(self, stretch: Stretch) -> int:
        return 0

    def plan(self, walk: Walk, route: Sequence[Stretch], live: bool) -> Planning:
        planner, value = self._planner()
        against = self._planning_against(route)
        check = self._check(
            walk, "check", planner, value, against, self._omen.say("planning") if live else ""
        )
        return Planning(against, check.total >= self._omen.rules.bands[self._rules.planning_needs], check)

    def roll_leg(self, walk: Walk, stretch: Stretch, title: str) -> LegRolls:
        omen, rules = self._omen, self._rules
        best = self._guide(stretch)
        against = self._against(stretch)
        guide = self._check(
            walk,
            "guide",
            best,
            self._guiding(best, stretch),
            against,
            title and f"{title}, {omen.say('guide')}",
        )
        foragers, found = [], 0
        for nth, member in enumerate(self._party if stretch.forage else (), 1):
            ask = title and f"{title}, {omen.say('forage')}"
            check = self._check(
                walk, f"foraging/{nth}", member, self._foraging(member, stretch), self._scarcity(stretch), ask
            )
            food = rules.days[check.band].food
            found += food + (self._bonus(member, "food", stretch) if food else 0)
            foragers.append(check)
        modifier = rules.days[guide.band].omen
        die = walk.roll(
            "table",
            omen.rules.dice,
            title and omen.say("ask_travel_table", title=title, bonus=f"{modifier:+}"),
        )
        outcome = row_for(rules.outcomes, die + modifier)
        incident_die = incident = None
        if outcome == INCIDENT:
            incident_die, incident = self.roll_incident(walk, title)
        km = self._km(guide.band, stretch)
        return LegRolls(against, guide, km, foragers, found, modifier, die, outcome, incident_die, incident)

    def roll_incident(self, walk: Walk, title: str) -> tuple[int, str]:
        omen = self._omen
        die = walk.roll("incident", omen.rules.dice, title and omen.say("ask_incident", title=title))
        return die, row_for(self._rules.incidents, die)

    def leg_odds(self, stretch: Stretch) -> dict[frozenset[str], Fraction]:
        rules, dice = self._rules, self._omen.rules.dice
        net = self._guiding(self._guide(stretch), stretch) - self._against(stretch)
        shares: dict[frozenset[str], Fraction] = defaultdict(Fraction)
        for band, chance in row_odds(self._omen.rules.bands, dice.plus(net)).items():
            for outcome, share in row_odds(rules.outcomes, dice.plus(rules.days[band].omen)).items():
                shares[frozenset([outcome])] += chance * share
        return shares

    def incident_odds(self) -> Mapping[Incident, Fraction]:
        return row_odds(self._rules.incidents, self._omen.rules.dice)

    def terms(self, stretch: Stretch) -> dict[str, object]:
        guide = self._guide(stretch)
        return {
            **stretch._asdict(),
            "against": self._against(stretch),
            "forage_against": self._scarcity(stretch),
            "km": {band: self._km(band, stretch) for band in self._rules.days},
            "travellers": [
                {
                    "name": own_name(each),
                    "guides": each is guide,
                    "guiding": self._guiding(each, stretch),
                    "foraging": self._foraging(each, stretch),
                    "food": self._bonus(each, "food", stretch),
                }
                for each in self._party
            ],
        }

    def instructions(self, route: Sequence[Stretch]) -> dict[str, object]:
        rules, dice = self._rules, self._omen.rules.dice
        planner, value = self._planner()
        return {
            "planning": {"name": own_name(planner), "value": value, "against": self._planning_against(route)},
            "travellers": [{"name": own_name(each)} for each in self._party],
            "stretches": list(map(self.terms, route)),
            "outcomes": spans(rules.outcomes),
            "incidents": spans(rules.incidents, dice.low, dice.high),
        }

    def _planner(self) -> tuple[Hero | Npc, int]:
        values = [(each, each.checks[self._rules.planning_check]["total"]) for each in self._party]
        return max(values, key=lambda pair: pair[1])

    def _planning_against(self, route: Sequence[Stretch]) -> int:
        rules = self._rules
        return rules.planning_against + rules.planning_step * (
            sum(each.days for each in route) // rules.planning_days_per_step
        )

    def _against(self, stretch: Stretch) -> int:
        rules = self._rules
        return rules.terrains[stretch.terrain] + rules.night * stretch.night + rules.foraging * stretch.forage

    def _scarcity(self, stretch: Stretch) -> int:
        """The foragers' Motstånd."""
        by_season = self._omen.house_rules.seasons.forage
        return self._rules.forage_against + (by_season.get(stretch.season, 0) if stretch.season else 0)

    def _guide(self, stretch: Stretch) -> Hero | Npc:
        return max(self._party, key=lambda each: self._guiding(each, stretch))

    def _bonus(self, member: Being, target: str, stretch: Stretch) -> int:
        hard = ["hard_terrain"] if stretch.landscape in self._rules.hard_terrain else []
        return member.effects.total(target, states=[stretch.landscape, *hard])

    def _guiding(self, member: Being, stretch: Stretch) -> int:
        return member.experience_bonus["total"] + self._bonus(member, "travel", stretch)

    def _foraging(self, member: Being, stretch: Stretch) -> int:
        """Food is found with what holds in this landscape alone (Vana), not with what finds the way."""
        at_home = member.effects.total("travel", states=[stretch.landscape]) - member.effects.total("travel")
        return member.experience_bonus["total"] + at_home

    def _km(self, band: Band, stretch: Stretch) -> int:
        rules = self._rules
        slowed = stretch.landscape in rules.hard_terrain or stretch.terrain in rules.slow_terrains
        faster = max(self._bonus(member, "pace", stretch) for member in self._party)
        return int(rules.days[band].km * (rules.slowed if slowed else 1) * (100 + faster) / 100 + 0.5)

    def _check(
        self, walk: Walk, address: str, member: Hero | Npc, value: int, against: int, title: str
    ) -> Check:
        omen = self._omen
        ask = title and omen.say(
            "ask_check", title=title, name=own_name(member), value=value, against=against
        )
        die = walk.roll(address, omen.rules.dice, ask)
        return Check(
            own_name(member), die, value, against, die + value - against, band_of(omen, die + value - against)
        )


TRAVEL = travel_kind(
    bestiary_for,
    lambda omen, walk: TravelRules(omen, party_of(walk)),
    "A journey by a house procedure, with every day rolled for this party.",
    PARTY,
    '--route "2 known plains, 4 unknown forest forage"',
)
