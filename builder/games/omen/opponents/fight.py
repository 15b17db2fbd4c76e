"""One fight, played by the book: initiative, Motstånd, damage dice, Raud, armour and hordes."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil
from typing import NamedTuple

from builder.dice.notation import Dice
from builder.dice.sampling import Sampler, Stream, sampler
from builder.engine.encounters.bestiary import LONGEST_FIGHT, FightResult
from builder.engine.rows import reached
from builder.games.omen.bands import band_of, check_dice
from builder.games.omen.characters.arms import AttackLine
from builder.games.omen.characters.being import Being
from builder.games.omen.models.content import Omen


class Blow(NamedTuple):
    dice: Sampler
    value: int
    damage_bonus: int
    against: int


class Unit(NamedTuple):
    """One fighter, or a horde of `members`."""

    members: int
    order: tuple[int, int, int]
    health: int
    down_above: int
    raud: int
    armour: int
    against_shots: int
    soak: int
    points: int
    hurt_points: int
    gard: int
    ducka: int
    melee: Blow
    shot: Blow | None


def unit_of(omen: Omen, being: Being, members: int = 1) -> Unit:
    combat = omen.rules.combat
    states = ["unhurt", *["unarmoured"] * being.unarmoured, *["formation"] * (members > 1)]
    gain = partial(being.gain, states)

    def blow(line: AttackLine, check: str) -> Blow:
        value, bonus = (
            line.value["total"] + gain(check, line.tags),
            line.damage_bonus["total"] + gain("damage_bonus", line.tags),
        )
        return Blow(
            sampler(check_dice(omen, line.advantage)), value, bonus, min(line.ranges.values(), default=0)
        )

    melee = next(line for line in being.attacks if not line.ranged)
    bow = next((line for line in being.attacks if line.ranged), None)
    return Unit(
        members=members,
        order=(being.size, -being.initiative["total"] - gain("initiative"), -being.experience_bonus["total"]),
        health=being.health["total"],
        down_above=being.down_above,
        raud=being.raud["total"] + gain("raud"),
        armour=being.armour["total"] + gain("armour"),
        against_shots=being.against_shots,
        soak=being.soak["total"] + gain("soak"),
        points=being.action_points["total"] + gain("action_points"),
        hurt_points=being.action_points["total"] + combat.hurt_action_points,
        gard=being.gard["total"] + gain("gard", melee.tags),
        ducka=being.ducka["total"] + gain("ducka"),
        melee=blow(melee, combat.melee_check),
        shot=blow(bow, combat.ranged_check) if bow else None,
    )


@lru_cache(maxsize=1024)
def _strains(die: Dice, dice: int, advantage: int, modifier: int) -> list[int]:
    """Every equally likely sum of the best `dice`, each with the modifier and never below 0."""
    throws = product(range(die.low, die.high + 1), repeat=dice + advantage)
    return [sum(max(0, face + modifier) for face in sorted(throw)[advantage:]) for throw in throws]


class Arena:
    """Everyone follows the house rules' fight plan. The party gangs up; opponents pick targets at random."""

    def __init__(self, omen: Omen, party: Sequence[Unit], opponents: Sequence[Unit]) -> None:
        rules = omen.rules
        self._units, self._party_size, self._combat = [*party, *opponents], len(party), rules.combat
        self._plan = omen.house_rules.fight_plan
        counts = range(max(unit.members for unit in self._units) + 1)
        self._rows = [reached(rules.hordes, count) for count in counts]
        self._volleys = [reached(rules.shooters, count) for count in counts]
        self._top = max(rules.bands.values())
        self._bands = [band_of(omen, outcome) for outcome in range(self._top + 1)]

        def initiative(who: int) -> tuple[int, int, int]:
            size, kamp, bonus = self._units[who].order
            return size, kamp - self._rows[self._units[who].members].kamp, bonus

        self._order = sorted(range(len(self._units)), key=initiative)

    def __call__(self, chance: Stream) -> FightResult:
        units, size = self._units, self._party_size
        self._chance = chance
        self._standing = [unit.members for unit in units]
        self._strain = [0] * len(units)
        self._raud = [unit.raud for unit in units]
        party, opponents = list(range(size)), list(range(size, len(units)))
        archers = [who for who in self._order if units[who].shot]
        rounds = [(archers, True)] * self._plan.opening_shots if archers else []
        for turn, (order, shooting) in enumerate(rounds + [(self._order, False)] * LONGEST_FIGHT, 1):
            for who in order:
                if self._standing[who]:
                    enemies = opponents if who < size else party
                    target = enemies[0 if who < size else int(chance() * len(enemies))]
                    self._attack(who, target, shooting)
                    if not self._standing[target]:
                        enemies.remove(target)
                        if not enemies:
                            return FightResult(who < size, size - len(party), turn)
        return FightResult(False, size - len(party), LONGEST_FIGHT)

    def _attack(self, who: int, target: int, shooting: bool) -> None:
        combat, plan, chance = self._combat, self._plan, self._chance
        attacker, defender = self._units[who], self._units[target]
        attackers, defenders = self._standing[who], self._standing[target]
        hurt = self._strain[who] > attacker.health
        if shooting and attacker.shot:
            blow, table, defenders = attacker.shot, combat.ranged, min(defenders, attackers)
            net = self._volleys[attackers] - defender.ducka - self._rows[defenders].kamp
        else:
            blow, table = attacker.melee, combat.melee
            defender_hurt = self._strain[target] > defender.health
            guards = (defender.hurt_points if defender_hurt else defender.points) >= plan.gard_from
            net = self._rows[attackers].kamp - (defender.gard + self._rows[defenders].kamp if guards else 0)
            if (attacker.hurt_points if hurt else attacker.points) >= plan.manoeuvre_from:
                net += combat.manoeuvre_bonus
        outcome = blow.dice(chance) + blow.value + net - blow.against + (combat.hurt_checks if hurt else 0)
        damage = table[self._bands[0 if outcome < 0 else min(outcome, self._top)]]
        strains = _strains(
            combat.damage_die, damage.dice, damage.advantage, blow.damage_bonus - defender.soak
        )
        strain = strains[int(chance() * len(strains))]
        warded = min(strain, self._raud[target])
        self._raud[target] -= warded
        strain -= warded + defender.armour + (defender.against_shots if shooting else 0)
        if strain > 0:
            self._suffer(target, strain, defenders)

    def _suffer(self, target: int, strain: int, within_reach: int) -> None:
        unit = self._units[target]
        if unit.members == 1:
            self._strain[target] += strain
            self._standing[target] = int(self._strain[target] <= unit.down_above)
            return
        # Only the first standing member can have any strain, so one number keeps track of a horde.
        fallen, rest = divmod(
            self._strain[target] + ceil(strain * self._rows[within_reach].strain_factor), unit.health + 1
        )
        self._strain[target] = rest if fallen < within_reach else 0
        self._standing[target] -= min(fallen, within_reach)
