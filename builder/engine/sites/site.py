"""A keyed site for one party: its past, who holds it now, its map and its rooms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from builder.content.model import Entry
from builder.engine.encounters.bestiary import Bestiary, Group
from builder.engine.encounters.peril import Perils
from builder.engine.members import Foe, Member, Opponent, own_name, with_person
from builder.engine.models.sites import History, Occupants, Site
from builder.engine.parameters import CALLED, NOTE
from builder.engine.personality import Persona, read_name
from builder.engine.reading import own_text
from builder.engine.results import Result
from builder.engine.sites.geometry import Contents, Map, draw, for_players
from builder.engine.sites.layout import Layout, exits, shortest_way, way_in
from builder.engine.sites.saved_layout import settle_layout
from builder.engine.sites.stocking import Stock, Stocker, Supplies
from builder.engine.sites.story import Find, Story
from builder.engine.walk import Walk


@dataclass(frozen=True)
class Way(Result):
    room: int
    direction: str
    kind: str
    secret: Entry | None


@dataclass(frozen=True)
class KeyedRoom(Stock):
    """`finds` are what the site's story, a plot or the game master has put here."""

    number: int
    ways: list[Way]
    finds: list[Find]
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
class Leader(Result):
    """`text` is how they are met. One who `stands_apart` is the room's first group, and else one of it."""

    name: str
    text: str
    room: int
    member: Opponent
    stands_apart: bool
    printed_only = ("member", "stands_apart")

    def to_json(self) -> dict[str, object]:
        return {"id": self.member.id, **super().to_json()}


@dataclass(frozen=True)
class KeyedSite(Result):
    """`holds` is what the game master has put in the last room."""

    name: str
    level: int
    site: Site
    history: History
    occupants: Occupants
    leader: Leader | None
    holds: Sequence[str]
    note: str
    way_in: str
    rooms: Sequence[KeyedRoom]
    party: Sequence[Member]
    blocks: Mapping[str, Opponent]
    map: Map
    perils: Perils = field(compare=False)
    printed_only: ClassVar[tuple[str, ...]] = ("blocks", "map", "perils")

    @property
    def members(self) -> list[Opponent]:
        return list(self.blocks.values())

    @property
    def players_map(self) -> Map:
        return for_players(self.map)

    def room_of(self, find: Find) -> int:
        return next(room.number for room in self.rooms if any(each is find for each in room.finds))


def key_site(bestiary: Bestiary[Foe], walk: Walk, supplies: Supplies, story: Story, count: int) -> KeyedSite:
    layout = settle_layout(walk, count)
    stocker = Stocker(bestiary, walk, supplies, story, count)
    secrets = _secret_doors(supplies.secret_doors, walk, layout)
    stocks = [stocker.stock(number) for number in range(1, count + 1)]
    leader, groups = _leader(bestiary, story, stocker.lineups[count], count)
    stocks[-1] = replace(stocks[-1], opponents=groups or stocks[-1].opponents)
    finds = _placed(story, layout, stocks)
    rooms = [
        _keyed(walk.at(f"room-{number}"), stock, number, layout, secrets, finds[number - 1])
        for number, stock in enumerate(stocks, 1)
    ]
    keys = dict.fromkeys(key for lineup in stocker.lineups.values() for key in lineup)
    members = {key: story.member(bestiary, key) for key in keys}
    if leader:
        key = next(iter(stocker.lineups[count]))
        alone = sum(lineup.get(key, 0) for lineup in stocker.lineups.values()) == 1
        block = bestiary.recast(key, "") if story.lair and alone else members[key]
        members[key] = with_person(block, _person_on_block(leader, alone))
    contents = [Contents(room.place.things, room.trap is not None) for room in rooms]
    return KeyedSite(
        name=story.name,
        level=bestiary.level,
        site=story.site,
        history=story.history,
        occupants=story.occupants,
        leader=leader,
        holds=story.holds,
        note=walk.written(NOTE, own_text),
        way_in=way_in(layout),
        rooms=rooms,
        party=walk.party,
        blocks=members,
        perils=Perils(bestiary, [room.opponents for room in rooms]),
        map=draw(layout, [room.place.shape for room in rooms], contents),
    )


def _person_on_block(leader: Leader, alone: bool) -> Persona | None:
    """The block of the leader's kind must say nothing of them that the room does not."""
    person = leader.member.person
    if leader.stands_apart:
        return person if alone else None
    return Persona(person.name, "", "") if person and leader.text else person


def _leader(
    bestiary: Bestiary[Foe], story: Story, lineup: Mapping[str, int], room: int
) -> tuple[Leader | None, list[Group[Foe]]]:
    """And the last room's groups, if somebody has said who the leader is."""
    if not lineup:
        return None, []
    (key, count), *others = lineup.items()
    member, chief = story.member(bestiary, key), story.occupants.chief
    if not (story.leader or story.called):
        return Leader(own_name(member), chief, room, member, False), []
    person = story.persona or member.person or (Persona("", "", "") if story.called else None)
    if person:
        person = replace(person, name=story.called or person.name, is_known=True)
    groups = [bestiary.group(1, with_person(member, person))]
    groups += [bestiary.group(count - 1, with_person(member, None))] if count > 1 else []
    groups += [bestiary.group(many, story.member(bestiary, each)) for each, many in others]
    return Leader(own_name(groups[0].member), chief, room, groups[0].member, True), groups


def _placed(story: Story, layout: Layout, stocks: Sequence[Stock]) -> list[list[Find]]:
    """Each room's finds. A plot's lie on the shortest way in, a person's where no guards are."""
    count = len(stocks)
    finds: list[list[Find]] = [[] for _ in stocks]
    keeps = list(story.occupants.keeps.values())
    for nth, text in enumerate(keeps, 1):
        finds[nth * count // (len(keeps) + 1)].append(Find("keeps", "", text))
    way = shortest_way(layout, count)[:-1] or [count]
    for find in story.on_the_way:
        room = max(
            way,
            key=lambda it: (
                not (find.member and stocks[it - 1].opponents),
                -len(finds[it - 1]),
                way.index(it),
            ),
        )
        finds[room - 1].append(find)
    finds[-1] += [*story.in_heart, *(Find("holds", "", text) for text in story.holds)]
    return finds


def _secret_doors(known: Mapping[str, Entry], walk: Walk, layout: Layout) -> dict[frozenset[int], Entry]:
    doors: dict[frozenset[int], Entry] = {}
    for a, b, kind in layout.links:
        if kind == "secret":
            unused = [each for each in known.values() if each not in doors.values()]
            doors[frozenset((a, b))] = walk.choose(
                f"secret-doors/{a}-{b}", "secret door", known, prefer=[unused]
            )
    return doors


def _keyed(
    walk: Walk,
    stock: Stock,
    number: int,
    layout: Layout,
    secrets: Mapping[frozenset[int], Entry],
    finds: list[Find],
) -> KeyedRoom:
    if name := walk.written(CALLED, read_name):
        stock = replace(stock, place=replace(stock.place, name=name, mark=""))
    own = [Find("holds", "", note)] if (note := walk.written(NOTE, own_text)) else []
    ways = [Way(*each, secrets.get(frozenset((number, each.room)))) for each in exits(layout, number)]
    return KeyedRoom(**vars(stock), number=number, ways=ways, finds=[*finds, *own])
