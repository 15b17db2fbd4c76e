"""What each town has heard of the places round it. It keeps which, and the words follow every change."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from builder.base import limits
from builder.base.names import shown
from builder.dice.draws import Draws
from builder.engine.models.signs import WHERE
from builder.engine.models.world import World
from builder.engine.reading import own_text, several
from builder.engine.regions.grid import wind
from builder.engine.regions.landmarks import ITSELF
from builder.engine.regions.places import Survey
from builder.engine.regions.region import Lair, Noted, Settlement
from builder.engine.roles import Called, told
from builder.engine.towns.town import Hearsay
from builder.engine.walk import Walk

RUMOURS = "rumours"

_IN_A_TOWN = 3
_ID = re.compile(r"(town|site|landmark|power)-[0-9]+(/seat)?")


class Lead(NamedTuple):
    """The `text` points to a place, and is `about` those who are there."""

    key: str
    place: Noted
    text: str
    about: str
    roles: Mapping[str, Called]


def spread_rumours(
    survey: Survey, walk: Walk, towns: Sequence[Settlement], others: Sequence[Noted], powers: Sequence[Lead]
) -> list[list[Hearsay]]:
    world, days = survey.world, {it.id: survey.land.grid.steps([it.hex], survey.land.dry) for it in towns}
    leads = {each.key: each for each in _by_need(world, others, powers, days)}
    within = {town: [key for key, it in leads.items() if days[town].get(it.place.hex)] for town in days}
    hidden = [each.id for each in others if isinstance(each, Lair) and each.was_hidden]
    dealt = _dealt(walk, within, hidden, lambda town, key: days[town][leads[key].place.hex])
    heard = []
    for town in towns:
        keys = walk.answer(f"{town.id}/{RUMOURS}", _read, partial(_as_dealt, dealt[town.id]))
        unheard = [it for it in keys if _ID.fullmatch(it) and it not in within[town.id]]
        for key in unheard:
            walk.warn(f"{town.id}/{RUMOURS}", f"There is no rumour to tell of {shown(key)}.")
        heard.append(
            [
                _as_said(world, leads[it], town.hex, days[town.id]) if it in leads else Hearsay(it, True, "")
                for it in keys
                if it not in unheard
            ]
        )
    return heard


def _as_dealt(keys: list[str], _: Draws) -> list[str]:
    return keys


def _read(raw: object) -> list[str]:
    """Ids, and the game master's own words."""
    keys = several(own_text)(raw)
    limits.within("The number of rumours", len(keys), 0, _IN_A_TOWN)
    return keys


def _by_need(
    world: World, others: Sequence[Noted], powers: Sequence[Lead], days: Mapping[str, Mapping[str, int]]
) -> list[Lead]:
    """First the hidden sites, which nobody could else look for, then the powers, and then what is near."""
    hidden = {each.id: each for each in others if isinstance(each, Lair) and each.was_hidden}
    rest = [each for each in others if (each.rumour or isinstance(each, Lair)) and each.id not in hidden]
    rest.sort(key=lambda it: min(each.get(it.hex, 0) for each in days.values()) + 2 * isinstance(it, Lair))
    return [*(_lead_to(world, it) for it in hidden.values()), *powers, *(_lead_to(world, it) for it in rest)]


def _dealt(
    walk: Walk, within: Mapping[str, Sequence[str]], hidden: Sequence[str], days: Callable[[str, str], int]
) -> dict[str, list[str]]:
    """What no town has goes to the nearest one with room, and twice if too few are left."""
    dealt = _kept(walk, within, hidden, days)
    open_to_more = [town for town in within if walk.recall(f"{town}/{RUMOURS}") is None]
    stale = {town: _rerolled(walk, town) - set(hidden) for town in open_to_more}
    fresh = {town: [it for it in within[town] if it not in stale[town]] for town in open_to_more}
    for key in dict.fromkeys(chain.from_iterable(within.values())):
        free = [town for town in open_to_more if key in fresh[town] and len(dealt[town]) < _IN_A_TOWN]
        if free and not any(key in each for each in dealt.values()):
            dealt[min(free, key=lambda town: days(town, key))].append(key)
    for town in open_to_more:
        others = sorted((it for it in within[town] if it not in dealt[town]), key=partial(days, town))
        dealt[town] += sorted(others, key=stale[town].__contains__)[: _IN_A_TOWN - len(dealt[town])]
    return dealt


def _rerolled(walk: Walk, town: str) -> set[str]:
    return {key for keys in walk.to_avoid(f"{town}/{RUMOURS}") if isinstance(keys, list) for key in keys}


def _kept(
    walk: Walk, within: Mapping[str, Sequence[str]], hidden: Sequence[str], days: Callable[[str, str], int]
) -> dict[str, list[str]]:
    """A town keeps what it has, unless a newly hidden site needs the room."""
    kept = {}
    for town, leads in within.items():
        recorded = walk.recall(f"{town}/{RUMOURS}")
        kept[town] = [each for each in recorded if each in leads] if isinstance(recorded, list) else []
    rolled = [town for town in within if not walk.is_own(f"{town}/{RUMOURS}")]
    for key in (each for each in hidden if not any(each in it for it in kept.values())):
        spare = [
            (town, it)
            for town in rolled
            for it in kept[town][::-1]
            if key in within[town] and it not in hidden
        ]
        if spare:
            town, dropped = min(spare, key=lambda each: days(each[0], key))
            kept[town].remove(dropped)
    for town in (each for each in rolled if len(kept[each]) < _IN_A_TOWN):
        walk.forget(f"{town}/{RUMOURS}")
    return kept


def where(world: World, start: str, goal: str, days: int) -> str:
    """Such as "three days to the north-east"."""
    far = world.phrase(f"far_{days}") if f"far_{days}" in world.labels else world.days(days)
    return world.phrase("so_far_that_way", days=far, way=world.phrase(f"wind_{wind(start, goal)}"))


def _lead_to(world: World, place: Noted) -> Lead:
    about = place.occupants.name if isinstance(place, Lair) else ""
    text = place.rumour or world.phrase("rumour_of_a_site", where=f"{{{WHERE}}}")
    return Lead(place.id, place, text, about, {ITSELF: Called(place.name)})


def _as_said(world: World, lead: Lead, town: str, days: Mapping[str, int]) -> Hearsay:
    place = lead.place
    way = Called(where(world, town, place.hex, days[place.hex]))
    label = "led_to" if place.cleared else "leads_to_them" if lead.about else "leads_to"
    note = world.phrase(label, name=place.name, hex=place.hex, who=lead.about)
    return Hearsay(told(world, lead.text, {**lead.roles, WHERE: way}), True, note)
