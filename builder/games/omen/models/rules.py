"""Omen's figures: the book's, and the house rules that fill its gaps."""

from typing import Annotated, Literal

from builder.base.memory import lazy
from builder.content.fields import Amount, Few, Number, Positive, Rollable, Text, between, formula, ref
from builder.content.formula import Formula
from builder.content.model import Model, model
from builder.engine.models.events import Incident, Outcome
from builder.engine.models.plots import Adventures
from builder.engine.models.regions import Regions
from builder.engine.models.seasons import Seasons
from builder.engine.models.sites import Stocking
from builder.engine.rows import spans
from builder.games.omen.models.effects import Band, CharacterFormula

Grant = Literal["background", "attribute", "skill", "raud", "experience_bonus", "talent"]


@model
class Experience(Model):
    """`tier` is what each point of a tier grants. The very first point grants `first` instead."""

    first: Grant
    tier: tuple[Grant, ...]
    tier_names: tuple[Text, ...]
    highest: Few
    hero: Few
    base_attribute: Amount
    cap: Amount
    cap_step: Amount
    attributes_per_tier: Amount
    raud_step: Amount
    base_experience_bonus: Amount


@model
class Size(Model):
    examples: Text
    kamp: Amount
    smidighet: Amount
    base_health: Amount
    bulk_factor: float
    weighs: Amount


@model
class HordeRow(Model):
    kamp: Number
    strain_factor: float


@model
class Damage(Model):
    """So many damage dice, chosen from `advantage` more."""

    dice: Amount = 0
    advantage: Amount = 0


@model
class Difficulty(Model):
    name: Text
    text: Text


@model
class Frenzy(Model):
    cost: Amount
    bonus: Number
    damage_bonus: Number
    strain: Amount


@model
class Combat(Model):
    """`strays` is how a friend is hit on each face, after a mishap when shooting into a melee."""

    action_points: Amount
    quick_action_points: Amount
    damage_die: Rollable
    melee_check: Annotated[str, ref("checks")]
    ranged_check: Annotated[str, ref("checks")]
    melee: dict[Band, Damage]
    counter: dict[Band, Damage]
    ranged: dict[Band, Damage]
    ranges: dict[Positive, Amount]
    strays: tuple[Band, ...]
    manoeuvre_bonus: Number
    frenzy: Frenzy
    point_costs_mana: Amount
    hurt_action_points: Number
    hurt_checks: Number
    down_at: Positive


@model
class Rules(Model):
    """`bands` gives the lowest Utfall of each band; `hordes` and `shooters` the least number for each row.

    `stated` has the figures that the book gives for its opponents, so that the others can be marked.
    """

    dice: Rollable
    bands: dict[Band, Number]
    difficulties: dict[Amount, Difficulty]
    risky_divisor: Positive
    experience: Experience
    sizes: dict[Number, Size]
    hordes: dict[Positive, HordeRow]
    shooters: dict[Positive, Number]
    combat: Combat
    stated: dict[str, dict[str, Number]]

    @lazy
    def band_spans(self) -> dict[Band, str]:
        return spans(self.bands)


@model
class TravelDay(Model):
    """What the guide's band gives: kilometres, a modifier on the omen roll, and a forager's rations."""

    km: Amount
    omen: Number
    food: Amount


@model
class Travel(Model):
    """`terrains` is the guide's Motstånd. `outcomes` and `incidents` give the lowest result of each row."""

    terrains: dict[str, Number]
    night: Number
    foraging: Number
    forage_against: Number
    hard_terrain: tuple[Annotated[str, ref("landscapes")], ...]
    slow_terrains: tuple[str, ...]
    slowed: float
    days: dict[Band, TravelDay]
    planning_check: Annotated[str, ref("checks")]
    planning_against: Number
    planning_days_per_step: Positive
    planning_step: Number
    planning_needs: Band
    outcomes: dict[Outcome, Number]
    incidents: dict[Incident, Number]


@model
class FightPlan(Model):
    """How a simulated fight begins, and how opponents act in it.

    The sides take `opening_shots` rounds to close. Then each opponent makes one Anfall a round, and also
    uses Gard and Manövrera if it has at least `gard_from` and `manoeuvre_from` action points.
    """

    opening_shots: Annotated[int, between(0, 100)]
    gard_from: Amount
    manoeuvre_from: Amount


@model
class Rest(Model):
    """A night heals 1 Skada per `comfort_per_skada` of Trevnad. `hunger` is a hungry day's Utmattning."""

    usual_comfort: Amount
    most_comfort: Amount
    comfort_per_skada: Positive
    hunger: Amount
    dead_above: Positive  # times the Hälsa, in Skada


@model
class Dungeons(Stocking):
    """`silver` is what a site of `usual_rooms` holds. A `level` is a tier, from 1."""

    silver: Annotated[Formula, formula("level", "heroes")]


@model
class HouseRules(Model):
    """In an encounter, opponents above `largest_size_in_horde` fight singly."""

    health: CharacterFormula
    mana: CharacterFormula
    carrying: CharacterFormula
    silver: Rollable
    unarmed: Annotated[str, ref("weapons")]
    usual_quality: Annotated[str, ref("qualities")]
    starting_rations: Amount
    rations_per_day: Amount
    ration_price: Amount
    seasons: Seasons
    rest: Rest
    largest_horde: Few
    largest_size_in_horde: Number
    fight_plan: FightPlan
    usual_gard: Amount
    travel: Travel
    dungeons: Dungeons
    adventures: Adventures
    regions: Regions
