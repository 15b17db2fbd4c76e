"""Anyone in Omen, hero or troll, built by the same walk up the experience table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from builder.base.memory import remembered
from builder.engine.choices import Offer
from builder.engine.results import Result
from builder.engine.stats import Effects, Stat, part, stat
from builder.engine.walk import Walk
from builder.games.omen.characters.arms import Arms, AttackLine
from builder.games.omen.characters.background import Origins
from builder.games.omen.characters.kit import Item
from builder.games.omen.characters.ladder import Climb, Rung, bases, cap_at, granted_by, tier_name
from builder.games.omen.characters.values import Values
from builder.games.omen.models.checks import Spell
from builder.games.omen.models.content import Omen
from builder.games.omen.models.people import Archetype, Background, Training

_RESISTANCES = {
    "resist_influence": "experience_bonus",
    "resist_hypnosis": "andlighet",
    "resist_destruction": "andlighet",
}


@dataclass(frozen=True)
class Being(Result):
    """`cap` is the tier's; `caps` are after size. Strain above `health` is Skadad; `down_above`, Sänkt."""

    ep: int
    tier: str
    cap: int
    size: int
    attributes: dict[str, Stat]
    caps: dict[str, int]
    raud: Stat
    experience_bonus: Stat
    health: Stat
    down_above: int
    mana: Stat
    action_points: Stat
    initiative: Stat
    attacks: list[AttackLine]
    gard: Stat
    ducka: Stat
    armour: Stat
    against_shots: int
    soak: Stat
    defences: dict[str, Stat]
    checks: dict[str, Stat]
    bulk: float
    carrying: float
    background: list[Background]
    skills: list[Training]
    talents: list[Training]
    spells: list[Spell]
    gear: list[Item]
    ladder: list[Rung]
    effects: Effects = field(compare=False, repr=False)
    values: Values = field(compare=False, repr=False)
    unarmoured: bool
    printed_only: ClassVar[tuple[str, ...]] = ("effects", "values", "unarmoured")

    def as_dressed(self, target: Literal["raud", "initiative"]) -> int:
        """With what going without armour adds, if they do."""
        return self.in_play(target)["total"]

    def gain(self, states: Sequence[str], target: str, tags: Sequence[str] = ()) -> int:
        """What these states add to the total that the sheet shows."""
        return self.effects.total(target, tags, states) - self.effects.total(target, tags)

    def in_play(self, target: str) -> Stat:
        """A figure such as Raud, with what holds only without armour counted in if none is worn."""
        shown: Stat = getattr(self, target)
        if not (self.unarmoured and shown["sometimes"]):
            return shown
        usual, bare = self.effects.stat(target), self.effects.stat(target, states=["unarmoured"])
        counted = [each for each in usual["sometimes"] if each not in bare["sometimes"]]
        whole = stat(*shown["parts"], *(each for each in bare["parts"] if each not in usual["parts"]))
        whole["sometimes"] = [each for each in shown["sometimes"] if each not in counted]
        return whole


class Climbed:
    """The walk up the experience table, and the scores that it has given."""

    def __init__(
        self, omen: Omen, walk: Walk, profile: Archetype, origins: Origins, ep: int, size: int
    ) -> None:
        table, base, earned = omen.rules.experience, omen.say("base"), omen.say("from_experience")
        self.profile, self.origins, self.ep, self.size = profile, origins, ep, size
        climb = Climb(omen, walk, profile, size, origins.skills)
        first = Rung(1, table.first, origins.parts[0].id, ", ".join(each.name for each in origins.parts))
        self.ladder = [first, *(climb.step(point) for point in range(2, ep + 1))]
        self.skills, self.talents = climb.skills, climb.talents

        starts, (raud, steps) = bases(omen, size), _earned(omen, ep)
        self.attributes = {
            key: stat(part(base, starts[key]), part(earned, points)) for key, points in climb.points.items()
        }
        self.caps = {key: cap_at(table, ep) + start - table.base_attribute for key, start in starts.items()}
        self.raud = part(earned, raud)
        self.bonus = stat(part(base, table.base_experience_bonus), part(earned, steps))

        scores = {
            key: each["total"] for key, each in (*self.attributes.items(), ("experience_bonus", self.bonus))
        }
        self.parts = {key: part(omen.say(key), score) for key, score in scores.items()}
        self.numbers = {**scores, "ep": ep, "size": size, "base_health": omen.rules.sizes[size].base_health}
        self.carrying = omen.house_rules.carrying(self.numbers)


def equipped(omen: Omen, walk: Walk, climbed: Climbed, items: list[Item]) -> Being:
    """With these things in hand, and the spells that it all gives room for."""
    table, combat, parts = omen.rules.experience, omen.rules.combat, climbed.parts
    arms, of_size = Arms(omen, items), part(omen.say("size"), climbed.size)
    effects = Effects([*climbed.skills.values(), *climbed.talents.values(), *arms.owners], climbed.numbers)
    attacks = arms.attacks(effects, parts["kamp"], of_size)
    values = Values(omen, parts, effects, climbed.skills, items, attacks)
    spells = _learn_spells(omen, walk, climbed.profile, effects.total("spells"))
    health = _health(omen, climbed, effects)
    return Being(
        ep=climbed.ep,
        tier=tier_name(table, climbed.ep),
        cap=cap_at(table, climbed.ep),
        size=climbed.size,
        attributes=climbed.attributes,
        caps=climbed.caps,
        raud=effects.stat("raud", climbed.raud),
        experience_bonus=climbed.bonus,
        health=health,
        down_above=health["total"] * combat.down_at,
        mana=effects.stat("mana", part(omen.say("spirit"), omen.house_rules.mana(climbed.numbers))),
        action_points=effects.stat("action_points", part(omen.say("base"), combat.action_points)),
        initiative=effects.stat("initiative", parts["kamp"]),
        attacks=attacks,
        gard=next(line.gard for line in attacks if line.gard),
        ducka=effects.stat("ducka", parts["kamp"]),
        armour=arms.armour(effects),
        against_shots=arms.against_shots,
        soak=effects.stat("soak", of_size),
        defences={target: effects.stat(target, parts[key]) for target, key in _RESISTANCES.items()},
        checks={check.id: values.of(check) for check in (*omen.checks.values(), *spells)},
        bulk=sum([item.bulk for item in items]),
        carrying=(climbed.carrying + effects.total("carrying")) * omen.rules.sizes[climbed.size].bulk_factor,
        background=climbed.origins.parts,
        skills=list(climbed.skills.values()),
        talents=list(climbed.talents.values()),
        spells=spells,
        gear=items,
        ladder=climbed.ladder,
        effects=effects,
        values=values,
        unarmoured=arms.unarmoured,
    )


def _health(omen: Omen, climbed: Climbed, effects: Effects) -> Stat:
    base = climbed.numbers["base_health"]
    build = omen.house_rules.health(climbed.numbers) - base
    return effects.stat("health", part(omen.say("base_health"), base), part(omen.say("build"), build))


@remembered(128)
def _earned(omen: Omen, ep: int) -> tuple[int, int]:
    """The Raud and the steps of experience bonus that so many points give."""
    table = omen.rules.experience
    return granted_by(table, ep, "raud") * table.raud_step, granted_by(table, ep, "experience_bonus")


def _learn_spells(omen: Omen, walk: Walk, profile: Archetype, count: int) -> list[Spell]:
    known: dict[str, Spell] = {}
    for nth in range(1, min(count, len(omen.spells)) + 1):
        spell = walk.choose(
            f"spells/spell-{nth}",
            "spell",
            omen.spells,
            why_not=lambda each: omen.reason("known_already") if each.id in known else None,
            prefer=[[omen.spells[key] for key in profile.spells]],
            offer=lambda each: Offer(f"{each.mana} Mana. {each.short}"),
            ask=omen.say("spell"),
            fresh=True,
        )
        known[spell.id] = spell
    return list(known.values())
