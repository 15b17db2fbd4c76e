"""A sheet as a fighter: every weapon, spell, ability and thing that says how it is played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engine.models.fights import omission
from builder.games.ndd.characters.adventurer import Ability, Adventurer
from builder.games.ndd.characters.arms import WeaponLine
from builder.games.ndd.characters.hero import Hero
from builder.games.ndd.characters.outfit import as_armour
from builder.games.ndd.fights.fighters import DEFENCE, MAGIC, MORALE, NEVER, Fighter, Move, Strike
from builder.games.ndd.models.classes import Casting, Feature
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.effects import ABILITIES, NddEffect
from builder.games.ndd.models.equipment import ExtremeEffect, Gear, MagicItem, Thing
from builder.games.ndd.models.fights import FightRule
from builder.games.ndd.models.rules import Action

_STATES = ("melee", "rage", MAGIC, *ABILITIES)
_UNFOUGHT = ("movement", "check", "travel", "planning", "travel_rescue", "travel_shift")


class _Stance(NamedTuple):
    """A berserker runs amok only with a melee weapon in hand."""

    still: tuple[str, ...]
    moving: tuple[str, ...]


_AT_EASE = _Stance((), ())


def as_they_stand(ndd: Ndd, heroes: Sequence[Hero], rested: bool) -> list[Fighter]:
    """With their wounds, and without what is spent today. The dying take no part, unless all are."""
    if rested:
        return [hero_fighter(ndd, hero) for hero in heroes]
    standing = [hero for hero in heroes if hero.state.hit_points > 0] or heroes
    return [
        replace(
            hero_fighter(
                ndd, replace(hero, prepared=_spells_left(ndd, hero), features=_abilities_left(hero))
            ),
            harm=hero.hit_points["total"] - max(1, hero.state.hit_points),
        )
        for hero in standing
    ]


def _spells_left(ndd: Ndd, hero: Hero) -> list[str]:
    """The sheet does not say which were cast, so it is the last of each strength."""
    spent, left = Counter(dict(enumerate(hero.state.spent_slots, 1))), []
    for key in reversed(hero.prepared):
        spent[ndd.spells[key].strength] -= 1
        left += [key] * (spent[ndd.spells[key].strength] < 0)
    return left[::-1]


def _abilities_left(hero: Hero) -> list[Ability]:
    spent = hero.state.spent_uses
    left = (
        replace(each, uses=each.uses - spent.get(each.line, 0)) if each.uses and each.per == "day" else each
        for each in hero.features
    )
    return [each for each in left if each.uses != 0]


def hero_fighter(ndd: Ndd, hero: Adventurer) -> Fighter:
    features = [ndd.features[each.id] for each in hero.features if not each.superseded]
    things = list(dict.fromkeys(each for each in hero.gear if isinstance(each, Thing)))
    stance = _AT_EASE if hero.weapons[0].ranged else _Stance(("rage", "melee"), ("rage",))
    lines, castings = _usable(ndd, hero), _castings(ndd, hero)
    poison = _poison(hero, things)
    owners: list[Action | Feature | Thing] = [*ndd.actions.values(), *features]
    owners += [each for each in things if not _is_poison(each)]
    daily = {each.id: each.uses for each in hero.features if each.per == "day"}
    owned = [(each.id, _at_most(rule, daily.get(each.id))) for each in owners for rule in each.fight or ()]
    declaring: list[Feature | Casting | Thing] = [*features, *castings]
    declaring += [each for each in things if isinstance(each, MagicItem)]
    moves = [
        *(
            Move(line.id, initiative_of(ndd, ndd.rules.attack_action), _strike(ndd, line, stance.still))
            for line in lines
        ),
        *(move for name, rule in owned for move in actions(ndd, name, rule, lines, stance)),
        *(move for each, uses in castings.items() for move in _spell(ndd, hero, each, uses)),
        *_healing(ndd, hero),
    ]
    riders = (
        replace(rule, only=(each.id,))
        for each in castings
        for rule in each.fight or ()
        if rule.when != "action"
    )
    return Fighter(
        life=hero.hit_points["total"],
        threshold=0,
        to_beat=_to_beat(ndd, hero, stance),
        moves=moves,
        rules=[*(rule for _, rule in owned if rule.when != "action"), *riders, *_coated(hero, poison)],
        talks=True,
        bonuses={**hero.bonuses, "attack": hero.attack_bonus["total"]},
        first_aid=hero.first_aid["total"],
        dead_at=hero.dead_at,
        healing_die=hero.of_class.healing_die,
        left_out=[
            *(omission(each.name, each, has_figures(each)) for each in declaring),
            *(each.name for each in things if _is_poison(each) and each is not poison),
        ],
    )


def _at_most(rule: FightRule, uses: int | None) -> FightRule:
    return replace(rule, uses=uses) if uses and rule.uses and rule.uses > uses else rule


def has_figures(entry: Feature | Casting | Thing) -> bool:
    """Whether the fights can play it by its damage, or by effects that all hold or name their state."""
    if isinstance(entry, Casting):
        return entry.damage is not None
    fought = [each for each in entry.effects if each.target not in _UNFOUGHT]
    return bool(entry.effects) and all(map(_is_known, fought))


def initiative_of(ndd: Ndd, group: str) -> int:
    return ndd.action_groups[group].initiative


def _is_known(effect: NddEffect) -> bool:
    return effect.state in _STATES or not (effect.when or effect.state)


def _gain(hero: Adventurer, targets: Sequence[str], states: Sequence[str]) -> int:
    return sum(hero.effects.total(each, (), states) - hero.effects.total(each) for each in targets)


def _to_beat(ndd: Ndd, hero: Adventurer, stance: _Stance) -> dict[str, int]:
    die, base = ndd.rules.die, ndd.rules.resistance_base
    # The hero rolls against base + the attack's bonus, and wins a tie. This is the same chance, turned round.
    turned = die.low + die.high + 1 - base
    magic = base + hero.resistance["total"] + _gain(hero, ["resistance"], [MAGIC])
    return {
        DEFENCE: hero.defence["total"] + _gain(hero, ["defence"], stance.still),
        MAGIC: magic,
        MORALE: NEVER,
        **{
            key: turned + stat["total"] + _gain(hero, ["resistance", f"resistance_{key}"], [key])
            for key, stat in hero.resistance_by_ability.items()
        },
    }


def _usable(ndd: Ndd, hero: Adventurer) -> list[WeaponLine]:
    """The sheet's defence counts a shield unless the first weapon takes both hands."""
    first, *others = hero.weapons
    shields = any(
        (worn := as_armour(ndd, each)) and worn.shield for each in hero.gear if isinstance(each, Thing)
    )
    one_hand = shields and not _takes_both_hands(ndd, first)
    return [
        first,
        *(
            line
            for line in others
            if not (ndd.things[line.id].left_out or (one_hand and _takes_both_hands(ndd, line)))
        ),
    ]


def _takes_both_hands(ndd: Ndd, line: WeaponLine) -> bool:
    return any(tag in ndd.weapons and ndd.weapons[tag].two_handed for tag in line.tags)


def _strike(ndd: Ndd, line: WeaponLine, states: Sequence[str]) -> Strike:
    states = () if line.ranged else states

    def total(target: str) -> int:
        return line.effects.total(target, line.tags, states)

    def gain(target: str) -> int:
        return total(target) - line.effects.total(target, line.tags)

    return Strike(
        bonus=line.attack["total"] + gain("attack"),
        damage=line.die.plus(line.damage_bonus["total"] + gain("damage")),
        tags=frozenset((*line.tags, line.id, "weapon")),
        advantage=total("attack_advantage") > 0,
        slow=line.slow,
        shuns_melee=line.ranged and not total("shoot_into_melee"),
        damage_rolls=1 + total("advantage_damage_rolls"),
        cleave=total("cleave"),
        extreme_from=ndd.rules.die.high - line.effects.total("extreme_range", (), states),
        effect_from=line.extreme_from - gain("extreme_range"),
        chosen=_best_effect(ndd, line.extreme),
        own=line.extreme,
    )


def _best_effect(ndd: Ndd, own: ExtremeEffect) -> ExtremeEffect:
    """The player chooses, so a general effect stands in for one that a simulated fight cannot show."""
    choices = (own, *(each for each in ndd.extreme_effects.values() if each.general))
    return next((each for each in choices if each.hurts or (each is own and each.fight)), own)


def actions(
    ndd: Ndd, name: str, rule: FightRule, lines: Sequence[WeaponLine] = (), stance: _Stance = _AT_EASE
) -> Iterator[Move]:
    if rule.when != "action":
        return
    initiative = initiative_of(ndd, rule.group or ndd.rules.attack_action)
    move = Move(name, initiative, None, rule, rule.uses, rule.rounds)
    if not rule.weapon:
        yield move
    for line in lines if rule.weapon else ():
        if rule.weapon == "any" or not line.ranged:
            strike = _strike(ndd, line, stance.moving if rule.moves else stance.still)
            damage = None if rule.foe else strike.damage
            yield replace(move, strike=replace(strike, damage=damage, tags=strike.tags | {name}))


def _castings(ndd: Ndd, hero: Adventurer) -> dict[Casting, int | None]:
    """The school's gift, at will, and today's spells with their number of slots."""
    gift: dict[Casting, int | None] = {hero.school: None} if hero.school else {}
    return gift | {ndd.spells[key]: slots for key, slots in Counter(hero.prepared).items()}


def _spell(ndd: Ndd, hero: Adventurer, casting: Casting, uses: int | None) -> Iterator[Move]:
    initiative = initiative_of(ndd, ndd.rules.spell_action)
    strike = Strike(
        bonus=hero.spell_attack["total"] if hero.spell_attack else 0,
        damage=casting.damage,
        against=MAGIC,
        tags=frozenset((casting.id, "magic", "spell" if uses else "gift", *casting.tags)),
        times=casting.targets,
        spreads=True,
    )
    if casting.damage:
        yield Move(casting.id, initiative, strike, uses=uses)
    for rule in casting.fight or ():
        if rule.when == "action":
            aimed = replace(strike, damage=None, against=MORALE if rule.against == MORALE else MAGIC)
            yield Move(casting.id, initiative, aimed if rule.foe else None, rule, uses)


def _healing(ndd: Ndd, hero: Adventurer) -> Iterator[Move]:
    for each in hero.features:
        heals = any(effect.target == "healing" for effect in ndd.features[each.id].effects)
        if heals and not each.superseded:
            initiative, bonus = initiative_of(ndd, ndd.rules.spell_action), hero.effects.total("healing")
            yield Move(each.id, initiative, uses=each.uses, heals=bonus)


def _is_poison(thing: Thing) -> bool:
    return isinstance(thing, Gear) and thing.attack is not None


def _poison(hero: Adventurer, things: Sequence[Thing]) -> Gear | None:
    """One who can poison a weapon has the strongest dose on it when the fight begins."""
    doses = [each for each in things if isinstance(each, Gear) and _is_poison(each) and each.fight]
    best = max(doses, key=lambda each: each.attack or 0, default=None)
    return best if hero.effects.total("poisoned_hits") else None


def _coated(hero: Adventurer, poison: Gear | None) -> Iterator[FightRule]:
    for rule in poison.fight or () if poison else ():
        bonus = ((poison and poison.attack) or 0) + hero.effects.total("poison_attack")
        yield replace(rule, only=("weapon",), uses=hero.effects.total("poisoned_hits"), attack=bonus)
