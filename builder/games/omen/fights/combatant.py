"""A unit in one fight, and how it means to spend this round's action points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from builder.games.omen.fights.units import Casting, Unit
from builder.games.omen.models.fights import FightRule

Offence = Literal["attack", "frenzy", "counter", "shoot"]


class Ritual(NamedTuple):
    """`rounds` is 0 for one action."""

    casting: Casting
    rounds: int
    against: int
    damage_bonus: int = 0


class Stance(NamedTuple):
    """`feints` and `braces` are Manövrera, for the attack and for the Gard. `mana` buys an action point."""

    offence: Offence | None = None
    guards: bool = False
    feints: bool = False
    braces: bool = False
    ritual: Ritual | None = None
    mana: int = 0


IDLE = Stance()


@dataclass(eq=False, slots=True, repr=False)
class Combatant:
    """In a horde, only the first of those `standing` can have any strain, so one number keeps track."""

    unit: Unit
    friends: list["Combatant"]
    enemies: list["Combatant"]
    on: dict[str, list[FightRule]]
    used: dict[int, int]
    standing: int
    raud: int
    mana: int
    strain: int = 0
    is_hurt: bool = False
    was_down: bool = False
    pressed_in: int = -1  # the last round in which it was attacked in melee

    # What changes have done to it
    attack: int = 0
    damage_bonus: int = 0
    counter_gard: int = 0
    next_attack: int = 0
    next_points: int = 0
    ignores_hurt: bool = False
    tireless: bool = False
    entranced: bool = False
    style: Offence | None = None

    # This round
    stance: Stance = IDLE
    planned: Sequence[FightRule] = ()
    countered: bool = False

    # A ritual of several rounds
    patient: "Combatant | None" = None
    healing: Ritual | None = None
    chanted: int = 0

    @classmethod
    def of(cls, unit: Unit, friends: list["Combatant"], enemies: list["Combatant"]) -> "Combatant":
        fresh = cls(unit, friends, enemies, unit.on, {}, unit.members, unit.raud, unit.mana)
        fresh.set_strain(unit.strain)
        return fresh

    def set_strain(self, strain: int) -> None:
        self.strain, self.is_hurt = strain, strain > self.unit.health
