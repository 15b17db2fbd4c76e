"""A room's things and its number, each in a place of its own. What has no room is left out."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from builder.engine.models.things import Thing
from builder.engine.sites.geometry import MapRoom
from builder.engine.sites.polygons import Point
from builder.render.maps.sites import terrain
from builder.render.maps.sites.floor import Area, Floor, disc, oblong, snapped
from builder.render.maps.sites.ink import Ink
from builder.render.maps.sites.spots import Spot, aims, spots
from builder.render.maps.sites.things import PILLAR, SYMBOLS, Symbol, bridge

_SIZES = 1, 0.8, 0.65
_SQUARES_FOR_ANOTHER = 11
_CROSSED: tuple[Thing, ...] = ("chasm", "stream", "pool")
_CARRIED_BY: dict[Thing, Thing] = {"cart": "rails", "boulder": "pool", "block": "circle", "stool": "circle"}
_FIRST: tuple[Thing, ...] = (*_CROSSED, "bridge", "boat", "rails", "bars", "pillars", "circle")


class Placed(NamedTuple):
    thing: Thing
    ink: Ink


class Furnished(NamedTuple):
    things: list[Placed]
    number_at: Point


def furnish(room: MapRoom, radius: float) -> Furnished:
    """`radius` is the number's."""
    named = list(room.things)
    if "bridge" in named and not {*named} & {*_CROSSED}:
        # A pit that needs a bridge is one that cannot be walked round.
        named = ["chasm" if each == "pit" else each for each in named]
    tries = []
    # In a crowded room, all is drawn smaller before anything is left out.
    for smaller in range(len(_SIZES)):
        tries.append(_Furnisher(room, radius, smaller).furnish(named))
        if _shown(tries[-1], named) == (len({*named}), len(named)):
            break
    return max(tries, key=lambda each: _shown(each, named))


def _shown(furnished: Furnished, named: list[Thing]) -> tuple[int, int]:
    """How many kinds, and how many things."""
    shown = Counter(each.thing for each in furnished.things) & Counter(named)
    return len(shown), shown.total()


def _stands_in_the_open(thing: Thing) -> bool:
    return thing in SYMBOLS and SYMBOLS[thing].stands == "open"


class _Furnisher:
    def __init__(self, room: MapRoom, radius: float, smaller: int = 0) -> None:
        self._sizes = _SIZES[smaller:]
        self._room, self._floor = room, Floor(room)
        self._placed: list[Placed] = []
        self._standing: dict[Thing, list[complex]] = {}
        self._patches: dict[Thing, terrain.Patch] = {}
        # The parts of the patches that nothing lies on.
        self._bare: Area = 0
        self._aims: dict[Thing, list[complex]] = {}
        floor = self._floor
        discs = (
            (at, disc(at, radius)) for at in sorted(floor.points(), key=lambda at: abs(at - floor.middle))
        )
        # Where the number can still go. On a small scale it may be wider than its room.
        self._for_number = [(at, area) for at, area in discs if area & floor.whole == area]
        self._for_number = self._for_number or [(floor.middle, disc(floor.middle, radius))]

    def furnish(self, things: list[Thing]) -> Furnished:
        """One of each comes before a second of any."""
        floor, counts = self._floor, Counter(things)
        kinds = sorted(counts, key=lambda it: _FIRST.index(it) if it in _FIRST else len(_FIRST))
        self._aim(kinds, counts)
        for nth in range(max(counts.values(), default=0)):
            for thing in (each for each in kinds if counts[each] > nth):
                self._add(thing)
        del self._for_number[1:]
        for thing in filter(SYMBOLS.__contains__, kinds):
            most = min(SYMBOLS[thing].most, 1 + floor.width * floor.height // _SQUARES_FOR_ANOTHER)
            for _ in range(counts[thing], most):
                self._stand(thing, self._sizes[:1])
        at = self._for_number[0][0] + floor.corner
        return Furnished(self._placed, (at.real, at.imag))

    def _aim(self, kinds: list[Thing], counts: Counter[Thing]) -> None:
        """Single things share the middle, and several of a kind stand round them, or in rows."""
        in_the_open = [it for it in kinds if _stands_in_the_open(it) and _CARRIED_BY.get(it) not in kinds]
        single = [each for each in in_the_open if counts[each] == 1]
        floor, is_ring = self._floor, bool(single) or self._room.shape in ("round", "cave")
        self._aims = {each: [at] for each, at in zip(single, aims(floor, len(single), False), strict=True)}
        self._aims |= {each: aims(floor, counts[each], is_ring) for each in in_the_open if counts[each] > 1}

    def _add(self, thing: Thing) -> None:
        if thing == "flood":
            self._placed.insert(0, Placed(thing, terrain.flood(self._floor).moved(self._floor.corner)))
        elif thing == "pool":
            self._spread(thing, terrain.pools(self._floor, self._sizes[0]))
        elif thing in terrain.BANDS:
            self._spread(thing, terrain.bands(self._floor, thing))
        elif thing == "pillars":
            self._raise_pillars()
        elif not (self._bridge() if thing == "bridge" else self._set_on_its_way(thing)):
            self._stand(thing, self._sizes)

    def _claim(self, area: Area, over: Area = 0) -> bool:
        """Takes it, if it is free but for what it lies `over`, and leaves a place for the number."""
        if not self._floor.holds(area & ~(over & self._bare)):
            return False
        if all(area & each for _, each in self._for_number):
            return False
        self._bare &= ~area
        self._floor.take(area)
        self._for_number = [(at, each) for at, each in self._for_number if not area & each]
        return True

    def _spread(self, thing: Thing, patches: Iterable[terrain.Patch]) -> None:
        if patch := next((each for each in patches if self._claim(each.area)), None):
            self._patches[thing] = patch
            self._bare |= patch.area
            self._placed.append(Placed(thing, patch.draw().moved(self._floor.corner)))

    def _put(self, thing: Thing, symbol: Symbol, spot: Spot, size: float = 1, over: Area = 0) -> bool:
        area = oblong(spot.at, symbol.width * size, symbol.depth * size, spot.angle)
        if not self._claim(area, over):
            return False
        if thing == "circle":
            self._patches[thing] = terrain.Patch(area, Ink, spot.at, 90, 0)
            self._bare |= area
        self._standing.setdefault(thing, []).append(spot.at)
        self._placed.append(Placed(thing, symbol.ink.moved(self._floor.corner + spot.at, spot.angle, size)))
        return True

    def _stand(self, thing: Thing, sizes: Iterable[float]) -> None:
        symbol, others = SYMBOLS[thing], self._standing.get(thing, [])
        aim = self._aims[thing].pop() if self._aims.get(thing) else self._floor.middle
        for size in sizes:
            for spot in spots(self._floor, symbol.stands, symbol.depth * size, others, aim):
                if self._put(thing, symbol, spot._replace(angle=0) if symbol.is_upright else spot, size):
                    return

    def _bridge(self) -> bool:
        """Whether there is something to cross. Then it lies across that, or nowhere."""
        patch = next((self._patches[each] for each in _CROSSED if each in self._patches), None)
        if patch:
            symbol, sideways = bridge(patch.span), 1 if patch.angle else 1j
            places = (
                Spot(snapped(patch.middle + sideways * by), patch.angle) for by in (0, 0.5, -0.5, 1, -1)
            )
            any(self._put("bridge", symbol, spot, over=patch.area) for spot in places)
        return patch is not None

    def _set_on_its_way(self, thing: Thing) -> bool:
        """Whether it could be put on what carries it, as a cart on the rails."""
        if thing not in _CARRIED_BY or not (patch := self._patches.get(_CARRIED_BY[thing])):
            return False
        symbol, ahead = SYMBOLS[thing], 1 if patch.angle else 1j
        for size, by in product(self._sizes, (0, 2.25, -2.25, 1, -1)):
            spot = Spot(snapped(patch.middle + ahead * by), 90 - patch.angle)
            base = oblong(spot.at, symbol.width * size, symbol.depth * size / 2, spot.angle)
            if base & patch.area == base and self._put(thing, symbol, spot, size, patch.area):
                return True
        return False

    def _raise_pillars(self) -> None:
        floor = self._floor
        places = [complex(*each) - floor.corner for each in self._room.pillars]
        if not places:
            inset = 0.3 if self._room.shape in ("round", "cave") else 0.25
            x, y = (max(1, round(2 * inset * each) / 2) for each in (floor.width, floor.height))
            places = [complex(a, b) for a in (x, floor.width - x) for b in (y, floor.height - y)]
        for at in places:
            self._put("pillars", PILLAR, Spot(at, 0), 1 if min(floor.width, floor.height) > 4 else 0.7)
