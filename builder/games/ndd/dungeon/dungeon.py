"""A keyed site for one party: its past, who holds it now, its map and its rooms."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from builder.base import limits
from builder.content.phrases import lowered
from builder.engine.filling import Filler, roll_row
from builder.engine.kinds import Kind
from builder.engine.models.sites import History, Occupants, Site
from builder.engine.parameters import COUNT, Parameter
from builder.engine.played import Played, Told
from builder.engine.results import Result
from builder.engine.seen import Seen
from builder.engine.walk import Walk
from builder.games.ndd.dungeon.garrison import DungeonBestiary
from builder.games.ndd.dungeon.geometry import Map, draw
from builder.games.ndd.dungeon.layout import Layout, exits, way_in
from builder.games.ndd.dungeon.saved_layout import settle_layout
from builder.games.ndd.dungeon.stocking import Stock, Stocker, filled
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.dungeons import SecretDoor
from builder.games.ndd.opponents.blocks import Block
from builder.games.ndd.opponents.npc import Party, heroes, party_of
from builder.games.ndd.parameters import PARTY
from builder.games.ndd.treasure import reward_of


@dataclass(frozen=True)
class Way(Result):
    room: int
    direction: str
    kind: str
    secret: SecretDoor | None


@dataclass(frozen=True)
class KeyedRoom(Stock):
    """`xp` is for all the deeds here, and `gold` for all the treasure."""

    number: int
    ways: list[Way]
    xp: int
    gold: int
    printed_only = ("place",)

    def to_json(self) -> dict[str, object]:
        place = self.place
        return {
            "number": self.number,
            "name": place.name,
            "text": place.text,
            "detail": place.detail,
            "exits": [way.room for way in self.ways],
            **super().to_json(),
        }


@dataclass(frozen=True)
class Dungeon(Result):
    """`awards` sums the rooms' XP by deed, and `deed_xp` is all of them. `xp` adds what the gold gives."""

    name: str
    level: int
    site: Site
    history: History
    occupants: Occupants
    way_in: str
    rooms: list[KeyedRoom]
    awards: dict[str, int]
    gold: int
    deed_xp: int
    gold_xp: int
    xp: int
    xp_each: int
    party: Party
    members: list[Block]
    map: Map
    heroes: int
    printed_only = ("members", "map", "heroes")


def build_dungeon(ndd: Ndd, walk: Walk) -> Dungeon:
    party = party_of(walk)
    bestiary = DungeonBestiary(ndd, walk, party)
    level = bestiary.level
    count = walk.number("rooms", 1, limits.ROOMS, ndd.house_rules.dungeons.usual_rooms)
    site = walk.choose("site", "site", ndd.sites, prefer=_least_seen_sites(ndd, walk.seen, level))
    name = roll_row(walk, "name", ndd.tables[site.titles], deck="sites")
    pasts = {each.id: each for each in _histories(ndd, site)}
    history = walk.choose("history", "history", pasts, prefer=[pasts.values()], deck="history")
    fitting = {key: each for key, each in ndd.occupants.items() if each.fits(site.id)}
    likely = [_in_reach(ndd, site, level), list(fitting.values())]
    occupants = walk.choose("occupants", "occupants", fitting, prefer=likely, deck="occupants")
    layout = settle_layout(walk, count)
    stocker = Stocker(ndd, bestiary, history, occupants, count, len(party))
    secrets = _secret_doors(ndd, walk, layout)
    rooms = [_keyed(stocker.stock(number), number, layout, secrets) for number in range(1, count + 1)]
    awards: Counter[str] = Counter()
    for room in rooms:
        awards.update(room.awards)
    gold = sum(room.gold for room in rooms)
    deed_xp, gold_xp = awards.total(), gold * ndd.rules.awards.per_gold
    # Hirelings get a wage instead.
    sharing = len(heroes(party)) or len(party)
    fill = Filler(ndd.tables, walk.at("rolls"))
    return Dungeon(
        name=fill(name),
        level=level,
        site=filled(site, fill),
        history=filled(history, fill),
        occupants=filled(occupants, fill),
        way_in=way_in(layout),
        rooms=rooms,
        awards=dict(awards),
        gold=gold,
        deed_xp=deed_xp,
        gold_xp=gold_xp,
        xp=deed_xp + gold_xp,
        xp_each=(deed_xp + gold_xp) // sharing if ndd.rules.awards.shared else deed_xp + gold_xp // sharing,
        heroes=sharing,
        party=party,
        members=list(bestiary.met.values()),
        map=draw(layout, [room.place.shape for room in rooms]),
    )


def _histories(ndd: Ndd, site: Site) -> list[History]:
    return [each for each in ndd.histories.values() if each.site == site.id]


def _in_reach(ndd: Ndd, site: Site, level: int) -> list[Occupants]:
    fitting = (each for each in ndd.occupants.values() if each.fits(site.id))
    return [each for each in fitting if each.levels[0] <= level <= each.levels[1]]


def _least_seen_sites(ndd: Ndd, seen: Seen, level: int) -> list[list[Site]]:
    """The kind of site decides what can follow, so those come first that still have something new."""

    def wear(site: Site) -> tuple[int, ...]:
        history = min(seen.last("history", each.id) for each in _histories(ndd, site))
        occupants = min((seen.last("occupants", each.id) for each in _in_reach(ndd, site, level)), default=0)
        return history > 0, occupants > 0, history, occupants

    sites = [each for each in ndd.sites.values() if not each.removed]
    return [list(group) for _, group in groupby(sorted(sites, key=wear), wear)]


def play_dungeon(ndd: Ndd, dungeon: Dungeon, told: Told) -> Played:
    story = ndd.phrase(
        "log_site", name=dungeon.name, site=lowered(dungeon.site.name), who=dungeon.occupants.name
    )
    reward = reward_of([room.treasure for room in dungeon.rooms if room.treasure])._replace(
        xp=dungeon.deed_xp
    )
    return Played(story, days=1 if told.days is None else told.days, place=dungeon.name, reward=reward)


def _secret_doors(ndd: Ndd, walk: Walk, layout: Layout) -> dict[frozenset[int], SecretDoor]:
    doors: dict[frozenset[int], SecretDoor] = {}
    for a, b, kind in layout.links:
        if kind == "secret":
            unused = [each for each in ndd.secret_doors.values() if each not in doors.values()]
            doors[frozenset((a, b))] = walk.choose(
                f"secret-doors/{a}-{b}", "secret door", ndd.secret_doors, prefer=[unused]
            )
    return doors


def _keyed(stock: Stock, number: int, layout: Layout, secrets: dict[frozenset[int], SecretDoor]) -> KeyedRoom:
    ways = [Way(*each, secrets.get(frozenset((number, each.room)))) for each in exits(layout, number)]
    gold = stock.treasure.gold if stock.treasure else 0
    return KeyedRoom(**vars(stock), number=number, ways=ways, xp=sum(stock.awards.values()), gold=gold)


DUNGEON: Kind[Ndd, Dungeon] = Kind(
    build_dungeon,
    "A keyed site with a map, a history and occupants.",
    (
        Parameter("rooms", "number", "From 1 to 100. Default 8."),
        Parameter("site", "text", "The kind of site.", sections=("sites",)),
        COUNT,
        *PARTY,
    ),
    ("--rooms 12 --party party.yaml", "--party-level 4"),
    needs_party=True,
    played=play_dungeon,
    subject=lambda dungeon: dungeon.name,
    per_pdf_part=1,
    in_booklet="new-page",
)
