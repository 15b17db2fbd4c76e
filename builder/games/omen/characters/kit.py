"""What a character carries, with each thing's quality and Slitage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NotRequired, TypedDict

from builder.base.errors import InputError
from builder.base.memory import remembered
from builder.content.fields import plain, whole_number
from builder.content.model import find
from builder.dice.draws import Draws
from builder.engine.belongings import own_thing, thing_id
from builder.engine.choices import Offer
from builder.engine.reading import mapping, several
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.omen.models.content import Omen
from builder.games.omen.models.equipment import Armour, Quality, Thing, Weapon
from builder.games.omen.models.people import Archetype, Background


class Details(TypedDict):
    item: str
    quality: NotRequired[str]
    wear: NotRequired[int]
    bulk: NotRequired[float]


Line = str | Details


@dataclass(frozen=True)
class Item(Result):
    """`condition` is the quality after Slitage. `bulk` is for the bearer's size."""

    id: str
    name: str
    source: str
    text: str
    mark: str
    bulk: float
    quality: str
    wear: int
    made: Quality
    condition: Quality
    thing: Thing | None
    printed_only = ("mark", "made", "condition", "thing")

    @property
    def natural(self) -> bool:
        return isinstance(self.thing, Weapon | Armour) and self.thing.natural


def opponents_kit(
    omen: Omen,
    walk: Walk,
    profile: Archetype,
    origins: Sequence[Background],
    issued: Weapon | None,
    room: float,
) -> list[Line]:
    """A creature that is given a weapon still has its claws."""
    weapon = issued or choose_weapon(omen, walk, profile)
    own = [omen.weapons[key] for key in _arms_in_kit(omen, profile)[:1]]
    natural = [each.id for each in own if issued and each is not issued and each.natural]
    gear = pack_gear(omen, walk, profile, origins, [weapon.id], room)
    return in_order([weapon.id], [*natural, *gear, *loot(omen, walk)])


def choose_weapon(omen: Omen, walk: Walk, profile: Archetype) -> Weapon:
    usual = [omen.weapons[key] for key in _arms_in_kit(omen, profile) if key in omen.weapons]
    return walk.choose(
        "weapon",
        "weapon",
        omen.weapons,
        prefer=[usual, [omen.weapons[omen.house_rules.unarmed]]],
        offer=lambda each: None if each.natural else Offer(describe(omen, each)),
        ask=omen.say("weapon"),
    )


def pack_gear(
    omen: Omen,
    walk: Walk,
    profile: Archetype,
    origins: Sequence[Background],
    chosen: Sequence[str],
    room: float,
    settled: Sequence[tuple[str, ...]] = (),
) -> list[Line]:
    """The rest of the kit, beside the `chosen` weapon and what was taken from its `settled` lists.

    Keepsakes come along as far as the `room` in Bök allows.
    """

    def draw(draws: Draws) -> list[Line]:
        done = [_arms_in_kit(omen, profile), *settled]
        picked = [draws.pick(offer) for offer in profile.kit if all(offer is not each for each in done)]
        hands_full = omen.weapons[chosen[0]].two_handed
        things = list(
            dict.fromkeys([*chosen, *(key for key in picked if not (hands_full and _is_shield(omen, key)))])
        )
        for key in (key for part in origins for key in part.gear):
            if key not in things and sum([omen.things[each].bulk for each in (*things, key)]) <= room:
                things.append(key)
        return [*things[len(chosen) :]]

    return walk.answer("gear", several(partial(_read_line, omen)), draw)


def loot(omen: Omen, walk: Walk) -> list[Line]:
    return walk.listed("loot", several(partial(_read_line, omen)))


def in_order(chosen: Sequence[str], lines: Sequence[Line]) -> list[Line]:
    """The chosen things come first. A line that gives one of them a quality or Slitage stands for it."""
    first = [
        next((line for line in lines if isinstance(line, dict) and line["item"] == key), key)
        for key in chosen
    ]
    described = [id(line) for line in first if isinstance(line, dict)]
    return [*first, *(line for line in lines if id(line) not in described)]


def items_of(omen: Omen, lines: Sequence[Line], size: int) -> list[Item]:
    factor = omen.rules.sizes[size].bulk_factor
    return [
        _plain_item(omen, line, factor) if isinstance(line, str) else _item(omen, line, factor)
        for line in lines
    ]


def worn(omen: Omen, item: Item, wear: int) -> Item:
    worst_first = sorted(omen.qualities.values(), key=lambda each: each.step)
    return replace(item, wear=wear, condition=worst_first[max(0, worst_first.index(item.made) - wear)])


def describe(omen: Omen, thing: Thing) -> str:
    """A thing's figures and rule, for whoever is choosing."""
    facts = []
    if isinstance(thing, Weapon):
        facts = [f"{omen.say('value')} {thing.value}", f"{omen.say('damage_bonus')} {thing.damage_bonus:+}"]
        facts += [f"{thing.range} Hx"] if thing.range else []
        facts += [omen.say("two_handed")] if thing.two_handed else []
    elif isinstance(thing, Armour):
        facts = [f"{omen.say('armour')} {thing.value}"] if thing.value else []
        facts += [omen.say("stops_shots", n=thing.against_shots)] if thing.against_shots else []
    bulk = f"{thing.bulk:g}".replace(".", omen.say("decimal_point"))
    return f"{', '.join([*facts, f'Bök {bulk}'])}. {thing.text}".strip()


def _arms_in_kit(omen: Omen, profile: Archetype) -> tuple[str, ...]:
    return next((offer for offer in profile.kit if offer[0] in omen.weapons), ())


def _is_shield(omen: Omen, key: str) -> bool:
    return key in omen.armour and omen.armour[key].shield


def _read_line(omen: Omen, raw: object) -> Line:
    if not isinstance(raw, dict):
        return thing_id(raw, omen.things)
    line = mapping(raw, "item", "quality", "wear", "bulk")
    read: Details = {"item": thing_id(line.get("item"), omen.things)}
    if "quality" in line:
        read["quality"] = find("quality", plain(line["quality"]), omen.qualities.values()).id
    if "wear" in line:
        read["wear"] = whole_number(line["wear"], 0, len(omen.qualities) - 1)
    if "bulk" in line:
        typed = plain(line["bulk"]).replace(",", ".")
        if not (typed.isascii() and typed.replace(".", "", 1).isdigit() and len(typed) < 8):
            raise InputError(f"Bök is a number, such as 0.5, not {typed!r}.")
        read["bulk"] = float(typed)
    return read


@remembered(1024)
def _plain_item(omen: Omen, key: str, bulk_factor: float) -> Item:
    return _item(omen, {"item": key}, bulk_factor)


def _item(omen: Omen, details: Details, bulk_factor: float) -> Item:
    thing = omen.things.get(details["item"])
    named = thing or own_thing(details["item"])
    made = omen.qualities[details.get("quality", omen.house_rules.usual_quality)]
    bulk = details.get("bulk", thing.bulk * bulk_factor if thing else 0.0)
    item = Item(
        named.id, named.name, named.source, named.text, named.mark, bulk, made.id, 0, made, made, thing
    )
    return worn(omen, item, details["wear"]) if "wear" in details else item
