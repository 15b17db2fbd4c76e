"""The roads between a region's settlements."""

from collections.abc import Sequence

from builder.engine.regions.geography import Geography

_TOIL = {"forest": 14, "hills": 15, "marsh": 24, "mountains": 34}
_USUAL_TOIL = 10
# So that a road crosses a river, and does not run in it.
_ALONG_A_RIVER = 9
_ON_THE_EDGE = 3


def lay_roads(geography: Geography, towns: Sequence[str]) -> list[list[str]]:
    """Each town joins the nearest road or town before it. One across the water gets none."""

    def toil(here: str, there: str) -> int | None:
        if there not in geography.dry:
            return None
        wet = here in geography.on_rivers and there in geography.on_rivers
        extra = _ALONG_A_RIVER * wet + _ON_THE_EDGE * geography.grid.is_edge(there)
        return _TOIL.get(geography.landscapes[there], _USUAL_TOIL) + extra

    roads, joined = [], set(towns[:1])
    for town in towns[1:]:
        road = geography.grid.cheapest(town, joined, toil)
        roads += [road] if len(road) > 1 else []
        joined.update([town, *road])
    return roads
