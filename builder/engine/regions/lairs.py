"""A region's sites: where they lie, how dangerous they are, and who holds them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from builder.base import limits
from builder.content.model import Entry
from builder.content.phrases import as_said
from builder.engine.filling import Filler, filled
from builder.engine.models.regions import Regions
from builder.engine.models.sites import Occupants, Site
from builder.engine.models.world import World
from builder.engine.parameters import CALLED
from builder.engine.reading import flag, own_words, whole
from builder.engine.regions.grid import as_hex
from builder.engine.regions.places import (
    CLEARED,
    FOUND,
    HARDER,
    HIDDEN,
    STORY,
    Survey,
    own_seed,
    to_open,
    unused,
)
from builder.engine.regions.region import SITE, Lair
from builder.engine.regions.siting import HEX
from builder.engine.sites.story import HELD_BY, read_holds, settle_site
from builder.engine.walk import Walk


class Beast(NamedTuple):
    """A creature of a `kind`, which may hold a site of this `level`."""

    entry: Entry
    kind: str
    level: int
    landscapes: Collection[str]


class Ladder(NamedTuple):
    """The sites begin at the level `first`. Each level has its name in the game, and heroes who suit it."""

    first: int
    names: Sequence[str]
    heroes: Sequence[Mapping[str, int]]
    beasts: Sequence[Beast]


class _Begun(NamedTuple):
    key: str
    walk: Walk
    site: Site
    name: str
    hex: str


def settle_lairs(
    survey: Survey, walks: Mapping[str, Walk], known: Collection[str], ladder: Ladder, rules: Regions
) -> Iterator[Lair]:
    """The further from home, the higher the level. Two in five of the wild ones are hidden."""
    begun = [_begin(survey, key, walk, known, nth == 0) for nth, (key, walk) in enumerate(walks.items())]
    days = {each.key: survey.days.get(each.hex, len(survey.days)) for each in begun}
    by_distance, distances = sorted(days, key=days.__getitem__), sorted(days.values())
    for each in begun:
        harder = _rank(distances, days[each.key]) * rules.levels // len(begun)
        hides = each.hex not in known and by_distance.index(each.key) % 5 in (1, 3)
        yield _lair(survey, each, _level(each.walk, ladder, harder), hides, ladder, rules)


def _rank(distances: Sequence[int], days: int) -> int:
    """Those that are equally far off share the middle rank, and the nearest have the first."""
    nearer = distances.index(days)
    return nearer and nearer + (distances.count(days) - 1) // 2


def _level(walk: Walk, ladder: Ladder, harder: int) -> int:
    highest = len(ladder.names)
    usual = ladder.first + walk.answer(HARDER, whole(0, highest), lambda _: harder)
    return walk.given("level", whole(1, highest), None) or min(usual, highest)


def _begin(survey: Survey, key: str, walk: Walk, known: Collection[str], is_first: bool) -> _Begun:
    """The kind comes before the hex, so that no kind runs out of pasts while another has some."""
    land, siting = survey.land, survey.siting
    placed = land.landscapes.get(as_hex(str(walk.recall(HEX))) or "")
    free = {placed} if placed else {land.landscapes[each] for each in land.mainland if siting.room(each) > 1}
    fitting = [
        it for it in survey.world.sites.values() if not it.landscapes or free.intersection(it.landscapes)
    ]
    used = Counter(walk.everywhere(SITE))
    rarest = min((used[each.id] for each in fitting), default=0)
    site, name = settle_site(survey.world, walk, [[it for it in fitting if used[it.id] == rarest], fitting])

    def suits(at: str) -> float:
        # The first lies near enough for a first night.
        return min(siting.room(at), 3) - is_first * 2 * survey.days.get(at, 0)

    wishes = [lambda at: at not in known, lambda at: land.landscapes[at] in site.landscapes]
    return _Begun(key, walk, site, name, siting.settle(walk, suits, wishes))


def _lair(survey: Survey, begun: _Begun, level: int, hides: bool, ladder: Ladder, rules: Regions) -> Lair:
    world, (key, walk, site, name, at) = survey.world, begun
    walk.follow("history", "occupants", "rolls", after=["site"])
    pasts = {each.id: each for each in world.histories.values() if each.site == site.id}
    history = unused(walk, "history", pasts, list(pasts.values()))
    occupants = _occupants(survey, begun, level, ladder.beasts)
    rooms = walk.answer("rooms", whole(1, limits.ROOMS), lambda draws: draws.between(*rules.rooms))
    was_hidden, found = walk.answer(HIDDEN, flag, lambda _: hides), walk.given(FOUND, flag, False)
    fill = Filler(world.tables, walk.at("rolls"))
    name = name if walk.recall(CALLED) else fill(name)
    site, history, occupants = filled(site, fill), filled(history, fill), filled(occupants, fill)
    story = occupants if isinstance(occupants, Occupants) else None
    return Lair(
        **survey.noted(key, SITE, walk, at),
        name=name,
        hidden=was_hidden and not found,
        was_hidden=was_hidden,
        cleared=walk.given(CLEARED, flag, False),
        story=as_said(walk.given(STORY, own_words, None) or "", world.language),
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
        seed=own_seed(walk),
        answers=to_open(walk, {HELD_BY: occupants.id}),
    )


def _occupants(survey: Survey, begun: _Begun, level: int, beasts: Sequence[Beast]) -> Entry:
    """A story is told once in a region. When they run out, creatures have their den there."""
    world = survey.world
    stories = [each for each in world.occupants.values() if each.fits(begun.site.id)]
    held = world.occupants.get(str(begun.walk.recall("occupants")))
    if stories and held and not held.fits(begun.site.id):
        # The kind was changed in the file.
        begun.walk.forget("occupants")
    in_reach, nearly = (
        [it for it in stories if it.levels[0] - by <= level <= it.levels[1] + by] for by in (0, 1)
    )
    dens = {each.entry.id: _as_den(world, each) for each in beasts}
    equal = [each for each in beasts if each.level == level]
    local = [each for each in equal if survey.land.landscapes[begun.hex] in each.landscapes]
    creatures = ([each.entry for each in group] for group in (local, equal))
    return unused(begun.walk, "occupants", dens | world.occupants, in_reach, nearly, *creatures, stories)


def _as_den(world: World, beast: Beast) -> Entry:
    """Its own text is of one that is met in the open."""
    it = beast.entry
    return Entry(
        id=it.id,
        name=it.name,
        text=world.say(f"den_of_{beast.kind}"),
        source=it.source,
        mark=it.mark,
        removed=it.removed,
    )
