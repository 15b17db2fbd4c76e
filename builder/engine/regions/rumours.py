"""What each town has heard of the places round it. Nothing is stored, so it follows every change."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.engine.models.signs import WHERE
from builder.engine.models.world import World
from builder.engine.regions.geography import Geography
from builder.engine.regions.grid import wind
from builder.engine.regions.region import Lair, Noted, Settlement
from builder.engine.roles import Called, told
from builder.engine.towns.town import Hearsay

_IN_A_TOWN = 3


class Lead(NamedTuple):
    """The `text` points to a place, and is `about` it or those who are there."""

    place: Noted
    text: str
    about: str
    roles: Mapping[str, Called] = {}


def spread_rumours(
    world: World,
    land: Geography,
    towns: Sequence[Settlement],
    others: Sequence[Noted],
    powers: Sequence[Lead],
) -> list[list[Hearsay]]:
    """Each goes to the nearest town with room for it: first of the hidden sites, and then of the powers."""
    days = [land.grid.steps([each.hex], land.dry) for each in towns]
    hidden = [each for each in others if isinstance(each, Lair) and each.was_hidden]
    rest = [each for each in others if each.rumour and not any(each is it for it in hidden)]
    rest.sort(key=lambda it: min(each.get(it.hex, 0) for each in days) + 2 * isinstance(it, Lair))
    heard: list[list[Hearsay]] = [[] for _ in towns]
    for lead in (*(_lead_to(world, it) for it in hidden), *powers, *(_lead_to(world, it) for it in rest)):
        at = lead.place.hex
        free = [nth for nth, each in enumerate(days) if each.get(at) and len(heard[nth]) < _IN_A_TOWN]
        if free:
            _, nth = min((days[each][at], each) for each in free)
            heard[nth].append(_as_said(world, lead, towns[nth].hex, days[nth][at]))
    return heard


def where(world: World, start: str, goal: str, days: int) -> str:
    """Such as "three days to the north-east"."""
    far = world.phrase(f"far_{days}") if f"far_{days}" in world.labels else world.days(days)
    return world.phrase("so_far_that_way", days=far, way=world.phrase(f"wind_{wind(start, goal)}"))


def _lead_to(world: World, place: Noted) -> Lead:
    about = place.occupants.name if isinstance(place, Lair) else ""
    return Lead(place, place.rumour or world.phrase("rumour_of_a_site", where=f"{{{WHERE}}}"), about)


def _as_said(world: World, lead: Lead, town: str, days: int) -> Hearsay:
    place = lead.place
    text = told(world, lead.text, {**lead.roles, WHERE: Called(where(world, town, place.hex, days))})
    label = "leads_to_them" if lead.about else "leads_to"
    return Hearsay(text, True, world.phrase(label, name=place.name, hex=place.hex, who=lead.about))
