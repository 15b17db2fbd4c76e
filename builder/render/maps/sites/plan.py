"""What templates get from `map|plan`."""

from typing import NamedTuple

from builder.engine.sites.geometry import Map, MapRoom
from builder.engine.sites.polygons import Point
from builder.render.maps.sites.furnishing import furnish
from builder.render.maps.sites.hatching import hatching
from builder.render.maps.sites.ink import Ink, together

NUMBER_RADIUS = 0.76
"""With a trap's teeth, in the size of the lettering."""

_BUNDLE = 0.84


class Plan(NamedTuple):
    """`weight` makes lines bolder on a map that is printed small."""

    hatching: str
    things: Ink
    numbers: list[tuple[MapRoom, Point]]
    weight: float


def plan_of(site: Map) -> Plan:
    rooms = [(each, furnish(each, NUMBER_RADIUS * site.font_size)) for each in site.rooms]
    weight = round(max(1, site.font_size / 1.6), 2)
    return Plan(
        hatching(site, _BUNDLE * weight),
        together(each.ink for _, furnished in rooms for each in furnished.things),
        [(room, furnished.number_at) for room, furnished in rooms if room.number],
        weight,
    )
