"""What a simulated fight reads of a hero, a stat block or a horde."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from builder.dice.notation import Dice
from builder.dice.sampling import Sampler, sampler
from builder.engine.models.fights import by_when, omission
from builder.games.omen.bands import check_dice
from builder.games.omen.characters.arms import AttackLine
from builder.games.omen.characters.being import Being
from builder.games.omen.characters.hero import Hero
from builder.games.omen.models.checks import Spell
from builder.games.omen.models.content import Omen
from builder.games.omen.models.fights import Cast, FightRule, Fought
from builder.games.omen.models.people import Training
from builder.games.omen.opponents.npc import Npc

AGAINST_HURT = "against_hurt"
_STATES = ("unhurt", "unarmoured", "formation", AGAINST_HURT)
_FOUGHT = ("health", "raud", "initiative", "action_points", "damage_bonus", "attack_advantage", "soak")
_ALSO_FOUGHT = ("armour", "gard", "ducka", "casting", "resist_destruction")


class Blow(NamedTuple):
    """A shot meets `against` for the range, after `load` action points."""

    dice: Dice
    roll: Sampler
    value: int
    damage_bonus: int
    more_against_hurt: int
    against: int
    load: int


class Casting(NamedTuple):
    cast: Cast
    dice: Dice
    value: int
    mana: int


@dataclass(eq=False, slots=True)
class Unit:
    """One fighter, or a horde of `members`. All of a `kind` flee when `flees_at` of them are Skadade."""

    kind: str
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
    mana: int
    melee: Blow
    shot: Blow | None
    figures: Mapping[str, int]
    castings: Sequence[Casting] = ()
    rules: Sequence[FightRule] = ()
    flees_at: int | str | None = None
    strain: int = 0
    summoned: Mapping[str, "Unit"] = field(default_factory=dict)
    on: dict[str, list[FightRule]] = field(init=False)

    def __post_init__(self) -> None:
        self.on = by_when(self.rules)


def unit_of(omen: Omen, being: Being, members: int = 1, in_company: bool = False) -> Unit:
    combat = omen.rules.combat
    states = ["unhurt", *["unarmoured"] * being.unarmoured, *["formation"] * (members > 1 or in_company)]
    gain = partial(being.gain, states)

    def blow(line: AttackLine, check: str) -> Blow:
        return Blow(
            dice=check_dice(omen, line.advantage),
            roll=sampler(check_dice(omen, line.advantage)),
            value=line.value["total"] + gain(check, line.tags),
            damage_bonus=line.damage_bonus["total"] + gain("damage_bonus", line.tags),
            more_against_hurt=being.gain([AGAINST_HURT], "damage_bonus", line.tags),
            against=min(line.ranges.values(), default=0),
            load=line.load or 0,
        )

    melee = next(line for line in being.attacks if not line.ranged)
    bow = next((line for line in being.attacks if line.ranged), None)
    profile = being.profile if isinstance(being, Npc) else None
    return Unit(
        kind=profile.id if profile else "",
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
        mana=being.mana["total"],
        melee=blow(melee, combat.melee_check),
        shot=blow(bow, combat.ranged_check) if bow else None,
        figures={
            key: each["total"] for key, each in (being.attributes | being.checks | being.defences).items()
        },
        castings=[
            Casting(
                each.cast,
                check_dice(omen, being.values.advantage(each)),
                being.checks[each.id]["total"],
                each.mana,
            )
            for each in being.spells
            if each.cast
        ],
        rules=[rule for each in (*_owners(being), omen.weapons[melee.id]) for rule in each.fight or ()],
        flees_at=profile.flees_at if profile else None,
    )


def as_they_stand(omen: Omen, party: Sequence[Hero | Npc], rested: bool) -> list[Unit]:
    """With the heroes' strain, Raud and Mana. Those who are Sänkta take no part, unless all are."""
    units = []
    for each in party:
        unit = unit_of(omen, each, in_company=len(party) > 1)
        if isinstance(each, Hero) and not rested:
            state, lost = each.state, each.raud["total"] - each.state.raud
            unit = replace(
                unit, strain=state.skada + state.utmattning, raud=unit.raud - lost, mana=state.mana
            )
        units.append(unit)
    standing = [each for each in units if each.strain <= each.down_above]
    return standing or [replace(each, strain=each.down_above) for each in units]


def _owners(being: Being) -> list[Fought]:
    own = [being.profile, being.profile.special] if isinstance(being, Npc) else []
    return [*being.skills, *being.talents, *being.spells, *(each for each in own if each)]


def left_out(omen: Omen, being: Being) -> list[str]:
    trained = [*being.skills, *being.talents]
    names = [omission(each.name, each, has_figures(omen, each)) for each in trained]
    names += [omission(each.name, each, has_figures(omen, each)) for each in being.spells]
    in_hand = omen.weapons[next(line.id for line in being.attacks if not line.ranged)]
    names.append(omission(in_hand.name, in_hand, has_figures=not in_hand.text))
    if isinstance(being, Npc):
        profile = being.profile
        names.append(omission(profile.name, profile, has_figures=True))
        names += [omission(profile.special.name, profile.special)] if profile.special else []
    return names


def has_figures(omen: Omen, entry: Training | Spell) -> bool:
    """Whether it is played by its `cast`, or by effects that all hold or name their state."""
    if isinstance(entry, Spell):
        return entry.cast is not None
    combat = omen.rules.combat
    targets = (*_FOUGHT, *_ALSO_FOUGHT, combat.melee_check, combat.ranged_check)
    fought = [each for each in entry.effects if each.target in targets]
    return bool(entry.effects) and all(
        each.state in _STATES or not (each.when or each.state) for each in fought
    )
