"""Coin, valuables and magic items, scaled so that a few dungeons bring a level."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from builder.engine.models.sites import Valuable
from builder.engine.parameters import USUAL_PARTY, Parameter
from builder.engine.played import Reward
from builder.engine.sites.hoards import Hoard, Riches
from builder.engine.sites.kind import treasure_kind
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import MagicItem


@dataclass(frozen=True)
class Treasure(Hoard):
    """`gold` is the coins and the valuables together. Magic items are kept, and count for nothing."""

    things: list[Valuable | MagicItem]
    gold: int


def in_gold(hoard: Hoard) -> Treasure:
    return Treasure(**vars(hoard), gold=hoard.worth)


def riches(ndd: Ndd, level: int) -> Riches:
    things = {**ndd.valuables, **ndd.magic_items}
    return Riches(ndd.house_rules.dungeons, level, things, ndd.magic_items.values())


def dungeon_gold(ndd: Ndd, level: int, party_size: int, rooms: int) -> float:
    rules, steps = ndd.house_rules.dungeons, [high - low for low, high in pairwise(ndd.rules.xp)]
    xp = steps[:level][-1] * party_size / rules.per_level * rooms / rules.usual_rooms
    return max(xp * rules.least_gold_share, xp - rules.deeds_per_room * rooms) / max(
        1, ndd.rules.awards.per_gold
    )


def build_treasure(ndd: Ndd, walk: Walk) -> Treasure:
    """All that a usual dungeon holds for a party of four."""
    level, rules = walk.number("level", 1, len(ndd.rules.xp), 1), ndd.house_rules.dungeons
    worth = dungeon_gold(ndd, level, USUAL_PARTY, rules.usual_rooms)
    return in_gold(riches(ndd, level).roll(walk, worth, rules.magic_percent.get("heart", 0)))


def reward_of(ndd: Ndd, hoards: Sequence[Hoard]) -> Reward:
    things = [thing.name for hoard in hoards for thing in hoard.things]
    return Reward(gold=sum(hoard.coins for hoard in hoards), things=things)


TREASURE = treasure_kind(
    build_treasure,
    reward_of,
    "gold",
    Parameter("level", "number", "The party's level."),
    "--level 3 --count 2",
)
