"""What all of a region's places have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import sqrt
from typing import Any, NamedTuple

from builder.base import limits
from builder.content.fields import plain
from builder.content.model import E
from builder.dice.draws import Draws, draw_seed
from builder.engine.answers import Answers
from builder.engine.models.world import World
from builder.engine.parameters import NOTE
from builder.engine.reading import flag, own_text, whole
from builder.engine.regions.geography import LAND, Geography
from builder.engine.regions.land import USUAL_HEXES
from builder.engine.regions.region import LANDMARK, SITE, TOWN
from builder.engine.regions.siting import HEX, Siting
from builder.engine.walk import Walk

FOUND, CLEARED, REMOVED, HIDDEN, STORY, SEED = "found", "cleared", "removed", "hidden", "story", "seed"
HARDER = "harder"
KEPT_IN_A_REROLL = (HEX, HIDDEN, HARDER)
LOST_IN_A_REROLL = (CLEARED, STORY)

# How many a usual region has, and how many hexes of land each needs in a small one.
_COUNTS = {TOWN: (3, 5, 7), SITE: (8, 12, 2.6), LANDMARK: (4, 6, 15)}
_ONLY_HERE = (*KEPT_IN_A_REROLL, *LOST_IN_A_REROLL, FOUND, SEED, "level", "occupants")


class Survey(NamedTuple):
    """The land while it is being settled. `days` are from home."""

    world: World
    land: Geography
    siting: Siting
    days: Mapping[str, int]

    def noted(self, key: str, kind: str, walk: Walk, at: str) -> dict[str, Any]:
        """The fields that any place has."""
        note = walk.written(NOTE, own_text)
        return {"id": key, "kind": kind, "hex": at, "days": self.days.get(at), "note": note}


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


def unused(walk: Walk, name: str, entries: Mapping[str, E], *likely: Sequence[E]) -> E:
    """One that no other place has, if it can be."""
    used = set(walk.everywhere(name))
    new = ([each for each in group if each.id not in used] for group in likely)
    return walk.choose(name, name, entries, prefer=[*new, *likely])


def own_seed(walk: Walk) -> str:
    """So that a place's full page is the same wherever the region goes."""
    return walk.answer(SEED, plain, draw_seed)


def to_open(walk: Walk, given: Mapping[str, str]) -> Answers:
    """The answers that its full page begins with."""
    answers = walk.so_far(but=_ONLY_HERE)
    return replace(answers, values={**answers.values, **given})
