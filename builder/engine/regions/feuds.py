"""The powers of a region, and what they want of each other."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.engine.models.regions import HOME, Feud, Landmark, Power
from builder.engine.personality import gender_of, name_for, short_name
from builder.engine.reading import word
from builder.engine.regions.landmarks import as_role, spot
from builder.engine.regions.places import Survey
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
    survey: Survey, walk: Walk, towns: Sequence[Settlement], sites: Sequence[Lair], roads: Collection[str]
) -> Quarrel:
    world = survey.world
    if not (world.feuds and sites):
        return Quarrel()
    feud = walk.choose("feud", "feud", world.feuds)
    walk.follow(*POWERS, after=["feud"])
    town = _one_of(walk, TOWN, towns, sorted(towns[1:], key=lambda it: it.days or 0)[:2])
    site = _one_of(walk, SITE, sites, sorted(sites, key=lambda it: it.level)[len(sites) // 3 : -2])
    roles = {HOME: Called(towns[0].name), TOWN: Called(town.name), SITE: Called(mid_sentence(site.name))}
    keys, leaders = dict(zip(feud.powers, POWERS, strict=False)), dict[str, str]()
    seats: dict[str, Noted] = {
        role: towns[0] if it.lives_in == HOME else town for role, it in feud.powers.items()
    }
    rivals = [seats[role].hex for role, each in feud.powers.items() if not each.seat]
    for role, power in feud.powers.items():
        name = leaders[role] = name_for(world, walk.at(keys[role]), power.folk, power.gender)
        roles[role] = Called(short_name(world, name), power.gender or gender_of(world, name))
        if power.seat and not survey.siting.is_full:
            seat = seats[role] = _seat(
                survey, walk, keys[role], replace(power.seat, mark=feud.mark), roads, rivals
            )
            rivals.append(seat.hex)
            if seat.name != power.seat.name:
                feud, roles[keys[role]] = as_role(feud, power.seat.name, keys[role]), Called(seat.name)
    leads = [Lead(keys[role], seats[role], it.rumour, it.name, roles) for role, it in feud.powers.items()]
    feud = told(world, feud, roles)
    return Quarrel(
        _as_strife(feud, site),
        [_as_faction(keys[role], it, leaders[role], seats[role]) for role, it in feud.powers.items()],
        [each for each in seats.values() if isinstance(each, Spot)],
        leads,
    )


def _one_of(walk: Walk, kind: str, places: Sequence[Noted], likely: Sequence[Noted]) -> Noted:
    by_id, name = {each.id: each for each in places}, f"feud-{kind}"
    if walk.recall(name) not in list(by_id):
        # It was removed, and that needs no warning.
        walk.forget(name)
    return by_id[walk.answer(name, word(kind, *by_id), lambda draws: draws.pick(likely or places).id)]


def _seat(
    survey: Survey, walk: Walk, power: str, seat: Landmark, roads: Collection[str], rivals: Sequence[str]
) -> Spot:
    """Those who quarrel are neighbours."""
    siting, key = survey.siting, f"{power}/{SEAT}"
    days = survey.land.grid.steps(rivals, survey.land.dry) if rivals else survey.days
    at = siting.settle(
        walk.at(key),
        lambda it: min(siting.room(it), 2) - (1 if rivals else 0.3) * abs(days.get(it, 0) - 2),
        siting.wishes(seat, roads),
    )
    return spot(survey, key, walk.at(key), at, seat)


def _as_strife(feud: Feud, site: Noted) -> Strife:
    return Strife(
        feud.id, feud.name, feud.source, feud.mark, feud.text, site.name, site.hex, feud.holds, feud.omens
    )


def _as_faction(key: str, power: Power, leader: str, seat: Noted) -> Faction:
    return Faction(key, power.name, leader, seat.name, seat.hex, power.text, power.wants, power.offers)
