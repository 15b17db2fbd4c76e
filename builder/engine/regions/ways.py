"""The way across a region: a hex a day, on roads and known land where that is no long way round."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from builder.base import limits
from builder.base.errors import InputError
from builder.engine.regions.region import EXPLORE, KNOWN, MAPPED, UNKNOWN, Hex, Lair, Place, Region
from builder.engine.results import Result

ROAD_COST = 10
COSTS = {KNOWN: 12, MAPPED: 14, UNKNOWN: 17}
HARD_GOING = {"marsh": 1, "mountains": 1}
# Then no number of roads makes up for one more day.
_STRAIGHT = 10_000


class Step(NamedTuple):
    """A day, and its `hex` as the party finds it. What lies `here` is there, and `near` within a day.

    Those who get lost come out `astray`. It `is_new` the first time that a journey comes there.
    """

    hex: Hex
    explores: bool
    here: Place | None
    near: Sequence[Lair]
    names: Sequence[str]
    astray: "Step | None" = None
    is_new: bool = True

    @property
    def terrain(self) -> str:
        return EXPLORE if self.explores else self.hex.terrain

    @property
    def lairs(self) -> list[Lair]:
        """Those whose creatures may be met."""
        return [it for it in (self.here, *self.near) if isinstance(it, Lair) and not it.cleared]


@dataclass(frozen=True)
class Way(Result):
    """The `region` is as it was when they set out, and `stops` are the hexes that it goes by on purpose."""

    region: Region
    start: str
    steps: Sequence[Step]
    stops: Sequence[str] = ()

    @property
    def hexes(self) -> list[str]:
        """The start, and then each day's."""
        return [self.start, *(each.hex.id for each in self.steps)]

    @property
    def goal(self) -> str:
        return self.hexes[-1]

    @property
    def explored(self) -> list[str]:
        return [each.hex.id for each in self.steps if each.explores]

    def to_json(self) -> dict[str, object]:
        ends = {"from": self.start, "to": self.goal}
        return {"region": self.region.name, **ends, "hexes": self.hexes[1:], "explored": self.explored}


def find_way(
    region: Region,
    start: str,
    via: Sequence[str],
    explore: Sequence[str] = (),
    goal: str = "",
    explores_all: bool = False,
    straight: bool = False,
) -> Way:
    """The stops in order. A hex to `explore` is explored when it is first entered, and is then no stop."""
    days: list[tuple[str, bool]] = [(start, True)] if start in explore else []
    here, now = start, explored(region, [key for key, _ in days])
    for nth, stop in enumerate([*via, *explore, *filter(None, [goal])]):
        if len(via) <= nth < len(via) + len(explore) and (stop, True) in days:
            continue
        for key in _cheapest(now, here, stop, straight)[1:]:
            is_wanted = key in explore or (explores_all and now.by_id[key].terrain == UNKNOWN)
            days.append((key, is_wanted and (key, True) not in days))
        here, now = stop, explored(region, [key for key, explores in days if explores])
    if len(days) > limits.ROUTE_DAYS:
        raise InputError(f"The route has {len(days):,} days, and the limit is {limits.ROUTE_DAYS}.")
    passed = (key for key, _ in days[:-1] if key in via or key in explore)
    return replace(along(region, start, days), stops=list(dict.fromkeys(passed)))


def along(region: Region, start: str, days: Sequence[tuple[str, bool]]) -> Way:
    """From each day's hex, and whether it is explored."""
    return Way(region, start, list(_steps(region, start, days)))


def explored(region: Region, hexes: Collection[str]) -> Region:
    """With them mapped, and their hidden sites found."""
    if not hexes:
        return region
    return replace(
        region,
        hexes=[
            replace(it, terrain=MAPPED, seen=True) if it.id in hexes and it.terrain == UNKNOWN else it
            for it in region.hexes
        ],
        places=[replace(it, hidden=False) if it.hex in hexes else it for it in region.places],
    )


def cut_off(start: str, goal: str) -> str:
    return f"{goal} cannot be reached from {start}: there is water between them."


def _cheapest(region: Region, start: str, goal: str, straight: bool) -> list[str]:
    roads = {frozenset(pair) for road in region.roads for pair in pairwise(road)}

    def cost(here: str, there: str) -> int | None:
        land = region.by_id[there]
        if land.is_water:
            return None
        off_road = COSTS[land.terrain] + HARD_GOING.get(land.ground, 0)
        return _STRAIGHT * straight + (ROAD_COST if frozenset((here, there)) in roads else off_road)

    if wet := next((key for key in (start, goal) if region.by_id[key].is_water), None):
        raise InputError(f"Hex {wet} is water, and a journey goes over land.")
    if not (way := region.grid.cheapest(start, [goal], cost)):
        raise InputError(cut_off(region.name_of(start), region.name_of(goal)))
    return way


def _steps(region: Region, start: str, days: Sequence[tuple[str, bool]]) -> Iterator[Step]:
    hexes = [start, *(key for key, _ in days)]
    for nth, (key, explores) in enumerate(days, 1):
        astray = _astray(region, key, hexes[nth - 1], hexes[min(nth + 1, len(days))], hexes)
        step = _step(region, key, explores)._replace(is_new=key not in hexes[1:nth])
        yield step._replace(astray=_step(region, astray, False)) if astray else step
        region = explored(region, [key] * explores)


def _step(region: Region, key: str, explores: bool) -> Step:
    land = region.by_id[key]
    near = [it for it in map(region.by_hex.get, land.neighbours) if isinstance(it, Lair) and not it.cleared]
    return Step(land, explores, region.by_hex.get(key), near, [it.name for it in region.features_at(key)])


def _astray(region: Region, key: str, before: str, after: str, route: Collection[str]) -> str | None:
    """Beside the way, and a day from where it goes on. Of two, the wilder."""
    goes_on = after if after != key else before

    def unlikeliness(it: Hex) -> tuple[bool, ...]:
        is_lair = isinstance(region.by_hex.get(it.id), Lair)
        is_town = any(town.hex == it.id for town in region.towns)
        return (
            is_town,
            goes_on not in it.neighbours,
            it.id in route,
            it.road,
            not is_lair,
            it.terrain != UNKNOWN,
        )

    dry = [it for it in map(region.by_id.__getitem__, region.by_id[key].neighbours) if not it.is_water]
    return min(dry, key=unlikeliness).id if dry else None
