"""The plot told with its cast, and the other generators given their parts of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Any, Generic, TypeVar, get_args

from builder.base import limits
from builder.engine.adventures.adventure import Adventure, Deadline, Outcome, PlacedClue, Rewards
from builder.engine.adventures.casting import Actor, Cast, Casting
from builder.engine.adventures.choosing import choose_plot
from builder.engine.adventures.roads import (
    DAYS_AT_SITE,
    Road,
    days_of,
    fixed_scene,
    off_the_map,
    over_the_map,
    there_and_home,
)
from builder.engine.adventures.setting import PLACE, settle_setting
from builder.engine.adventures.site import band_of, story_of
from builder.engine.adventures.visitors import visitors_of, with_errands
from builder.engine.adventures.wishes import read_wishes
from builder.engine.encounters.peril import Perils
from builder.engine.filling import Filler, filled, rolled_and_told
from builder.engine.journeys.crossing import read_region
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.scenes import Scene
from builder.engine.kinds import Neighbours
from builder.engine.members import Character, Opponent, with_person
from builder.engine.models.plots import BAND, DEADLINE, LEADER, PAY, SITE, Adventures, Clue, Plot, Stage
from builder.engine.models.world import World
from builder.engine.reading import whole
from builder.engine.roles import Called, mid_sentence, roles_in, told
from builder.engine.sites.kind import SiteRules
from builder.engine.sites.site import KeyedSite
from builder.engine.sites.story import Find, settle_site
from builder.engine.towns.people import Resident
from builder.engine.towns.town import Plotted, TownRules, Woe, settle_outline
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)

_CLUE = "site/clue"  # no role has such an id
_PARTS = ("cast", "landscape", PLACE, "town", "site", "there", "home", "scenes")


@dataclass(frozen=True)
class AdventureRules(Generic[W]):
    """What a game tells the adventure builder."""

    sites: SiteRules[W, Any]
    towns: TownRules[W]
    procedure: Callable[[W, Walk], Procedure]
    figures: Callable[[W], Adventures]


def build_adventure(rules: AdventureRules[W], world: W, walk: Walk, neighbours: Neighbours) -> Adventure:
    bestiary, usual, procedure = (
        rules.sites.bestiary(world, walk),
        rules.figures(world),
        rules.procedure(world, walk),
    )
    visitors, wishes = visitors_of(world, walk), read_wishes(bestiary, walk)
    region = read_region(walk, procedure.region)
    setting = settle_setting(walk, region, bestiary.level) if region else None
    plot = choose_plot(bestiary, walk, wishes, setting)
    walk.follow(*_PARTS, after=["plot"])
    lair = setting and setting.site_for(walk, plot)
    walk.follow("site", "there", "home", after=[PLACE])
    roads = (
        over_the_map(world, walk, *setting.ways(lair))
        if setting and lair
        else off_the_map(world, walk, plot, usual, procedure)
    )
    rooms = walk.number("site/rooms", 1, limits.ROOMS, usual.rooms)

    # Whatever the texts can name is settled first.
    casting = Casting(bestiary, partial(rules.towns.figures, world), plot, wishes)
    actors, outline = casting.actors, settle_outline(world, walk.at("town"), plot.town.sizes)
    likely = [[world.sites[key] for key in plot.site.among]]
    kind, site_name = (lair.site, lair.name) if lair else settle_site(world, walk.at("site"), likely)
    pay = _pay(walk, plot, usual, bestiary.level)
    days = plot.hurry.spare + (roads.days if plot.hurry.by == "site" else 2 * roads.days + DAYS_AT_SITE)
    roles = {role: each.called for role, each in actors.items()} | outline.places
    roles[SITE] = Called(mid_sentence(site_name))
    roles[PAY] = Called(world.phrase(f"{rules.towns.upkeep(world).coin}_n", n=pay))
    roles[DEADLINE] = Called(world.days(days))
    is_strange = wishes.held_by and not plot.site.band.open
    roles[BAND] = Called(told(world, world.say("leaders_band") if is_strange else plot.site.band.name, roles))
    ties = {
        role: [it for it in roles_in(part.tie) if it in actors and it != role]
        for role, part in plot.roles.items()
    }
    plot = rolled_and_told(world, walk.at("rolls"), plot, roles)

    band = replace(band_of(bestiary, plot, wishes.held_by), name=roles[BAND].name)
    walk.follow("scenes", after=["site/held-by"])
    scenes: dict[str, list[Scene]] = {stage: [] for stage in get_args(Stage)}
    for key, scene in plot.scenes.items():
        scenes[scene.at].append(fixed_scene(bestiary, plot, key, band))
    plotted = Plotted(
        _residents(world, plot, actors, ties),
        Woe("", plot.town.trouble, plot.town.sight),
        plot.rumours,
        [_as_find(plot.clues.town)],
        plot.town.livings,
        plot.town.fare,
    )
    town = rules.towns.build(world, walk.at("town"), outline, roads.there[0].landscape, plotted)
    finds = {_CLUE: _as_find(plot.clues.site), **_found(plot, actors, "site", "heart")}
    kind = filled(kind, Filler(world.tables, walk.at("site/rolls")))
    story = story_of(
        plot, kind, site_name, band, actors, finds, [*casting.holds, *(lair.holds if lair else ())]
    )
    site: KeyedSite = rules.sites.build(world, bestiary, walk.at("site"), story, rooms)
    names = {each.called.name for each in actors.values() if each.member}
    there, home = there_and_home(bestiary, procedure, roads, neighbours, names)
    in_scenes = [it.member for stage in scenes.values() for scene in stage for it in scene.opponents]
    in_cast = [each.member for role, each in actors.items() if plot.roles[role].among and role != LEADER]
    on_the_road = [_as_find(plot.clues.road), *_found(plot, actors, "road").values()]
    rooms_of = {key: site.room_of(each) for key, each in finds.items()} | {LEADER: rooms}
    every_scene = [*chain(*scenes.values()), *there.numbered.values(), *home.numbered.values()]
    return Adventure(
        title=plot.name,
        plot=plot,
        truth=plot.truth,
        course=plot.course,
        deadline=Deadline(plot.hurry.by, days, plot.hurry.text, plot.hurry.late),
        cast=_cast(plot, actors, site, rooms_of),
        clues=[
            PlacedClue(place, rooms_of[_CLUE] if place == "site" else None, **vars(clue))
            for place, clue in vars(plot.clues).items()
        ],
        hook=plot.hook,
        terms=plot.terms,
        peace=plot.peace,
        visitors=with_errands(world, walk, visitors, roles, [each.name for each in actors.values()]),
        town=town,
        there=Road(
            **vars(there),
            fixed=scenes.pop("road"),
            fixed_days=days_of(plot, "road", roads.days),
            finds=on_the_road,
        ),
        site=site,
        home=Road(
            **vars(home), fixed=scenes.pop("home"), fixed_days=days_of(plot, "home", roads.days), finds=()
        ),
        scenes=scenes,
        endings=[
            Outcome(
                number,
                each.name,
                each.text,
                pay * each.pay // 100,
                pay * each.pay * plot.hurry.late_pay // 10_000,
            )
            for number, each in enumerate(plot.endings.values(), 1)
        ],
        rewards=Rewards(pay, usual.xp, usual.clue_xp, usual.ep),
        party=walk.party,
        members=_blocks(bestiary.met, site, [*in_scenes, *in_cast]),
        perils=Perils(bestiary, [each.opponents for each in every_scene]),
    )


def _pay(walk: Walk, plot: Plot, usual: Adventures, level: int) -> int:
    """Only a sum that the user gave is kept, so the usual one follows a new plot."""
    if (own := walk.given("pay", whole(0, limits.MONEY), None)) is not None:
        return own
    heroes = sum(isinstance(each, Character) for each in walk.party) or len(walk.party)
    fair = usual.pay({"level": level, "heroes": heroes})
    return min(fair, plot.most_pay or fair)


def _as_find(clue: Clue) -> Find:
    return Find("clue", clue.name, clue.text, clue.shows)


def _found(plot: Plot, actors: Mapping[str, Actor], *where: str) -> dict[str, Find]:
    """The roles that are there, but for the leader, whom a site has a place for."""
    finds = {}
    for role, part in plot.roles.items():
        if part.where in where and role != LEADER:
            actor = actors[role]
            person = actor.member and with_person(actor.member, actor.persona(part))
            finds[role] = Find("role", actor.name, part.found, part.about, person)
    return finds


def _residents(
    world: World, plot: Plot, actors: Mapping[str, Actor], ties: Mapping[str, Sequence[str]]
) -> list[Resident]:
    """One who leaves with the heroes keeps no shop."""
    return [
        Resident(
            actors[role].name,
            part.about,
            actors[role].called.gender or "man",
            part.manner,
            part.want,
            None if part.idle or part.where == "party" else world.trades.get(part.trade or ""),
            actors[role].member,
            part.tie,
            actors[ties[role][0]].name if ties[role] else "",
        )
        for role, part in plot.roles.items()
        if part.is_person and part.where in ("town", "party")
    ]


def _cast(plot: Plot, actors: Mapping[str, Actor], site: KeyedSite, rooms: Mapping[str, int]) -> list[Cast]:
    return [
        Cast(
            role,
            actors[role].name,
            actors[role].called.gender,
            part.about,
            part.text,
            actors[role].persona(part).manner,
            actors[role].persona(part).want,
            part.where,
            rooms.get(role),
            site.leader.member if role == LEADER and site.leader else actors[role].member,
        )
        for role, part in plot.roles.items()
    ]


def _blocks(
    met: Mapping[str, Opponent], site: KeyedSite, in_story: Sequence[Opponent | None]
) -> list[Opponent]:
    """Each once, the site's first. Those who are `in_story` are worded as it has them."""
    worded = {(each.id, each.rank): each for each in reversed(in_story) if each}
    others = (each for key, each in met.items() if key not in site.blocks)
    return [*site.members, *(worded.get((each.id, each.rank), each) for each in others)]
