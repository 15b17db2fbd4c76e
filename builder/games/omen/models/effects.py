"""The numbers that Omen's skills, talents and items can change."""

from typing import Annotated, Literal, get_args

from builder.content.fields import formula, one_of
from builder.content.formula import Formula
from builder.content.model import model
from builder.engine.models.effects import Effect

Attribute = Literal["kamp", "smidighet", "kunskap", "andlighet"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Band = Literal["vml", "ml", "dl", "l", "vl"]
BANDS: tuple[Band, ...] = get_args(Band)

TARGETS = (
    "health",
    "mana",
    "raud",
    "initiative",
    "action_points",
    "damage_bonus",
    "attack_advantage",  # Fördel on the attack roll
    "check_advantage",  # Fördel on the checks that `only` names
    "work_time",  # per cent more hours for the crafts that `only` names
    "soak",  # taken off each incoming damage die
    "armour",
    "gard",
    "ducka",
    "carrying",
    "casting",  # every spell's check
    "spells",  # how many spells are known
    "resist_influence",
    "resist_hypnosis",
    "resist_destruction",
    "stealth",  # Motstånd against being noticed
    "travel",  # the guide's check on a journey
    "pace",  # per cent faster for the whole group
    "food",  # extra rations from a successful forage
    "comfort",  # Trevnad
    "camp_comfort",  # Trevnad for all who rest together
)

CharacterFormula = Annotated[Formula, formula("ep", "size", "base_health", "experience_bonus", *ATTRIBUTES)]


@model
class OmenEffect(Effect):
    """A target may also be a check's id. `only` takes melee, ranged, any tag of a weapon, or a spell's id.

    Fights know the states `unarmoured`, `unhurt`, `formation` and `against_hurt`. Journeys know each
    landscape's id, and `hard_terrain`.
    """

    target: Annotated[str, one_of("target", TARGETS, "checks")]
    value: CharacterFormula
