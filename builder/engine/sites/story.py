"""Whose a site is: by the dice, by the game master's options, or by a plot."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from builder.base import limits
from builder.base.errors import InputError
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain, spellings
from builder.content.model import look_up
from builder.content.phrases import as_said
from builder.engine.encounters.bestiary import Bestiary, id_of
from builder.engine.filling import Filler, filled, roll_name_in, rows_by_key
from builder.engine.members import Foe, Opponent
from builder.engine.models.sites import History, Occupants, Room, Site, Suits
from builder.engine.models.world import World
from builder.engine.parameters import CALLED, Parameter, called
from builder.engine.personality import Persona, known_gender, read_name
from builder.engine.reading import own_words, several
from builder.engine.results import Result
from builder.engine.walk import Walk

HELD_BY, HOLDS = "held-by", "holds"


@dataclass(frozen=True)
class Find(Result):
    """Something that the story puts in a place. `note` is what it shows, and a person has a `member`."""

    kind: str
    name: str
    text: str
    note: str = ""
    member: Opponent | None = None


@dataclass(frozen=True)
class Story:
    """A site before it is stocked. Its texts are final.

    Without a `leader`, the dice take one of the occupants'. `persona` is who that is, or else they are only
    `called` something. The finds `on_the_way` lie between the entrance and the `lair`.
    """

    site: Site
    name: str
    history: History
    occupants: Occupants
    leader: str = ""
    called: str = ""
    persona: Persona | None = None
    holds: Sequence[str] = ()
    lair: Room | None = None
    on_the_way: Sequence[Find] = ()
    in_heart: Sequence[Find] = ()
    suits: Suits | None = None

    def member(self, bestiary: Bestiary[Foe], key: str) -> Foe:
        """A plot says itself who its creatures are, and what they want."""
        if self.lair:
            return bestiary.recast(key, self.occupants.name)
        return bestiary.indoors(bestiary.member(key))


def story_parameters(opponents: tuple[str, ...], site: str = "", leader: str = "leader/") -> list[Parameter]:
    """`site` and `leader` begin the addresses."""
    return [
        called("the site", under=site.rstrip("/")),
        Parameter(
            "occupants",
            "text",
            "Who holds it: one of the stories, or a creature.",
            address=site + HELD_BY,
            metavar="STORY|CREATURE",
            sections=("occupants", *opponents),
        ),
        Parameter(
            "leader",
            "text",
            "Who leads them. Or a character file.",
            address=f"{leader}who",
            metavar="CREATURE|FILE",
            sections=opponents,
            takes_file=True,
        ),
        called("the leader", "leader_called", leader.rstrip("/")),
        Parameter(
            "holds", "text", "Someone or something in the last room.", address=site + HOLDS, repeatable=True
        ),
    ]


def settle_story(bestiary: Bestiary[Foe], walk: Walk) -> Story:
    world = bestiary.world
    held_by, leader = read_held_by(bestiary, walk), read_leader(bestiary, walk.at("leader"))
    wanted = _wanted(bestiary, held_by, leader)
    site, name = settle_site(world, walk, _least_seen_sites(world, walk, bestiary.level, wanted))
    pasts = {each.id: each for each in _histories(world, site)}
    history = walk.choose("history", "history", pasts, prefer=[pasts.values()], deck="history")
    if held_by or not wanted:
        occupants = wanted[0] if held_by else own_occupants(bestiary, leader)
    else:
        fitting = {key: each for key, each in world.occupants.items() if each.fits(site.id)}
        likely = [each for each in wanted if each.fits(site.id)]
        prefer = [_in_reach(likely, bestiary.level), likely, list(fitting.values())]
        occupants = walk.choose("occupants", "occupants", fitting, prefer=prefer, deck="occupants")
    fill = Filler(world.tables, walk.at("rolls"))
    return Story(
        name=name if walk.recall(CALLED) else fill(name),
        site=filled(site, fill),
        history=filled(history, fill),
        occupants=filled(occupants, fill),
        leader=leader,
        called=walk.given(f"leader/{CALLED}", read_name, ""),
        holds=read_holds(world, walk),
    )


def settle_site(world: World, walk: Walk, prefer: Sequence[Sequence[Site]]) -> tuple[Site, str]:
    site = walk.choose("site", "site", world.sites, prefer=prefer)
    walk.follow("name", after=["site"])
    name, titles = str(walk.recall("name")), (world.tables[each.titles] for each in world.sites.values())
    if name not in rows_by_key(world.tables[site.titles]) and any(name in rows_by_key(it) for it in titles):
        # The kind was changed in the file.
        walk.forget("name")
    own = walk.given(CALLED, read_name, "")
    return site, own or roll_name_in(walk, world.tables[site.titles], "sites")


def read_holds(world: World, walk: Walk) -> list[str]:
    def read(raw: object) -> list[str | dict[str, str]]:
        texts = several(own_words)(raw)
        limits.within("The number of things", len(texts), 0, limits.OWN_THINGS)
        return texts

    return [as_said(each, world.language) for each in walk.listed(HOLDS, read)]


def read_leader(bestiary: Bestiary[Foe], walk: Walk) -> str:
    def read(raw: object) -> str:
        try:
            return bestiary.read_key(raw)
        except InputError as error:
            if not known_gender(bestiary.world, plain(raw)):
                raise
            raise InputError(f"{shown(raw)} is no creature. Give a name with `leader-called`.") from error

    return walk.given("who", read, "")


def read_held_by(bestiary: Bestiary[Foe], walk: Walk) -> str:
    """The id of a story, or the key of a creature."""
    stories = bestiary.world.occupants.values()

    def read(raw: object) -> str:
        if story := look_up(plain(raw), stories):
            return story.id
        if look_up(id_of(plain(raw)), bestiary.entries()):
            return bestiary.read_key(raw)
        known = [*stories, *bestiary.entries()]
        names = [slug(name) for each in known for name in spellings(each.name)]
        raise InputError(unknown("story or creature", raw, [each.id for each in known], names))

    return walk.given(HELD_BY, read, "")


def own_occupants(bestiary: Bestiary[Foe], key: str) -> Occupants:
    """For a creature that has no story here: it has the habits of its kind."""
    world, member = bestiary.world, bestiary.indoors(bestiary.on_trial(key))
    if (habits := world.habits.get(kind := bestiary.sort_of(key).kind)) is None:
        raise InputError(unknown("id in habits", kind, (), world.habits))
    creatures = (member.id if key in bestiary.guests else key,)
    return Occupants(
        id=member.id,
        name=member.name,
        text=world.phrase("held_by_creatures", text=member.text),
        source=habits.source,
        levels=(1, 1),
        followers=creatures,
        leaders=creatures,
        signs=habits.signs,
        doings=habits.doings,
    )


def _wanted(bestiary: Bestiary[Foe], held_by: str, leader: str) -> list[Occupants]:
    """The stories that go with what the game master has said."""
    stories = bestiary.world.occupants
    if held_by:
        return [stories.get(held_by) or own_occupants(bestiary, held_by)]
    if not leader:
        return list(stories.values())
    name = bestiary.on_trial(leader).id
    led = [each for each in stories.values() if name in each.leaders]
    if led or bestiary.sort_of(leader).kind != "people":
        return led
    # Any band of people can have any person for its chief.
    return [
        each for each in stories.values() if {bestiary.sort_of(it).kind for it in each.leaders} == {"people"}
    ]


def _histories(world: World, site: Site) -> list[History]:
    return [each for each in world.histories.values() if each.site == site.id]


def _in_reach(stories: Sequence[Occupants], level: int) -> list[Occupants]:
    return [each for each in stories if each.levels[0] <= level <= each.levels[1]]


def _least_seen_sites(world: World, walk: Walk, level: int, wanted: Sequence[Occupants]) -> list[list[Site]]:
    """The kind of site decides what can follow, so those come first that still have something new."""

    def wear(site: Site) -> tuple[int, ...]:
        fitting = [each for each in wanted if each.fits(site.id)]
        history = min((walk.seen.last("history", each.id) for each in _histories(world, site)), default=0)
        held = min((walk.seen.last("occupants", each.id) for each in _in_reach(fitting, level)), default=0)
        return not fitting, not _in_reach(fitting, level), history > 0, held > 0, history, held

    sites = [each for each in world.sites.values() if not each.removed]
    return [list(group) for _, group in groupby(sorted(sites, key=wear), wear)]
