"""What a map's key explains: only what the region has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.engine.models.world import World
from builder.engine.regions.region import LANDMARK, Region
from builder.render.maps.signs import SIGNS, Part
from builder.render.maps.symbols import Drawing, sample


class Entry(NamedTuple):
    """A landscape has a `drawing`, and a place its `parts`. The template knows the others by `what`."""

    what: str
    name: str
    drawing: Drawing | None = None
    parts: Sequence[Part] = ()


def key_of(world: World, region: Region, trees: str) -> Iterator[Entry]:
    def labelled(what: str, sign: str = "") -> Entry:
        return Entry(what, world.say(what), parts=SIGNS.get(sign, ()))

    grounds = {each.landscape: each.ground for each in region.hexes}
    for key, landscape in world.landscapes.items():
        if key in grounds:
            yield Entry(key, landscape.name, sample(grounds[key], trees))
    yield from map(labelled, ("river", "road"))
    for each in {each.what: each for each in (*region.towns, *region.sites)}.values():
        yield Entry(each.kind, each.what, parts=SIGNS[each.sign])
    if any(each.hidden for each in region.sites):
        yield labelled("hidden_site")
    if cleared := next((each for each in region.sites if each.cleared), None):
        yield labelled("is_cleared", cleared.sign)
    yield from (labelled(LANDMARK, each.sign) for each in region.landmarks[:1])
    yield from map(labelled, ("known_land", "mapped_land", *["party"] * bool(region.party)))
