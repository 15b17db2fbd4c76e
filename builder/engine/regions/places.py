"""A region's settlements, sites and landmarks: as much of each as a gazetteer tells."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Any, NamedTuple

from builder.base import limits
from builder.content.fields import plain
from builder.content.model import E, Entry
from builder.dice.draws import Draws, draw_seed
from builder.engine.answers import Answers
from builder.engine.filling import Filler, filled, roll_name_in
from builder.engine.models.regions import Landmark, Regions
from builder.engine.models.sites import Occupants, Site
from builder.engine.models.world import TOWN_NAMES, World
from builder.engine.parameters import CALLED
from builder.engine.personality import read_name
from builder.engine.reading import flag, own_text, whole
from builder.engine.regions.geography import LAND, Geography
from builder.engine.regions.grid import HEIGHT, middle
from builder.engine.regions.land import USUAL_HEXES
from builder.engine.regions.region import LANDMARK, SITE, TOWN, Lair, Settlement, Spot
from builder.engine.regions.siting import HEX, Siting
from builder.engine.sites.story import HELD_BY, read_holds, settle_site
from builder.engine.towns.town import Outline, settle_inhabitants, settle_living
from builder.engine.walk import Walk

NOTE, FOUND, CLEARED, REMOVED, HIDDEN = "note", "found", "cleared", "removed", "hidden"
KEPT_IN_A_REROLL = (HEX, HIDDEN, "level")

# How many a usual region has, and how many hexes of land each needs in a small one.
_COUNTS = {TOWN: (3, 5, 7), SITE: (8, 12, 2.6), LANDMARK: (4, 6, 15)}
_ONLY_HERE = (*KEPT_IN_A_REROLL, NOTE, FOUND, CLEARED, "seed", "occupants")
_HARSH = {"forest": 1, "hills": 1, "marsh": 2.5, "mountains": 4}


class Beast(NamedTuple):
    """A creature that may hold a site of this `level`."""

    entry: Entry
    level: int
    landscapes: Collection[str]


class Ladder(NamedTuple):
    """The sites begin at the level `first`. Each level has its name in the game, and heroes who suit it."""

    first: int
    names: Sequence[str]
    heroes: Sequence[Mapping[str, int]]
    beasts: Sequence[Beast]


def walks_of(walk: Walk, kind: str, geography: Geography) -> dict[str, Walk]:
    """By their ids: so many as the dice say, and those that the game master has written in."""
    least, most, room = _COUNTS[kind]
    scale = sqrt(max(1, len(geography.grid.ids) / USUAL_HEXES / 2))

    def draw(draws: Draws) -> int:
        wanted = min(draws.between(least, most) * scale, len(geography.mainland) / room)
        return max(1, round(wanted))

    keys = [f"{kind}-{nth}" for nth in range(1, limits.PLACES + 1)]
    walk.follow(f"{kind}s", *filter(walk.recall, keys), after=[LAND])
    count = walk.answer(f"{kind}s", whole(int(kind != LANDMARK), limits.PLACES), draw)
    walks = {}
    for nth, key in enumerate(keys, 1):
        typed, at = walk.recall(key), walk.at(key)
        if nth > count and not (isinstance(typed, dict) and any(map(at.is_own, typed))):
            continue
        if not at.given(REMOVED, flag, False):
            walks[key] = at
        elif isinstance(typed, dict):
            # The game master's own words stay in the save, so that it can come back.
            for name in filter(at.is_own, typed):
                at.given(name, lambda raw: raw, None)
    return walks


@dataclass
class Settling:
    """`days` are from home, once there is one."""

    world: World
    land: Geography
    siting: Siting
    days: Mapping[str, int]

    def town_hex(self, walk: Walk, earlier: Sequence[str]) -> str:
        land, siting = self.land, self.siting
        near, heart = (
            land.grid.steps(earlier, land.dry),
            sum(complex(*middle(it)) for it in land.mainland) / len(land.mainland),
        )
        usual = max(3, round(sqrt(len(land.grid.ids)) / 3.6))

        def suits(key: str) -> float:
            water = 1.6 * (key in land.on_rivers) + 1.2 * land.is_by_water(key)
            apart = -1.2 * abs(near.get(key, usual) - usual - 0.3) - 3 * (siting.room(key) < 3)
            # From a home in a corner, everything would be a week away.
            apart -= 0 if earlier else 3.5 * abs(complex(*middle(key)) - heart) / HEIGHT / usual
            return water + apart - _HARSH.get(land.landscapes[key], 0) - 2 * land.grid.is_edge(key)

        return siting.settle(walk, suits)

    def site_hex(self, walk: Walk, known: Collection[str], is_first: bool) -> str:
        """The first lies near enough for a first night."""

        def suits(key: str) -> float:
            wild = 0.3 * (self.land.landscapes[key] in ("forest", "hills", "marsh"))
            return min(self.siting.room(key), 3) + wild - is_first * 2 * self.days.get(key, 0)

        return self.siting.settle(walk, suits, [lambda key: key not in known])

    def settlement(self, key: str, walk: Walk, at: str, nth: int) -> Settlement:
        world, sizes = self.world, sorted(self.world.town_sizes.values(), key=lambda it: it.inhabitants)
        # Home is a village or more, and every fifth is a real town.
        is_due = walk.everywhere("size").count(sizes[-1].id) * 5 < nth - 1
        likely = sizes[-2:] if nth == 1 else sizes[-1:] if is_due else sizes[:2]
        size = walk.choose("size", "size", world.town_sizes, prefer=[likely])
        walk.follow("inhabitants", "living", "trouble", "inn", after=["size"])
        name = walk.given(CALLED, read_name, "") or roll_name_in(walk, world.tables[TOWN_NAMES])
        inn = _fresh(walk, "inn", world.inns, [it for it in world.inns.values() if size.suits(it.sizes)])
        unused = sorted(world.livings.keys() - walk.everywhere("living"))
        living = settle_living(world, walk, Outline(name, size, inn), self.land.landscapes[at], unused)
        troubles = [each for each in world.troubles.values() if size.suits(each.sizes)]
        trouble = _fresh(walk, "trouble", world.troubles, troubles)
        return Settlement(
            inhabitants=settle_inhabitants(walk, size),
            **self._noted(key, TOWN, walk, at),
            name=name,
            hidden=False,
            sign=("hamlet", "village", "town")[2 * sizes.index(size) // max(1, len(sizes) - 1)],
            what=size.name,
            text=living.sight,
            mark=size.mark,
            size=size,
            living=living,
            inn=inn.name,
            trouble=trouble.name,
            seed=_seed(walk),
            answers=_to_open(walk, {"landscape": self.land.landscapes[at]}),
        )

    def lair(
        self, key: str, walk: Walk, at: str, level: int, hides: bool, ladder: Ladder, rules: Regions
    ) -> Lair:
        world, landscape = self.world, self.land.landscapes[at]
        level = walk.answer("level", whole(1, len(ladder.names)), lambda _: level)
        site, name = settle_site(world, walk, self._likely_sites(walk, landscape))
        walk.follow("history", "occupants", "rolls", after=["site"])
        walk.follow("occupants", after=["level"])
        pasts = {each.id: each for each in world.histories.values() if each.site == site.id}
        history = _fresh(walk, "history", pasts, list(pasts.values()))
        occupants = self._occupants(walk, site, level, at, ladder.beasts)
        rooms = walk.answer("rooms", whole(1, limits.ROOMS), lambda draws: draws.between(*rules.rooms))
        was_hidden = walk.answer(HIDDEN, flag, lambda _: hides)
        found, fill = walk.given(FOUND, flag, False), Filler(world.tables, walk.at("rolls"))
        name = name if walk.recall(CALLED) else fill(name)
        site, history, occupants = filled(site, fill), filled(history, fill), filled(occupants, fill)
        story = occupants if isinstance(occupants, Occupants) else None
        return Lair(
            **self._noted(key, SITE, walk, at),
            name=name,
            hidden=was_hidden and not found,
            was_hidden=was_hidden,
            cleared=walk.given(CLEARED, flag, False),
            sign=site.sign,
            what=site.name,
            text="",
            mark=site.mark,
            rumour=(story and story.rumour) or history.rumour,
            site=site,
            level=level,
            rank=ladder.names[level - 1],
            heroes=ladder.heroes[level - 1],
            rooms=rooms,
            history=history,
            occupants=occupants,
            creatures=story.followers if story else [occupants.id],
            holds=read_holds(world, walk),
            seed=_seed(walk),
            answers=_to_open(walk, {HELD_BY: occupants.id}),
        )

    def landmark(self, key: str, walk: Walk, roads: Collection[str]) -> Spot:
        world, siting = self.world, self.siting
        at = siting.settle(
            walk, lambda it: min(siting.room(it), 3) + 0.3 * (it in roads) - 0.05 * self.days.get(it, 0)
        )
        fitting = [each for each in world.landmarks.values() if siting.suit(each, at, roads)]
        return self.spot(key, walk, at, _fresh(walk, "landmark", world.landmarks, fitting))

    def spot(self, key: str, walk: Walk, at: str, entry: Landmark) -> Spot:
        """With a text of the game master's own, it is no longer the table's."""
        name, own = walk.written(CALLED, read_name), walk.written("text", own_text)
        return Spot(
            **self._noted(key, LANDMARK, walk, at),
            name=name or entry.name,
            hidden=False,
            sign=entry.sign,
            what=self.world.say(LANDMARK),
            text=own or entry.text,
            mark="" if own else entry.mark,
            secret="" if own else entry.secret,
            rumour="" if own else entry.rumour,
        )

    def _noted(self, key: str, kind: str, walk: Walk, at: str) -> dict[str, Any]:
        note = walk.written(NOTE, own_text)
        return {"id": key, "kind": kind, "hex": at, "days": self.days.get(at), "note": note}

    def _likely_sites(self, walk: Walk, landscape: str) -> list[list[Site]]:
        """Those that belong in the landscape, and of them the rarest so far."""
        used, sites = Counter(walk.everywhere(SITE)), self.world.sites.values()
        fitting = [each for each in sites if not each.landscapes or landscape in each.landscapes]
        rarest = min((used[each.id] for each in fitting), default=0)
        return [[each for each in fitting if used[each.id] == rarest], fitting]

    def _occupants(self, walk: Walk, site: Site, level: int, at: str, beasts: Sequence[Beast]) -> Entry:
        """A story is told once in a region. When they run out, a creature has its den there."""
        stories = [each for each in self.world.occupants.values() if each.fits(site.id)]
        in_reach = [each for each in stories if each.levels[0] <= level <= each.levels[1]]
        equal = [each for each in beasts if each.level == level]
        local = [each.entry for each in equal if self.land.landscapes[at] in each.landscapes]
        entries = {each.id: each for each in (*(it.entry for it in beasts), *self.world.occupants.values())}
        return _fresh(walk, "occupants", entries, in_reach, local, [it.entry for it in equal], stories)


def _fresh(walk: Walk, name: str, entries: Mapping[str, E], *likely: Sequence[E]) -> E:
    """One that no other place has, if it can be."""
    used = set(walk.everywhere(name))
    unused = ([each for each in group if each.id not in used] for group in likely)
    return walk.choose(name, name, entries, prefer=[*unused, *likely])


def _seed(walk: Walk) -> str:
    """A place's own, so that its full page is the same wherever the region goes."""
    return walk.answer("seed", plain, draw_seed)


def _to_open(walk: Walk, given: Mapping[str, str]) -> Answers:
    answers = walk.so_far(but=_ONLY_HERE)
    return replace(answers, values={**answers.values, **given})
