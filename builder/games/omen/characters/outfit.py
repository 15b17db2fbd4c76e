"""What a hero sets out with: arms of their choice, the archetype's kit, and what the silver buys."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.base import limits
from builder.base.memory import remembered
from builder.content.library import Reason
from builder.dice.rolling import roll
from builder.engine.belongings import NOTHING, thing_id
from builder.engine.choices import Offer
from builder.engine.reading import whole
from builder.engine.shopping import BOUGHT, Shop, Ware, go_shopping, price_of, purse_offset
from builder.engine.walk import Walk
from builder.games.omen.characters.kit import (
    Line,
    choose_weapon,
    describe,
    in_order,
    items_of,
    loot,
    pack_gear,
)
from builder.games.omen.models.content import Omen
from builder.games.omen.models.equipment import Armour, Thing, Weapon
from builder.games.omen.models.people import Archetype, Background

_SLOTS = ("armour", "shield")


class Outfit(NamedTuple):
    lines: list[Line]
    silver: int


def equip(omen: Omen, walk: Walk, profile: Archetype, origins: Sequence[Background], room: float) -> Outfit:
    walk.refresh("weapon", *_SLOTS, after=["archetype"])
    weapon = choose_weapon(omen, walk, profile)
    walk.refresh("shield", after=["weapon"])
    walk.refresh("gear", after=["archetype", "background"])
    offers = {slot: _kit_offer(omen, profile, slot) for slot in _SLOTS}
    worn = [
        _choose_worn(omen, walk, slot, offer, weapon)
        for slot, offer in offers.items()
        if not walk.is_covered(slot, by="gear")
    ]
    chosen = [weapon.id, *(key for key in worn if key != NOTHING)]
    gear = pack_gear(omen, walk, profile, origins, chosen, room, list(offers.values()))
    bought, silver = _spend(omen, walk, [*chosen, *gear])
    return Outfit(in_order(chosen, [*gear, *bought, *loot(omen, walk)]), silver)


@remembered(2)
def _shelf(omen: Omen, slot: str) -> dict[str, Thing]:
    fitting = {key: each for key, each in omen.armour.items() if each.shield == (slot == "shield")}
    return {**fitting, NOTHING: Thing(id=NOTHING, name=omen.say("none"))}


def _kit_offer(omen: Omen, profile: Archetype, slot: str) -> tuple[str, ...]:
    return next((offer for offer in profile.kit if all(key in _shelf(omen, slot) for key in offer)), ())


def _choose_worn(omen: Omen, walk: Walk, slot: str, usual: Sequence[str], weapon: Weapon) -> str:
    """The kit's own, or anything that costs no more."""
    shelf, hands_full = _shelf(omen, slot), slot == "shield" and weapon.two_handed

    def barred(thing: Thing) -> Reason | None:
        if thing.id == NOTHING:
            return None
        if hands_full:
            return omen.reason("needs_both_hands", weapon=weapon.name)
        affordable = any(thing.price <= shelf[key].price for key in usual)
        return None if affordable else omen.reason("not_in_kit")

    def offer(thing: Thing) -> Offer | None:
        if thing.id == NOTHING:
            return Offer("")
        is_part_of_a_body = isinstance(thing, Armour) and thing.natural and thing.id not in usual
        return None if is_part_of_a_body else Offer(describe(omen, thing), barred(thing))

    prefer = [[] if hands_full else [shelf[key] for key in usual], [shelf[NOTHING]]]
    return walk.choose(slot, slot, shelf, prefer=prefer, offer=offer, ask=omen.say(f"ask_{slot}")).id


@remembered(1)
def _wares(omen: Omen) -> dict[str, Ware]:
    return {
        key: Ware(each, describe(omen, each), each.price) for key, each in omen.things.items() if each.price
    }


@remembered(1)
def _prices(omen: Omen) -> dict[str, int]:
    return {key: thing.price for key, thing in omen.things.items()}


def _spend(omen: Omen, walk: Walk, kit: Sequence[Line]) -> tuple[list[str], int]:
    """The dice buy nothing, for the kit is whole."""
    rolled, prices = roll(omen.house_rules.silver, walk.draws("silver")).total, _prices(omen)
    purse = rolled + purse_offset(
        walk, "silver", lambda before: rolled - price_of(prices, before.recall(BOUGHT))
    )
    walk.refresh("silver", after=[BOUGHT])
    bought: list[str] = []
    if not walk.is_covered(BOUGHT, by="silver"):
        shop = Shop(omen, _wares(omen), purse, "silver_n")
        owned = (item.name for item in items_of(omen, kit, 0)) if walk.is_asking else ()
        bought = go_shopping(walk, shop, lambda raw: thing_id(raw, omen.things), lambda _: [], owned)
    spent = price_of(prices, bought)
    return bought, walk.answer("silver", whole(0, limits.MONEY), lambda _: max(0, purse - spent))
