"""Spending the starting gold on what suits the class and the scores."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from builder.base import limits
from builder.base.errors import InputError
from builder.base.memory import remembered
from builder.dice.draws import Draws
from builder.engine.belongings import NOTHING, thing_id
from builder.engine.reading import several, whole
from builder.engine.walk import Walk
from builder.games.ndd.characters.scores import Scores
from builder.games.ndd.models.classes import CharacterClass, Path
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import Armour, MagicItem, Thing, Weapon

_SLOTS = ("weapon", "armour", "second-weapon", "shield")
# Added to each price when gear is drawn, so that rope and chalk keep a chance.
_CHEAP = 3


class Outfit(NamedTuple):
    """`things` holds ids, and the text of what no pack knows. The weapon in hand comes first."""

    things: list[str]
    gold: int


class Buyer(NamedTuple):
    """`path` is the one that is taken, now or at a later level."""

    of_class: CharacterClass
    path: Path | None
    level: int
    scores: Scores


def as_weapon(ndd: Ndd, thing: Thing | None) -> Weapon | None:
    if isinstance(thing, MagicItem) and thing.weapon:
        return ndd.weapons[thing.weapon]
    return thing if isinstance(thing, Weapon) else None


def as_armour(ndd: Ndd, thing: Thing | None) -> Armour | None:
    if isinstance(thing, MagicItem) and thing.armour:
        return ndd.armour[thing.armour]
    return thing if isinstance(thing, Armour) else None


def buy_outfit(ndd: Ndd, walk: Walk, buyer: Buyer, weapon: Weapon | None) -> Outfit:
    shop = _Shop(ndd, walk, buyer)
    bought = shop.arms(weapon)

    def read(raw: Any) -> str:
        key = thing_id(raw, ndd.things)
        if reason := shop.why_not(ndd.things.get(key)):
            raise InputError(f'{reason} To only carry it, write other words, such as "{key} (in the pack)".')
        return key

    bought += walk.answer("gear", several(read), shop.gear)
    gold = walk.answer("gold", whole(0, limits.MONEY), lambda _: max(0, shop.gold))
    return Outfit(bought + walk.listed("loot", several(lambda raw: thing_id(raw, ndd.things))), gold)


@remembered(64)
def _shelves(ndd: Ndd) -> dict[str, dict[str, Thing]]:
    """What each slot can hold."""
    nothing: dict[str, Thing] = {NOTHING: Thing(id=NOTHING, name=ndd.say("none"))}
    weapons = {key: thing for key, thing in ndd.things.items() if as_weapon(ndd, thing)}
    worn = {key: base for key, thing in ndd.things.items() if (base := as_armour(ndd, thing))}
    armour, shields = (
        {key: ndd.things[key] for key in worn if worn[key].shield == shield} for shield in (False, True)
    )
    return {
        slot: shelf | nothing for slot, shelf in zip(_SLOTS, (weapons, armour, weapons, shields), strict=True)
    }


@remembered(64)
def _heirlooms(ndd: Ndd, score: int) -> list[str]:
    return [key for key, thing in ndd.gear.items() if thing.special == score]


class _Shop:
    def __init__(self, ndd: Ndd, walk: Walk, buyer: Buyer) -> None:
        self._ndd, self._walk, self._buyer, self._class = ndd, walk, buyer, buyer.of_class
        self._outfit = (buyer.path and buyer.path.outfit) or buyer.of_class.outfit
        gold = ndd.house_rules.starting_gold({"score": buyer.scores.gear, "level": buyer.level})
        self.gold = gold - sum(ndd.gear[key].price for key in ndd.house_rules.common_gear)

    def why_not(self, thing: Thing | None) -> str:
        if not self._class.wears_armour and as_armour(self._ndd, thing):
            return f"{self._class.name} cannot use armour or shields."
        return ""

    def arms(self, issued: Weapon | None) -> list[str]:
        outfit, weapons = self._outfit, self._ndd.weapons
        first, second = (outfit.weapons[nth] if nth < len(outfit.weapons) else () for nth in (0, 1))
        bows = [key for key in second if weapons[key].ranged]
        if bows and self._shoots():
            first, second = tuple(bows), first
        choices = 1 if first and weapons[first[0]].ranged else 3
        weapon = issued.id if issued else self._buy("weapon", first or tuple(weapons), choices, share=0.6)
        armour = self._buy("armour", outfit.armour, choices=1, share=0.8)
        spare = self._buy("second-weapon", [key for key in second if key != weapon], choices=2, share=0.8)
        hands_full = any(
            each in weapons and weapons[each].two_handed and not weapons[each].ranged
            for each in (weapon, spare)
        )
        hands_full |= weapon in weapons and weapons[weapon].ranged
        shield = self._buy("shield", () if hands_full else outfit.shields, choices=1, share=0.8)
        return [key for key in (weapon, spare, armour, shield) if key != NOTHING]

    def gear(self, draws: Draws) -> list[str]:
        """Dear things are the likeliest, so that gold which armour did not take is put to use."""
        ndd, outfit = self._ndd, self._outfit
        things = [*outfit.free, *ndd.house_rules.common_gear]
        for _ in range(ndd.house_rules.extra_gear):
            wanted = (ndd.things[key] for key in outfit.gear if key not in things)
            if affordable := [thing for thing in wanted if thing.price <= self.gold]:
                thing = draws.weighted(affordable, [each.price + _CHEAP for each in affordable])
                things.append(thing.id)
                self.gold -= thing.price
        heirlooms = _heirlooms(ndd, self._buyer.scores.special)
        return things + ([draws.pick(heirlooms)] if heirlooms else [])

    def _shoots(self) -> bool:
        """The weapons that the first abilities favour are kept in hand. Otherwise the scores decide."""
        ndd, path, scores = self._ndd, self._buyer.path, self._buyer.scores.abilities
        keys = [*self._class.levels[1].features, *(path.levels[min(path.levels)].features if path else ())]
        favoured = {tag for key in keys for effect in ndd.features[key].effects for tag in effect.only}
        dexterity, strength = (ndd.rules.score_bonus({"score": scores[key]}) for key in ("dex", "str"))
        if favoured:
            return "ranged" in favoured and dexterity >= strength
        return dexterity > strength + ("dex" not in self._class.key_abilities)

    def _buy(self, slot: str, wanted: Sequence[str], choices: int, share: float) -> str:
        """One of the best few that cost at most this share of the gold, which leaves some for the rest."""
        shelf = _shelves(self._ndd)[slot]
        things = [shelf[key] for key in wanted if key in shelf]
        affordable = [thing for thing in things if thing.price <= self.gold * share][:choices]
        cheapest = [thing for thing in things if thing.price <= self.gold][-1:]
        thing = self._walk.choose(
            slot,
            slot.removeprefix("second-"),
            shelf,
            why_not=self.why_not,
            prefer=[affordable, cheapest, things if slot == "weapon" else (), [shelf[NOTHING]]],
            offer=self._price_tag,
            ask=self._ndd.say("ask_" + slot.replace("-", "_"), gold=self.gold)
            if self._walk.has_person
            else "",
        )
        self.gold -= thing.price
        return thing.id

    def _price_tag(self, thing: Thing) -> str | None:
        ndd = self._ndd
        if isinstance(thing, MagicItem) or thing.price > max(0, self.gold):
            return None
        price = ndd.say("gold_n", n=thing.price)
        if isinstance(thing, Weapon):
            return (
                f"{ndd.dice(thing.damage)}, {ndd.extreme_effects[thing.extreme].name}, {price}. {thing.text}"
            )
        return (
            f"{ndd.say('defence')} {thing.defence:+}, {price}. {thing.text}"
            if isinstance(thing, Armour)
            else ""
        )
