"""Omen's sites: a keyed site, and the silver in it."""

from dataclasses import dataclass, replace
from functools import partial

from builder.engine.played import Reward
from builder.engine.results import parts_of
from builder.engine.sites.kind import SiteRules, dungeon_kind
from builder.engine.sites.site import KeyedSite
from builder.engine.sites.stocking import Supplies
from builder.games.omen.models.content import Omen
from builder.games.omen.opponents.bestiary import bestiary_for
from builder.games.omen.parameters import OPPONENTS, PARTY
from builder.games.omen.treasure import in_silver, reward_of, riches, site_silver, tier_of


@dataclass(frozen=True)
class Dungeon(KeyedSite):
    """`level` is the number of the party's `tier`, from 1, and `silver` what all the treasure is worth."""

    tier: str
    silver: int


def _supplies(omen: Omen, level: int, party_size: int) -> Supplies:
    worth = partial(site_silver, omen, level, party_size)
    return Supplies(riches(omen, level), worth, omen.traps, omen.mysteries, omen.wonders, omen.secret_doors)


def _reckoned(omen: Omen, site: KeyedSite) -> Dungeon:
    rooms = [replace(room, treasure=room.treasure and in_silver(omen, room.treasure)) for room in site.rooms]
    silver = sum(room.treasure.worth for room in rooms if room.treasure)
    return Dungeon(**parts_of(site, rooms=rooms), tier=tier_of(omen, site.level), silver=silver)


def _reward(omen: Omen, site: Dungeon) -> Reward:
    return reward_of(omen, [room.treasure for room in site.rooms if room.treasure])


SITES = SiteRules(bestiary_for, _supplies, _reckoned, _reward, PARTY, OPPONENTS)
DUNGEON = dungeon_kind(
    SITES,
    "--site barrow --party-ep 25",
    '--occupants stratrovare --leader-called "Svarte Orm" --holds "Yxan"',
)
