"""The powers of a region, and what they want of each other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engine.models.regions import HOME, Feud, Landmark, Power
from builder.engine.personality import gender_of, name_for, short_name
from builder.engine.reading import word
from builder.engine.regions.places import Settling
from builder.engine.regions.region import SITE, TOWN, Faction, Lair, Noted, Settlement, Spot, Strife
from builder.engine.regions.rumours import Lead
from builder.engine.roles import Called, mid_sentence, told
from builder.engine.walk import Walk

POWERS = ("power-1", "power-2", "power-3")
SEAT = "seat"


class Quarrel(NamedTuple):
    """`seats` are the powers' own landmarks."""

    feud: Strife | None = None
    powers: Sequence[Faction] = ()
    seats: Sequence[Spot] = ()
    leads: Sequence[Lead] = ()


def settle_feud(
    settling: Settling, walk: Walk, towns: Sequence[Settlement], sites: Sequence[Lair], roads: Collection[str]
) -> Quarrel:
    world = settling.world
    if not (world.feuds and sites):
        return Quarrel()
    feud = walk.choose("feud", "feud", world.feuds)
    walk.follow(*POWERS, after=["feud"])
    town = _one_of(walk, TOWN, towns, towns[1:])
    site = _one_of(walk, SITE, sites, sorted(sites, key=lambda it: it.level)[len(sites) // 3 : -2])
    roles = {HOME: Called(towns[0].name), TOWN: Called(town.name), SITE: Called(mid_sentence(site.name))}
    leaders, seats = dict[str, str](), dict[str, Noted]()
    for key, (role, power) in zip(POWERS, feud.powers.items(), strict=False):
        name = leaders[role] = name_for(world, walk.at(key), power.folk, power.gender)
        roles[role] = Called(short_name(world, name), power.gender or gender_of(world, name))
        if isinstance(power.seat, Landmark):
            seats[role] = _seat(settling, walk, key, replace(power.seat, mark=feud.mark), roads)
        else:
            seats[role] = towns[0] if power.seat == HOME else town
    leads = [Lead(seats[role], each.rumour, each.name, roles) for role, each in feud.powers.items()]
    feud = told(world, feud, roles)
    return Quarrel(
        _as_strife(feud, site),
        [_as_faction(each, leaders[role], seats[role]) for role, each in feud.powers.items()],
        [each for each in seats.values() if isinstance(each, Spot)],
        leads,
    )


def _one_of(walk: Walk, kind: str, places: Sequence[Noted], likely: Sequence[Noted]) -> Noted:
    by_id: Mapping[str, Noted] = {each.id: each for each in places}
    return by_id[
        walk.answer(f"feud-{kind}", word(kind, *by_id), lambda draws: draws.pick(likely or places).id)
    ]


def _seat(settling: Settling, walk: Walk, power: str, seat: Landmark, roads: Collection[str]) -> Spot:
    siting, key = settling.siting, f"{power}/{SEAT}"
    at = siting.settle(
        walk.at(key),
        lambda it: min(siting.room(it), 3) - 0.1 * settling.days.get(it, 0),
        [lambda it: siting.suit(seat, it, roads)],
    )
    return settling.spot(key, walk.at(key), at, seat)


def _as_strife(feud: Feud, site: Noted) -> Strife:
    return Strife(
        feud.id, feud.name, feud.source, feud.mark, feud.text, site.name, site.hex, feud.holds, feud.omens
    )


def _as_faction(power: Power, leader: str, seat: Noted) -> Faction:
    return Faction(power.name, leader, seat.name, seat.hex, power.text, power.wants, power.offers)
