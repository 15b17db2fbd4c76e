"""Spending the starting gold on what suits the class and the scores."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from builder.base import limits
from builder.base.errors import InputError
from builder.base.memory import remembered
from builder.content.library import Reason
from builder.dice.draws import Draws
from builder.engine.belongings import NOTHING, thing_id
from builder.engine.choices import Offer
from builder.engine.reading import several, whole
from builder.engine.shopping import BOUGHT, Shop, Ware, go_shopping, price_of, purse_offset
from builder.engine.walk import Walk
from builder.games.ndd.characters.scores import Scores, starting_gold
from builder.games.ndd.models.classes import CharacterClass, Path
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import Armour, MagicItem, Thing, Weapon

SLOTS = ("weapon", "armour", "second-weapon", "shield")
# Added to each price when gear is drawn, so that rope and chalk keep a chance.
_CHEAP = 3
# Of the gold, the most that a bow may cost, so that a beginner has some left for armour.
_BOW_SHARE = 0.3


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
    """`gear` is what comes free. A save that has it and no `bought` holds all the gear there."""
    walk.refresh(*SLOTS, BOUGHT, after=["class", "gear-score"])
    walk.refresh("gear", after=["class", "special-score"])
    purse = _Purse(ndd, walk, buyer)
    arms = purse.arms(weapon)
    bought = [] if walk.is_covered(BOUGHT, by="gear") else purse.extras(arms)
    gear = walk.answer("gear", several(purse.read_thing), purse.free_gear)
    purse.gold -= _extras_in_gear(ndd, walk)
    walk.refresh("gold", after=["class", "level", "gear-score", *SLOTS, BOUGHT])
    gold = walk.answer("gold", whole(0, limits.MONEY), lambda _: max(0, purse.gold))
    loot = walk.listed("loot", several(lambda raw: thing_id(raw, ndd.things)))
    return Outfit([*arms, *bought, *gear, *loot], gold)


@remembered(1)
def _shelves(ndd: Ndd) -> dict[str, dict[str, Thing]]:
    """What each slot can hold."""
    nothing: dict[str, Thing] = {NOTHING: Thing(id=NOTHING, name=ndd.say("none"))}
    weapons = {key: thing for key, thing in ndd.things.items() if as_weapon(ndd, thing)}
    worn = {key: base for key, thing in ndd.things.items() if (base := as_armour(ndd, thing))}
    armour, shields = (
        {key: ndd.things[key] for key in worn if worn[key].shield == shield} for shield in (False, True)
    )
    return {
        slot: shelf | nothing for slot, shelf in zip(SLOTS, (weapons, armour, weapons, shields), strict=True)
    }


@remembered(64)
def _heirlooms(ndd: Ndd, score: int) -> list[str]:
    return [key for key, thing in ndd.gear.items() if thing.special == score]


@remembered(16)
def _magic_for_sale(ndd: Ndd, level: int) -> list[MagicItem]:
    """What someone who starts at this level may have come by. Magic arms must be found in play."""
    earlier = (each for each in ndd.magic_items.values() if each.level < level and each.price)
    return [each for each in earlier if not (each.weapon or each.armour)]


@remembered(16)
def _wares(ndd: Ndd, level: int) -> dict[str, Ware]:
    plain = (each for each in ndd.gear.values() if each.price and each.special is None)
    for_sale: list[Thing] = [*plain, *_magic_for_sale(ndd, level)]
    return {each.id: Ware(each, each.text, each.price) for each in for_sale}


@remembered(1)
def _prices(ndd: Ndd) -> dict[str, int]:
    return {key: thing.price for key, thing in ndd.things.items()}


def _extras_in_gear(ndd: Ndd, walk: Walk) -> int:
    """The price of what the dice bought, in a save that has it in `gear`."""
    if not (walk.is_covered(BOUGHT, by="gear") and walk.is_rolled("gear")):
        return 0
    outfits = [each.outfit for each in ndd.classes.values()]
    outfits += [each.outfit for each in ndd.paths.values() if each.outfit]
    free = {*ndd.house_rules.common_gear, *(key for outfit in outfits for key in outfit.free)}
    return price_of(
        {key: ware.price for key, ware in _wares(ndd, 1).items() if key not in free}, walk.recall("gear")
    )


def _usual_gold(ndd: Ndd, walk: Walk) -> int:
    """What the recorded purchases leave of the starting gold."""
    score, level = (walk.number(name, 1, limits.VALUES, 1) for name in ("gear-score", "level"))
    spent = sum(price_of(_prices(ndd), walk.recall(name)) for name in (*SLOTS, BOUGHT))
    return starting_gold(ndd, score, level) - spent - _extras_in_gear(ndd, walk)


class _Purse:
    """The starting gold, as it is spent."""

    def __init__(self, ndd: Ndd, walk: Walk, buyer: Buyer) -> None:
        self._ndd, self._walk, self._buyer, self._class = ndd, walk, buyer, buyer.of_class
        self._outfit = (buyer.path and buyer.path.outfit) or buyer.of_class.outfit
        self._free = [*self._outfit.free, *ndd.house_rules.common_gear]
        offset = purse_offset(walk, "gold", partial(_usual_gold, ndd))
        self.gold = starting_gold(ndd, buyer.scores.gear, buyer.level) + offset

    def read_thing(self, raw: object) -> str:
        key = thing_id(raw, self._ndd.things)
        if reason := self._why_not(self._ndd.things.get(key)):
            cure = f'To only carry it, write other words, such as "{key} (in the pack)".'
            raise InputError(f"{reason.english} {cure}")
        return key

    def arms(self, issued: Weapon | None) -> list[str]:
        outfit, weapons = self._outfit, self._ndd.weapons
        first, second = (outfit.weapons[nth] if nth < len(outfit.weapons) else () for nth in (0, 1))
        bows = [key for key in second if weapons[key].ranged]
        if bows and self._shoots():
            first, second = tuple(bows), first
        choices, share = (1, _BOW_SHARE) if first and weapons[first[0]].ranged else (3, 0.6)
        weapon = issued.id if issued else self._buy("weapon", first or tuple(weapons), choices, share)
        armour = self._buy("armour", outfit.armour, choices=1, share=0.8)
        spare = self._buy("second-weapon", [key for key in second if key != weapon], choices=2, share=0.8)
        hands_full = any(
            each in weapons and weapons[each].two_handed and not weapons[each].ranged
            for each in (weapon, spare)
        )
        hands_full |= weapon in weapons and weapons[weapon].ranged
        shield = self._buy("shield", () if hands_full else outfit.shields, choices=1, share=0.8)
        return [key for key in (weapon, spare, armour, shield) if key != NOTHING]

    def extras(self, arms: Sequence[str]) -> list[str]:
        things = self._ndd.things
        owned = (things[key].name for key in (*arms, *self._free))
        bought = go_shopping(self._walk, self._shop, self.read_thing, self._draw_extras, owned)
        self.gold -= price_of(_prices(self._ndd), bought)
        return bought

    def free_gear(self, draws: Draws) -> list[str]:
        heirlooms = _heirlooms(self._ndd, self._buyer.scores.special)
        return self._free + ([draws.pick(heirlooms)] if heirlooms else [])

    @property
    def _shop(self) -> Shop:
        return Shop(self._ndd, _wares(self._ndd, self._buyer.level), self.gold, "gold_n")

    def _why_not(self, thing: Thing | None) -> Reason | None:
        if not self._class.wears_armour and as_armour(self._ndd, thing):
            return self._ndd.reason("wears_no_armour", name=self._class.name)
        return None

    def _draw_extras(self, draws: Draws) -> list[str]:
        """Dear things are the likeliest, so that gold which armour did not take is put to use."""
        ndd, gold, bought = self._ndd, self.gold, list[str]()
        gear = [ndd.things[key] for key in self._outfit.gear if key not in self._free]
        magic = _magic_for_sale(ndd, self._buyer.level)
        shelves: list[Sequence[Thing]] = [gear, magic]
        for shelf, most in zip(shelves, (ndd.house_rules.extra_gear, len(magic)), strict=True):
            for _ in range(most):
                affordable = [each for each in shelf if each.price <= gold and each.id not in bought]
                if not affordable:
                    break
                thing = draws.weighted(affordable, [each.price + _CHEAP for each in affordable])
                bought.append(thing.id)
                gold -= thing.price
        return bought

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
            why_not=self._why_not,
            prefer=[affordable, cheapest, things if slot == "weapon" else (), [shelf[NOTHING]]],
            offer=self._offer,
            ask=self._ndd.say("ask_" + slot.replace("-", "_"), gold=self.gold)
            if self._walk.is_asking
            else "",
        )
        self.gold -= thing.price
        return thing.id

    def _offer(self, thing: Thing) -> Offer | None:
        ndd = self._ndd
        if isinstance(thing, Weapon):
            extreme = ndd.extreme_effects[thing.extreme]
            facts, rule = [ndd.dice(thing.damage)], f"{ndd.rules.die.high}: {extreme.name}. {extreme.text}"
            facts += [f"{thing.range[0]}/{thing.range[1]} m"] if thing.range else []
            facts += [ndd.say("two_handed")] if thing.two_handed else []
        elif isinstance(thing, Armour):
            facts, rule = [f"{ndd.say('defence')} {thing.defence:+}"], ""
        else:
            return None if isinstance(thing, MagicItem) else Offer("")
        figures = ", ".join([*facts, self._shop.coins(thing.price)])
        return Offer(
            " ".join(filter(None, (f"{figures}.", thing.text, rule))),
            self._shop.too_dear(thing.price),
            thing.price,
        )
