"""Silver, valuables and magic, by the party's tier."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.engine.models.sites import Valuable
from builder.engine.parameters import USUAL_PARTY, Parameter
from builder.engine.played import Reward
from builder.engine.sites.hoards import Hoard, Riches
from builder.engine.sites.kind import treasure_kind
from builder.engine.walk import Walk
from builder.games.omen.characters.ladder import tier_at, tier_name
from builder.games.omen.models.content import Omen


@dataclass(frozen=True)
class Treasure(Hoard):
    """`level` is the `tier`'s number, from 1. `silver` is the coins and the valuables together."""

    tier: str
    silver: int


def in_silver(omen: Omen, hoard: Hoard) -> Treasure:
    return Treasure(**vars(hoard), tier=tier_of(omen, hoard.level), silver=hoard.worth)


def tier_of(omen: Omen, level: int) -> str:
    table = omen.rules.experience
    return tier_name(table, level * len(table.tier))


def riches(omen: Omen, level: int) -> Riches:
    things = {**omen.valuables, **omen.magic_items}
    return Riches(omen.house_rules.dungeons, level, things, omen.magic_items.values())


def site_silver(omen: Omen, level: int, party_size: int, rooms: int) -> float:
    rules = omen.house_rules.dungeons
    return rules.silver({"level": level, "heroes": party_size}) * rooms / rules.usual_rooms


def build_treasure(omen: Omen, walk: Walk) -> Treasure:
    """All that a usual site holds for a party of four."""
    table, rules = omen.rules.experience, omen.house_rules.dungeons
    level = tier_at(table, walk.number("ep", 1, table.highest, table.hero)) + 1
    worth = site_silver(omen, level, USUAL_PARTY, rules.usual_rooms)
    return in_silver(omen, riches(omen, level).roll(walk, worth, rules.magic_percent.get("heart", 0)))


def reward_of(omen: Omen, hoards: Sequence[Hoard]) -> Reward:
    """A sheet knows what a valuable sells for by the price in its name."""
    things = [
        f"{each.name} ({omen.say('silver_n', n=each.worth)})" if isinstance(each, Valuable) else each.name
        for hoard in hoards
        for each in hoard.things
    ]
    return Reward(gold=sum(hoard.coins for hoard in hoards), things=things)


TREASURE = treasure_kind(
    build_treasure,
    reward_of,
    "silver",
    Parameter("ep", "number", "The party's EP. Default 15."),
    "--ep 30 --count 2",
)
