"""nd&d's figures: the book's, and the house rules that fill its gaps."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated

from builder.content.fields import (
    Amount,
    Few,
    Number,
    Positive,
    Rollable,
    Text,
    formula,
    ref,
)
from builder.content.formula import Formula
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Incident, Outcome
from builder.engine.models.plots import Adventures
from builder.engine.models.regions import Regions
from builder.engine.models.seasons import Seasons
from builder.engine.models.sites import Stocked, Stocking
from builder.games.ndd.models.fights import Fought


@model
class ActionGroup(Entry):
    initiative: Number


@model
class Action(Entry, Fought):
    """`text` is the whole rule, and `short` a few words for the sheet.

    `feints` is what the first and each further feint takes off a threshold. `stabilises` is the DC at 0 hit
    points.
    """

    group: Annotated[str, ref("action_groups")]
    short: Text
    feints: tuple[Amount, Amount] | None = None
    stabilises: Number | None = None


@model
class Terrain(Model):
    dc: Number
    success: Number
    failure: Number
    planning: Number
    legs: Few = 1
    maps: bool = False


@model
class Mode(Model):
    check: Number = 0
    success: Number
    failure: Number


@model
class Forage(Mode):
    margin: Amount
    rations: Amount


@model
class Planning(Model):
    dc: Number
    assist_dc: Number
    assist_bonus: Number


@model
class Travel(Model):
    """`outcomes` and `incidents` give the lowest result of each row."""

    planning: Planning
    terrains: dict[str, Terrain]
    night: Mode
    forage: Forage
    outcomes: dict[Outcome, Number]
    incidents: dict[Incident, Number]


@model
class Awards(Model):
    """The least and most XP for each kind of deed. Unless they are `shared`, each hero gets them in full."""

    room: tuple[Amount, Amount]
    trap: tuple[Amount, Amount]
    mystery: tuple[Amount, Amount]
    wonder: tuple[Amount, Amount]
    mapping: tuple[Amount, Amount]
    per_gold: Amount
    shared: bool


@model
class Rules(Model):
    die: Rollable
    initiative_die: Rollable
    attack_action: Annotated[str, ref("action_groups")]
    spell_action: Annotated[str, ref("action_groups")]
    score_bonus: Annotated[Formula, formula("score")]
    highest_score: Positive
    xp: tuple[Amount, ...]
    spell_strengths: Few
    con_bonus_per_level: bool
    base_defence: Number
    resistance_base: Number
    least_damage: Amount
    long_range: Number
    movement: Amount
    first_aid_dc: Number
    travel: Travel
    awards: Awards


OpponentFormula = Annotated[Formula, formula("level", "class_base", "hit_points", "con", "wis")]


@model
class ClassAsOpponent(Model):
    threshold: OpponentFormula
    wounds: OpponentFormula
    morale: OpponentFormula


@model
class Dungeons(Stocking):
    """Gold is scaled so that `per_level` dungeons of `usual_rooms` bring a party one level.

    What rooms, traps, mysteries and wonders give is reckoned as `deeds_per_room`, and gold is the rest, but
    never less than `least_gold_share`.
    """

    per_level: float
    deeds_per_room: Amount
    least_gold_share: float
    room_xp: dict[Stocked, Amount]

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if self.per_level <= 0:
            yield ("per_level",), "It must be more than 0."


@model
class HouseRules(Model):
    """A thing's `special` is a score that `score_dice` can give, or one within `special_gear_scores`."""

    score_dice: Rollable
    special_gear_scores: tuple[Number, Number]
    starting_gold: Annotated[Formula, formula("score", "level")]
    starting_rations: Amount
    extra_gear: Amount
    common_gear: tuple[Annotated[str, ref("gear")], ...]
    unarmed: Annotated[str, ref("weapons")]
    rations_per_day: Amount
    ration_price: Amount
    seasons: Seasons
    mapping_xp: dict[Annotated[str, ref("landscapes")], Amount] = field(default_factory=dict)
    class_as_opponent: ClassAsOpponent
    morale_check_at: float
    dungeons: Dungeons
    adventures: Adventures
    regions: Regions
