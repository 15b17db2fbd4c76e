"""Which hex each place gets. No two share one, and the dice keep them well apart."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain

from builder.base.errors import InputError
from builder.content.fields import plain
from builder.dice.draws import Draws
from builder.engine.models.regions import Landmark
from builder.engine.regions.geography import Geography
from builder.engine.regions.grid import as_hex
from builder.engine.walk import Walk

HEX = "hex"

_TRIED = 30
_APART = 4


class Siting:
    """The hexes that the save gives to the `firm` places are kept for them. Any other gives way."""

    def __init__(self, geography: Geography, firm: Iterable[Walk], loose: Iterable[Walk]) -> None:
        self._land, self._grid = geography, geography.grid
        self._taken: set[str] = set()
        self._firm = self._recorded(firm)
        self._awaited = self._recorded(loose)
        self._room = dict.fromkeys(self._grid.ids, _APART)
        for key in chain(self._firm, self._awaited):
            self._crowd(key)

    def _recorded(self, walks: Iterable[Walk]) -> list[str]:
        typed = (walk.recall(HEX) for walk in walks)
        keys = (as_hex(plain(each)) for each in typed if isinstance(each, str | int))
        return [key for key in keys if key and key in self._land.dry]

    @property
    def is_full(self) -> bool:
        return self._taken.issuperset(self._land.mainland)

    def room(self, key: str) -> int:
        """The steps to the nearest place, up to a few."""
        return self._room[key]

    def settle(
        self, walk: Walk, suits: Callable[[str], float], wishes: Sequence[Callable[[str], bool]] = ()
    ) -> str:
        """The dice grant as many of the `wishes` as they can, the first before the later."""
        before = self._recorded([walk])
        for each in (self._firm, self._awaited):
            if before and before[0] in each:
                each.remove(before[0])
                break

        def read(raw: object) -> str:
            key = self._grid.read(raw)
            if key not in self._land.dry:
                raise InputError(f"Hex {key} is water, and nothing can lie there.")
            if key in self._taken or (key in self._firm and not walk.is_rolled(HEX)):
                raise InputError(f"Hex {key} has a place already. Move that one first.")
            return key

        def draw(draws: Draws) -> str:
            free = [key for key in self._land.mainland if key not in self._taken]
            if not free:
                walk.stop(HEX, "The region has no room for more places.")
            kept, was = {*self._firm, *self._awaited, *walk.to_avoid(HEX)}, walk.recall(HEX)
            # One whose hex was painted over moves no further than it must.
            near = self._grid.neighbours.get(str(was), ())
            for wish in (lambda it: it not in kept, near.__contains__, *wishes):
                free = list(filter(wish, free)) or free
            tried = [draws.pick(free) for _ in range(_TRIED)]
            return max(tried, key=lambda it: suits(it) - 1.5 * self._grid.is_edge(it))

        walk.offer(HEX, takes_text=True)
        key = walk.answer(HEX, read, draw)
        self._taken.add(key)
        self._crowd(key)
        return key

    def wishes(self, landmark: Landmark, roads: Collection[str]) -> list[Callable[[str], bool]]:
        """What it lies by matters more to its text than the landscape does."""
        land = self._land
        beside = {"river": land.on_rivers.__contains__, "road": roads.__contains__, "water": land.is_by_water}
        return [
            *([beside[landmark.by]] if landmark.by else []),
            lambda key: not landmark.landscapes or land.landscapes[key] in landmark.landscapes,
        ]

    def _crowd(self, key: str) -> None:
        self._room[key], waiting = 0, deque([key])
        while waiting:
            here = waiting.popleft()
            for each in self._grid.neighbours[here]:
                if self._room[each] > self._room[here] + 1:
                    self._room[each] = self._room[here] + 1
                    waiting.append(each)
