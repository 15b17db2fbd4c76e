"""The book's travel rules: planning, each traveller's check, and the travel and incident tables."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from builder.dice.odds import odds
from builder.engine.journeys.kind import travel_kind
from builder.engine.journeys.procedure import INCIDENT
from builder.engine.journeys.route import Stretch
from builder.engine.members import own_name
from builder.engine.models.events import Incident
from builder.engine.regions.region import Region
from builder.engine.results import Result
from builder.engine.rows import row_for, row_odds, spans
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.opponents.bestiary import bestiary_for
from builder.games.ndd.opponents.npc import Party, followers, heroes, party_of
from builder.games.ndd.parameters import PARTY


class Traveller(NamedTuple):
    """`rescue` is the margin by which a success also turns a companion's failure."""

    name: str
    travel: int
    planning: int
    rescue: int = 0
    shift: int = 0


@dataclass(frozen=True)
class Check(Result):
    name: str
    die: int
    bonus: int
    success: bool
    turned: bool = False


@dataclass(frozen=True)
class Planning(Result):
    dc: int
    success: bool
    planner: Check
    assistants: list[Check]
    assist_dc: int


@dataclass(frozen=True)
class Terms(Result):
    """What one kind of leg asks: the DC, the check's modifier, and what each success and failure adds.

    A forager who does well finds `rations`.
    """

    dc: int
    check: int
    success: int
    failure: int
    rations: int


@dataclass(frozen=True)
class LegRolls(Result):
    """`shifted_outcome` is what the table gives if a pathfinder moves the result by `shift`."""

    dc: int
    checks: list[Check]
    modifier: int
    die: int
    outcome: str
    incident_die: int | None
    incident: str | None
    rations_found: int
    shift: int
    shifted_outcome: str | None
    other_kind: str | None
    printed_only = ("other_kind",)

    @property
    def kind(self) -> str:
        return self.incident or self.outcome


class TravelRules:
    def __init__(self, ndd: Ndd, party: Party) -> None:
        self._ndd, self._rules = ndd, ndd.rules.travel
        self.terrains: Collection[str] = self._rules.terrains.keys()
        self.rations_per_day = ndd.house_rules.rations_per_day
        self._travellers = [
            Traveller(
                hero.name,
                hero.travel["total"],
                hero.planning["total"],
                hero.effects.total("travel_rescue"),
                hero.effects.total("travel_shift"),
            )
            for hero in heroes(party)
        ]
        for each in followers(party):
            bonus = each.character.travel["total"] if each.character else each.travel or 0
            self._travellers.append(Traveller(own_name(each), bonus, bonus))
        self._shift = max((each.shift for each in self._travellers), key=abs)

    def region(self, walk: Walk) -> Region:
        from builder.games.ndd.region import REGIONS

        return REGIONS.build(self._ndd, walk)

    def legs_per_day(self, stretch: Stretch) -> int:
        return self._rules.terrains[stretch.terrain].legs

    def xp_per_day(self, stretch: Stretch) -> int:
        if stretch.again or not self._rules.terrains[stretch.terrain].maps:
            return 0
        return self._ndd.house_rules.mapping_xp.get(stretch.landscape, self._ndd.rules.awards.mapping[0])

    def plan(self, walk: Walk, route: Sequence[Stretch], live: bool) -> Planning:
        rules, title = self._rules.planning, self._ndd.say("planning") if live else ""
        best = max(range(len(self._travellers)), key=lambda index: self._travellers[index].planning)
        assistants = [
            self._check(walk, index, each.planning, rules.assist_dc, title)
            for index, each in enumerate(self._travellers)
            if index != best
        ]
        bonus = self._travellers[best].planning + rules.assist_bonus * sum(
            each.success for each in assistants
        )
        dc = self._planning_dc(route)
        planner = self._check(walk, best, bonus, dc, title)
        return Planning(dc, planner.success, planner, assistants, rules.assist_dc)

    def roll_leg(self, walk: Walk, stretch: Stretch, title: str) -> LegRolls:
        ndd, rules, terms = self._ndd, self._rules, self._terms(stretch)
        checks = [
            self._check(walk, index, each.travel + terms.check, terms.dc, title)
            for index, each in enumerate(self._travellers)
        ]
        margins = [check.die + check.bonus - terms.dc for check in checks]
        rescues = sum(
            0 < each.rescue <= margin for each, margin in zip(self._travellers, margins, strict=True)
        )
        for index in [index for index, check in enumerate(checks) if not check.success][:rescues]:
            checks[index] = Check(
                checks[index].name, checks[index].die, checks[index].bonus, True, turned=True
            )
        modifier = sum(terms.success if check.success else terms.failure for check in checks)
        die = walk.roll(
            "table", ndd.rules.die, title and ndd.say("ask_travel_table", title=title, bonus=f"{modifier:+}")
        )
        outcome = row_for(rules.outcomes, die + modifier)
        shift = self._shift
        shifted = row_for(rules.outcomes, die + modifier + shift)
        incident_die = incident = None
        if INCIDENT in (outcome, shifted):
            incident_die, incident = self.roll_incident(walk, title if outcome == INCIDENT else "")
        foragers = sum(margin >= rules.forage.margin for margin in margins) if stretch.forage else 0
        return LegRolls(
            dc=terms.dc,
            checks=checks,
            modifier=modifier,
            die=die,
            outcome=outcome,
            incident_die=incident_die if outcome == INCIDENT else None,
            incident=incident if outcome == INCIDENT else None,
            rations_found=foragers * terms.rations,
            shift=shift,
            shifted_outcome=shifted if shifted != outcome else None,
            other_kind=None if shifted == outcome else incident if shifted == INCIDENT else shifted,
        )

    def roll_incident(self, walk: Walk, title: str) -> tuple[int, str]:
        die = walk.roll("incident", self._ndd.rules.die, title and self._ndd.say("ask_incident", title=title))
        return die, row_for(self._rules.incidents, die)

    def leg_odds(self, stretch: Stretch) -> dict[frozenset[str], Fraction]:
        terms, everyone = self._terms(stretch), len(self._travellers)
        shares: dict[frozenset[str], Fraction] = defaultdict(Fraction)
        for successes, chance in self._successes(terms).items():
            modifier = successes * terms.success + (everyone - successes) * terms.failure
            for die, share in odds(self._ndd.rules.die).items():
                results = (die + modifier, die + modifier + self._shift)
                shares[frozenset(row_for(self._rules.outcomes, each) for each in results)] += chance * share
        return shares

    def incident_odds(self) -> Mapping[Incident, Fraction]:
        return row_odds(self._rules.incidents, self._ndd.rules.die)

    def terms(self, stretch: Stretch) -> dict[str, object]:
        more = {"legs": self.legs_per_day(stretch), "xp": self.xp_per_day(stretch)}
        return {**stretch._asdict(), **vars(self._terms(stretch)), **more}

    def instructions(self, route: Sequence[Stretch]) -> dict[str, object]:
        rules, die = self._rules, self._ndd.rules.die
        return {
            "planning_dc": self._planning_dc(route),
            "travellers": [each._asdict() for each in self._travellers],
            "stretches": list(map(self.terms, route)),
            "outcomes": spans(rules.outcomes),
            "incidents": spans(rules.incidents, die.low, die.high),
        }

    def _successes(self, terms: Terms) -> dict[int, Fraction]:
        """The chance of each number of successes. A rescue is one more, while anyone has failed."""
        counts = {0: Fraction(1)}
        for each in self._travellers:
            own: dict[int, Fraction] = defaultdict(Fraction)
            for die, share in odds(self._ndd.rules.die).items():
                margin = die + each.travel + terms.check - terms.dc
                own[(margin >= 0) + (0 < each.rescue <= margin)] += share
            before, counts = counts, defaultdict(Fraction)
            for (count, chance), (more, share) in product(before.items(), own.items()):
                counts[min(count + more, len(self._travellers))] += chance * share
        return counts

    def _planning_dc(self, route: Sequence[Stretch]) -> int:
        return self._rules.planning.dc + sum(
            self._rules.terrains[each.terrain].planning * each.days for each in route
        )

    def _terms(self, stretch: Stretch) -> Terms:
        """Combined modes take the lowest modifier for a success and for a failure; they do not add up."""
        rules, terrain = self._rules, self._rules.terrains[stretch.terrain]
        modes = [mode for mode, on in ((rules.night, stretch.night), (rules.forage, stretch.forage)) if on]
        by_season = self._ndd.house_rules.seasons.forage
        return Terms(
            dc=terrain.dc,
            check=sum(mode.check for mode in modes),
            success=min([terrain.success, *(mode.success for mode in modes)]),
            failure=min([terrain.failure, *(mode.failure for mode in modes)]),
            rations=max(
                0, rules.forage.rations + (by_season.get(stretch.season, 0) if stretch.season else 0)
            ),
        )

    def _check(self, walk: Walk, index: int, bonus: int, dc: int, title: str) -> Check:
        name = self._travellers[index].name
        ask = title and self._ndd.say("ask_check", title=title, name=name, bonus=f"{bonus:+}", dc=dc)
        die = walk.roll(f"checks/{index + 1}", self._ndd.rules.die, ask)
        return Check(name, die, bonus, die + bonus >= dc)


TRAVEL = travel_kind(
    bestiary_for,
    lambda ndd, walk: TravelRules(ndd, party_of(walk)),
    "A journey, with every day rolled for this party.",
    PARTY,
    '--route "2 known, 3 unknown forest forage, 1 mapped night, 1 explore"',
)
