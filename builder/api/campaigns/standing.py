"""A hero as they stand, for a sheet that is played from."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.api.campaigns.fresh import fresh_of
from builder.api.campaigns.overview import LogItem, log_item
from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.campaign.draft import Draft
from builder.campaign.meters import meters_of
from builder.campaign.state import Member
from builder.campaign.store import Store
from builder.campaign.trade import RATIONS
from builder.engine.members import Character
from builder.engine.savefile import Save
from builder.engine.sheet import Attempt, Meter, Number, Throw

_GROUPS = ("rations", "weapons", "armour", "gear")


class Carried(NamedTuple):
    """`key` is what `use`, `drop`, `sell`, `wield` and `give` take, and `price` is for each.

    `meter` is the key of the first one's wear, if it has any. A second one's is that key and `#2`.
    """

    key: str
    name: str
    count: int  # type: ignore[assignment]
    price: int
    text: str
    is_weapon: bool
    in_hand: bool
    meter: str


class Ware(NamedTuple):
    """`group` is rations, weapons, armour or gear."""

    key: str
    name: str
    price: int
    text: str
    group: str


@dataclass(frozen=True)
class Standing:
    """`save` may be handed to the player: its seed is the hero's id, for the stored one may be a booklet's.

    `fresh` has the addresses that the dice answered at a new level. `last_change` is the newest change by
    the campaign's author that stands and touched this hero. `is_dead` is by the wounds or by the status.
    """

    hero: Character
    save: Save
    meters: dict[str, Meter]
    numbers: dict[str, Number]
    things: list[Carried]
    money: int
    fresh: tuple[str, ...]
    last_change: LogItem | None
    is_dead: bool
    version: int


def standing_of(store: Store, draft: Draft, member: Member, author: str) -> Standing:
    sheet, rules = draft.sheet(member), draft.rules
    last = store.last_change(member.id, author)
    return Standing(
        hero=sheet.result,
        save=replace(sheet.save, seed=member.id),
        meters=meters_of(draft, sheet),
        numbers=rules.live(sheet.result).numbers(),
        things=_things(draft, sheet.result),
        money=rules.money(sheet.result),
        fresh=fresh_of(store, member, sheet.answers),
        last_change=log_item(last, draft.content) if last else None,
        is_dead=member.status == "dead" or rules.is_dead(sheet.result),
        version=store.version(),
    )


def _things(draft: Draft, hero: Character) -> list[Carried]:
    rules, things = draft.rules, dict[str, Carried]()
    belongings = rules.belongings(hero)
    counts = Counter(each.key for each in belongings)
    for (key, name, price, *_), said in zip(belongings, rules.live(hero).remarks(), strict=True):
        if key not in things:
            is_weapon = rules.is_weapon(key)
            things[key] = Carried(
                key, name + said.mark, counts[key], price, said.text, is_weapon, said.in_hand, said.meter
            )
    return list(things.values())


def wares_of(draft: Draft) -> list[Ware]:
    rules, say = draft.rules, draft.content.say
    text = say("about_rations", n=rules.rations_per_day)
    wares = [Ware(RATIONS, f"{say('rations')}†", rules.ration_price, text, "rations")]
    wares += map(Ware._make, rules.for_sale())
    return sorted(wares, key=lambda each: _GROUPS.index(each.group))


def throw_of(draft: Draft, name: str, key: str, attempt: Attempt) -> Throw:
    sheet = draft.rules.live(draft.sheet(draft.hero(name)).result)
    numbers = sheet.numbers()
    rolled = [each for each, number in numbers.items() if number.rolls]
    if key not in numbers:
        raise InputError(Problem(unknown("roll", key, rolled), address="number"))
    if key not in rolled:
        reason = f"The rules do not roll {key}. Choose from: {', '.join(rolled)}."
        raise InputError(Problem(reason, address="number"))
    return sheet.throw(key, numbers[key], attempt)
