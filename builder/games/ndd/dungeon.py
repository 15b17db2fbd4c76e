"""nd&d's dungeons: a keyed site, and the XP and gold in it."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from builder.engine.played import Reward
from builder.engine.results import parts_of
from builder.engine.sites.kind import SiteRules, dungeon_kind
from builder.engine.sites.site import KeyedRoom, KeyedSite
from builder.engine.sites.stocking import Supplies
from builder.games.ndd.characters.hero import Hero
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.dungeons import Mystery, Trap, Wonder
from builder.games.ndd.opponents.bestiary import bestiary_for
from builder.games.ndd.opponents.npc import Party
from builder.games.ndd.parameters import OPPONENTS, PARTY
from builder.games.ndd.treasure import Treasure, dungeon_gold, in_gold, reward_of, riches


@dataclass(frozen=True)
class DungeonRoom(KeyedRoom):
    """`awards` is the XP for each deed here, by its label. `xp` is all of them, and `gold` the treasure."""

    trap: Trap | None
    mystery: Mystery | None
    wonder: Wonder | None
    treasure: Treasure | None
    awards: dict[str, int]
    xp: int
    gold: int


@dataclass(frozen=True)
class Dungeon(KeyedSite):
    """`awards` sums the rooms' XP by deed, and `deed_xp` is all of them. `xp` adds what the gold gives."""

    rooms: list[DungeonRoom]
    party: Party
    awards: dict[str, int]
    gold: int
    deed_xp: int
    gold_xp: int
    xp: int
    xp_each: int
    heroes: int
    printed_only = (*KeyedSite.printed_only, "heroes")


def _supplies(ndd: Ndd, level: int, party_size: int) -> Supplies:
    worth = partial(dungeon_gold, ndd, level, party_size)
    return Supplies(riches(ndd, level), worth, ndd.traps, ndd.mysteries, ndd.wonders, ndd.secret_doors)


def _reckoned(ndd: Ndd, site: KeyedSite) -> Dungeon:
    rooms = [_with_awards(ndd, room) for room in site.rooms]
    awards: Counter[str] = Counter()
    for room in rooms:
        awards.update(room.awards)
    gold = sum(room.gold for room in rooms)
    deed_xp, gold_xp = awards.total(), gold * ndd.rules.awards.per_gold
    # Hirelings get a wage instead.
    sharing = sum(isinstance(each, Hero) for each in site.party) or len(site.party)
    return Dungeon(
        **parts_of(site, rooms=rooms),
        awards=dict(awards),
        gold=gold,
        deed_xp=deed_xp,
        gold_xp=gold_xp,
        xp=deed_xp + gold_xp,
        xp_each=(deed_xp + gold_xp) // sharing if ndd.rules.awards.shared else deed_xp + gold_xp // sharing,
        heroes=sharing,
    )


def _with_awards(ndd: Ndd, room: KeyedRoom) -> DungeonRoom:
    awards = {"xp_room": ndd.house_rules.dungeons.room_xp.get(room.holds, ndd.rules.awards.room[0])}
    if isinstance(room.trap, Trap):
        awards |= {"xp_trap": room.trap.xp, "xp_disarm": room.trap.disarm_xp}
    if isinstance(marvel := room.mystery or room.wonder, Mystery | Wonder):
        awards[f"xp_{room.holds}"] = marvel.xp
    treasure = in_gold(room.treasure) if room.treasure else None
    return DungeonRoom(
        **parts_of(room, treasure=treasure),
        awards=awards,
        xp=sum(awards.values()),
        gold=treasure.gold if treasure else 0,
    )


def _reward(ndd: Ndd, dungeon: Dungeon) -> Reward:
    hoards = [room.treasure for room in dungeon.rooms if room.treasure]
    return reward_of(ndd, hoards)._replace(xp=dungeon.deed_xp)


SITES = SiteRules(bestiary_for, _supplies, _reckoned, _reward, PARTY, OPPONENTS)
DUNGEON = dungeon_kind(
    SITES,
    "--rooms 12 --party party.yaml",
    "--party-level 4",
    '--occupants goblin --leader-called "Grey Maren" --holds "The bell"',
)
