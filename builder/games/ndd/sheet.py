"""An nd&d hero's sheet as it is played from."""

from collections.abc import Iterator, Mapping

from builder.content.phrases import joined, lowered
from builder.engine.answers import Answers
from builder.engine.sheet import (
    Attempt,
    LiveSheet,
    Meter,
    Number,
    Remark,
    Shelved,
    Throw,
    as_bonus,
    as_value,
    printed,
)
from builder.engine.stats import part, stat
from builder.games.ndd.characters.hero import Hero
from builder.games.ndd.characters.outfit import as_armour, as_weapon
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.effects import ABILITIES
from builder.games.ndd.models.equipment import Armour, Thing, Weapon
from builder.games.ndd.throws import Throws


class NddSheet(LiveSheet):
    addresses = ("hp", "spent-slots", "spent-uses", "chosen-spells")

    def __init__(self, ndd: Ndd, hero: Hero) -> None:
        self._ndd, self._hero = ndd, hero

    def meters(self) -> dict[str, Meter]:
        hero, state, say = self._hero, self._hero.state, self._ndd.phrase
        most = hero.hit_points["total"]
        meters = {"hp": Meter(say("hit_points_left"), state.hit_points, hero.dead_at, most)}
        for strength, (slots, spent) in enumerate(zip(hero.spell_slots, state.spent_slots, strict=True), 1):
            if slots:
                meters[f"slot-{strength}"] = Meter(say("meter_slots", n=strength), slots - spent, 0, slots)
        for each in hero.features:
            if each.uses and not each.superseded:
                left = each.uses - state.spent_uses.get(each.line, 0)
                meters[f"use-{each.line}"] = Meter(each.name, left, 0, each.uses)
        for spell in hero.spells:
            meters[f"spell-{spell.id}"] = Meter(spell.name, int(spell.id in state.chosen_spells), 0, 1)
        return meters

    def with_meters(self, values: Mapping[str, int], answers: Answers) -> dict[str, object]:
        meters = {key: it._replace(value=values.get(key, it.value)) for key, it in self.meters().items()}

        def row(prefix: str) -> dict[str, Meter]:
            return {key.removeprefix(prefix): it for key, it in meters.items() if key.startswith(prefix)}

        def spent(prefix: str) -> dict[str, int] | None:
            return {key: it.high - it.value for key, it in row(prefix).items() if it.value < it.high} or None

        changes: dict[str, object] = {
            "spent-slots": spent("slot-"),
            "spent-uses": spent("use-"),
            "chosen-spells": [key for key, it in row("spell-").items() if it.value] or None,
        }
        if "hp" in values:
            # Unhurt is no figure, so that it follows the next level.
            changes["hp"] = values["hp"] if values["hp"] < meters["hp"].high else None
        return changes

    def in_a_sentence(self, key: str, label: str) -> str:
        if key.startswith("use-"):
            return self._ndd.phrase("meter_uses", name=label)
        return self._ndd.phrase("meter_ticked", name=label) if key.startswith("spell-") else lowered(label)

    def remarks(self) -> list[Remark]:
        held = self._hero.weapons[0].id
        return [
            Remark(each.mark, _about(self._ndd, each), each.id == held)
            if isinstance(each, Thing)
            else Remark(each.mark, each.text, in_hand=False)
            for each in self._hero.gear
        ]

    def numbers(self) -> dict[str, Number]:
        ndd, hero, say = self._ndd, self._hero, self._ndd.say
        numbers: dict[str, Number] = {
            key: as_bonus(say(f"{key}_full"), stat(part(say(key), hero.bonuses[key]))) for key in ABILITIES
        }
        for key, each in hero.resistance_by_ability.items():
            numbers[f"resist-{key}"] = as_bonus(f"{say('resistance')} ({say(key)})", each)
        numbers |= {
            "hit_points": as_value(say("hit_points"), hero.hit_points),
            "defence": as_value(say("defence"), hero.defence),
            "resistance": as_bonus(say("resistance"), hero.resistance),
            "attack_bonus": as_bonus(say("attack_bonus"), hero.attack_bonus, rolls=False),
            "travel": as_bonus(say("travel"), hero.travel),
            "planning": as_bonus(say("planning"), hero.planning),
            "first_aid": as_bonus(say("first_aid"), hero.first_aid),
            "movement": Number(say("movement"), hero.movement, f"{hero.movement['total']}\u00a0m", False),
            "initiative": _bare(say("initiative"), ndd.dice(ndd.rules.initiative_die)),
            "healing": _bare(say("healing_die"), hero.healing_die),
        }
        if hero.spell_attack:
            numbers["spell_attack"] = as_bonus(say("spell_attack"), hero.spell_attack)
        for nth, line in enumerate(hero.weapons):
            name = line.name + line.mark
            numbers[f"attack-{nth}"] = as_bonus(name, line.attack)
            if line.thrown_attack:
                numbers[f"thrown-{nth}"] = as_bonus(f"{name}, {say('thrown')}", line.thrown_attack)
            label = joined(": ", (say("damage"), name))
            numbers[f"damage-{nth}"] = Number(
                label, line.damage_bonus, printed(line.damage), True, has_advantage=False
            )
        return numbers

    def throw(self, key: str, number: Number, attempt: Attempt) -> Throw:
        return Throws(self._ndd, self._hero, number, attempt).of(key)


def _bare(label: str, dice: str) -> Number:
    return Number(label, stat(), dice, rolls=True, is_opposed=False, has_advantage=False)


def for_sale(ndd: Ndd) -> Iterator[Shelved]:
    """As for a new hero: heirlooms and magic are found in play, and listing them would give them away."""
    shelves: dict[str, list[Thing]] = {
        "weapons": list(ndd.weapons.values()),
        "armour": list(ndd.armour.values()),
        "gear": [each for each in ndd.gear.values() if each.special is None],
    }
    for group, things in shelves.items():
        for each in things:
            if each.price:
                yield Shelved(each.id, each.name + each.mark, each.price, _about(ndd, each), group)


def _about(ndd: Ndd, thing: Thing) -> str:
    match as_weapon(ndd, thing) or as_armour(ndd, thing):
        case Weapon() as weapon:
            extreme = ndd.extreme_effects[getattr(thing, "extreme", None) or weapon.extreme]
            facts = [ndd.dice(weapon.damage)]
            facts += [f"{weapon.range[0]}/{weapon.range[1]} m"] if weapon.range else []
            facts += [ndd.say("two_handed")] if weapon.two_handed else []
            rule = f"{ndd.rules.die.high}: {extreme.name}. {extreme.text}"
            return " ".join(filter(None, (f"{', '.join(facts)}.", thing.text, rule)))
        case Armour() as armour:
            return f"{ndd.say('defence')} {armour.defence:+}. {thing.text}".strip()
    return thing.text
