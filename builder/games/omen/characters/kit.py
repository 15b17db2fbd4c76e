"""What a character carries, with each thing's quality and Slitage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from builder.base.errors import InputError
from builder.base.memory import remembered
from builder.content.fields import plain, whole_number
from builder.content.model import find
from builder.dice.draws import Draws
from builder.engine.belongings import own_thing, thing_id
from builder.engine.reading import mapping, several
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.omen.models.content import Omen
from builder.games.omen.models.equipment import Armour, Quality, Thing, Weapon
from builder.games.omen.models.people import Archetype, Background

Line = str | dict[str, Any]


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


def pack_kit(
    omen: Omen,
    walk: Walk,
    profile: Archetype,
    origins: Sequence[Background],
    size: int,
    issued: Weapon | None,
    room: float,
) -> list[Item]:
    """The weapon in hand comes first. Keepsakes come along as far as the `room` in Bök allows."""
    arms = next((offer for offer in profile.kit if offer[0] in omen.weapons), ())
    usual = [omen.weapons[key] for key in arms if key in omen.weapons] or [
        omen.weapons[omen.house_rules.unarmed]
    ]
    weapon = issued or walk.choose(
        "weapon",
        "weapon",
        omen.weapons,
        prefer=[usual],
        offer=lambda each: _price_tag(omen, each),
        ask=omen.say("weapon"),
    )

    def draw(draws: Draws) -> list[Line]:
        picked = [weapon.id, *(draws.pick(offer) for offer in profile.kit if offer is not arms)]
        things = [key for key in dict.fromkeys(picked) if not (weapon.two_handed and _is_shield(omen, key))]
        for key in (key for part in origins for key in part.gear):
            if key not in things and sum([omen.things[each].bulk for each in (*things, key)]) <= room:
                things.append(key)
        return [*things[1:]]

    read = several(lambda raw: _read_line(omen, raw))
    lines = [*walk.answer("gear", read, draw), *walk.listed("loot", read)]
    # A line in `gear` that gives the weapon in hand a quality or Slitage stands for that weapon.
    described = next((line for line in lines if isinstance(line, dict) and line["item"] == weapon.id), None)
    natural = [usual[0].id] if issued and issued is not usual[0] and usual[0].natural and arms else []
    ordered = [described or weapon.id, *natural, *(line for line in lines if line is not described)]
    factor = omen.rules.sizes[size].bulk_factor
    return [
        _item(omen, line, factor) if isinstance(line, dict) else _plain_item(omen, line, factor)
        for line in ordered
    ]


def _is_shield(omen: Omen, key: str) -> bool:
    return key in omen.armour and omen.armour[key].shield


def _price_tag(omen: Omen, weapon: Weapon) -> str | None:
    if weapon.natural:
        return None
    figures = f"{omen.say('value')} {weapon.value}, {omen.say('damage_bonus')} {weapon.damage_bonus:+}"
    return f"{figures}, Bök {weapon.bulk:g}. {weapon.text}".strip()


def _read_line(omen: Omen, raw: Any) -> Line:
    if not isinstance(raw, dict):
        return thing_id(raw, omen.things)
    line = mapping(raw, "item", "quality", "wear", "bulk")
    read: dict[str, Any] = {"item": thing_id(line.get("item"), omen.things)}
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


def _item(omen: Omen, details: dict[str, Any], bulk_factor: float) -> Item:
    thing = omen.things.get(details["item"])
    named = thing or own_thing(details["item"])
    made = condition = omen.qualities[details.get("quality", omen.house_rules.usual_quality)]
    if wear := details.get("wear", 0):
        worst_first = sorted(omen.qualities.values(), key=lambda each: each.step)
        condition = worst_first[max(0, worst_first.index(made) - wear)]
    bulk = details.get("bulk", thing.bulk * bulk_factor if thing else 0.0)
    return Item(
        named.id,
        named.name,
        named.source,
        named.text,
        named.mark,
        bulk,
        made.id,
        wear,
        made,
        condition,
        thing,
    )
