"""The adventure command, and what playing one does to a campaign."""

from dataclasses import replace
from functools import partial
from operator import attrgetter

from builder.content.phrases import translations_of
from builder.engine.adventures.adventure import Adventure
from builder.engine.adventures.handout import adventure_for_players, adventure_without_finds
from builder.engine.adventures.telling import AdventureRules, W, build_adventure
from builder.engine.adventures.visitors import VISITOR, brought_back
from builder.engine.adventures.wishes import PRIZE_IS, SORTS
from builder.engine.journeys.kind import SEASON
from builder.engine.journeys.playing import reward_for
from builder.engine.kinds import Kind, Neighbours
from builder.engine.models.plots import LEADER, PATRON, PRIZE
from builder.engine.models.world import World
from builder.engine.parameters import COUNT, NO_FINDS, REGION, Parameter, called
from builder.engine.played import Backdrop, Footstep, Played, Thread, Told, Trail
from builder.engine.roles import GENDERS
from builder.engine.seen import EVENTS, Sight
from builder.engine.sites.story import story_parameters
from builder.engine.towns.known import facts_of, recalled
from builder.engine.towns.people import RESIDENT


def adventure_kind(rules: AdventureRules[W], *examples: str) -> Kind[W, Adventure]:
    return Kind(
        lambda world, walk: build_adventure(rules, world, walk, Neighbours()),
        "A whole night: a town, the road, a site and the road home, with one story through them.",
        (
            Parameter("plot", "text", "The story. `list plots` has them.", sections=("plots",)),
            Parameter("rooms", "number", "In the site. Default 6.", address="site/rooms"),
            Parameter("days", "number", "Of road, each way. Default 2."),
            SEASON,
            *story_parameters(rules.sites.opponents, "site/", f"cast/{LEADER}/"),
            Parameter(
                "leader_gender",
                "text",
                "If the name misleads: man or woman.",
                address=f"cast/{LEADER}/gender",
                choices=GENDERS,
            ),
            called("the patron", "patron_called", f"cast/{PATRON}"),
            called("the prize", "prize_called", f"cast/{PRIZE}"),
            Parameter(
                "prize_is",
                "text",
                "If the prize's name does not show it: thing, man or woman.",
                address=PRIZE_IS,
                choices=SORTS[:-1],
            ),
            called("the town", "town_called", "town"),
            replace(RESIDENT, address="town/resident"),
            Parameter("pay", "number", "What the patron promises the party."),
            VISITOR,
            REGION,
            COUNT,
            *rules.sites.party,
            NO_FINDS,
        ),
        examples,
        build_among=partial(build_adventure, rules),
        needs_party=True,
        in_campaign=_from_the_campaign,
        recalls=partial(recalled, "town/"),
        played=partial(_play, rules),
        has_hoards=True,
        has_map=True,
        without_finds=adventure_without_finds,
        distinct=("plot",),
        subject=lambda adventure: adventure.title,
        per_pdf_part=1,
    ).with_handout(
        adventure_for_players,
        attrgetter("town.name"),
        help="The players' errand, price lists, map and cards.",
    )


def _from_the_campaign(backdrop: Backdrop) -> dict[str, object]:
    return {SEASON.name: backdrop.season, VISITOR.name: brought_back(backdrop)}


def _play(rules: AdventureRules[W], world: W, adventure: Adventure, told: Told) -> Played:
    """Without an ending, the pay is as promised, and the loose end is one that holds for any."""
    plot, rewards = adventure.plot, adventure.rewards
    ending = adventure.endings[told.ending - 1] if told.ending else None
    story = world.phrase(
        "log_adventure", title=adventure.title, town=adventure.town.name, site=adventure.site.name
    )
    if ending:
        story = world.phrase("log_ending", story=story, ending=ending.name)
    met = [scene for number, scene in adventure.numbered.items() if number in told.scenes]
    in_site, on_the_road = rules.sites.reward(world, adventure.site), reward_for(met, 0)
    reward = in_site._replace(
        xp=in_site.xp + on_the_road.xp + rewards.xp + rewards.clue_xp * len(adventure.clues),
        gold=in_site.gold + (ending.pay if ending else rewards.pay),
        besides=on_the_road.besides,
    )
    end = (list(plot.endings.values())[ending.number - 1].loose_end if ending else None) or plot.loose_end
    name = next(each.name for each in adventure.cast if each.role == end.who)
    languages = [world.language, *getattr(end.text, "translations", ())]
    texts = (translations_of(text, languages) for text in (adventure.title, end.text))
    return Played(
        story,
        days=adventure.days if told.days is None else told.days,
        unmet=[Sight(EVENTS, scene.id) for scene in adventure.numbered.values() if scene not in met],
        place=adventure.town.name,
        reward=reward,
        ep=rewards.ep,
        threads=[Thread(f"{plot.id}/{name}", name, *texts)],
        towns=[facts_of(adventure.town, but=[each.name for each in adventure.cast])],
        trail=_trail(world, adventure),
    )


def _trail(world: World, adventure: Adventure) -> Trail | None:
    there, home = adventure.there.way, adventure.home.way
    if not (there and home):
        return None
    story = world.phrase("story_of_a_site", title=adventure.title, text=adventure.site.history.text)
    steps = list(map(Footstep, (*there.hexes[1:], *home.hexes[1:])))
    return Trail(there.region.id, there.start, steps, there.region.by_hex[there.goal].id, story)
