"""The dungeon command, which is the same in every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar

from builder.base import limits
from builder.content.phrases import lowered
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.kinds import Kind
from builder.engine.members import Foe
from builder.engine.models.world import World
from builder.engine.parameters import COUNT, NO_FINDS, REGION, Parameter
from builder.engine.played import Played, Reward, Told
from builder.engine.sites.handout import site_for_players, site_without_finds, treasure_for_players
from builder.engine.sites.hoards import Hoard
from builder.engine.sites.site import KeyedSite, key_site
from builder.engine.sites.stocking import Supplies
from builder.engine.sites.story import Story, settle_story, story_parameters
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)
H = TypeVar("H", bound=Hoard)
S = TypeVar("S", bound=KeyedSite)


@dataclass(frozen=True)
class SiteRules(Generic[W, S]):
    """What a game tells the site builder. `reckoned` adds its own sums, such as XP, to a keyed site."""

    bestiary: Callable[[W, Walk], Bestiary[Any]]
    supplies: Callable[[W, int, int], Supplies]
    """For a level, and a party of a size."""
    reckoned: Callable[[W, KeyedSite], S]
    reward: Callable[[W, S], Reward]
    party: tuple[Parameter, ...]
    opponents: tuple[str, ...]

    def build(self, world: W, bestiary: Bestiary[Foe], walk: Walk, story: Story, rooms: int) -> S:
        supplies = self.supplies(world, bestiary.level, len(walk.party))
        return self.reckoned(world, key_site(bestiary, walk, supplies, story, rooms))


def dungeon_kind(rules: SiteRules[W, S], *examples: str) -> Kind[W, S]:
    def build(world: W, walk: Walk) -> S:
        bestiary = rules.bestiary(world, walk)
        usual = rules.supplies(world, bestiary.level, len(walk.party)).riches.rules.usual_rooms
        rooms = walk.number("rooms", 1, limits.ROOMS, usual)
        return rules.build(world, bestiary, walk, settle_story(bestiary, walk), rooms)

    def play(world: W, site: S, told: Told) -> Played:
        story = world.phrase(
            "log_site", name=site.name, site=lowered(site.site.name), who=site.occupants.name
        )
        days = 1 if told.days is None else told.days
        return Played(story, days=days, place=site.name, reward=rules.reward(world, site), clears=True)

    return Kind(
        build,
        "A keyed site with a map, a history and occupants.",
        (
            Parameter("rooms", "number", "From 1 to 100. Default 8."),
            Parameter("site", "text", "The kind of site.", sections=("sites",)),
            *story_parameters(rules.opponents),
            REGION,
            COUNT,
            *rules.party,
            NO_FINDS,
        ),
        examples,
        needs_party=True,
        played=play,
        opens="site",
        has_map=True,
        without_finds=site_without_finds,
        has_hoards=True,
        subject=lambda site: site.name,
        per_pdf_part=1,
    ).with_handout(site_for_players, attrgetter("name"), help="The players' map and cards.")


def treasure_kind(
    build: Callable[[W, Walk], H],
    reward: Callable[[W, Sequence[Hoard]], Reward],
    coin: str,
    rank: Parameter,
    example: str,
) -> Kind[W, H]:
    """`rank` says how experienced the party is, by the name that a hero has for it."""

    def play(world: W, hoard: H, told: Told) -> Played:
        story = world.phrase("log_treasure", worth=world.phrase(f"{coin}_n", n=hoard.worth))
        return Played(story, reward=reward(world, [hoard]))

    return Kind(
        build,
        "One dungeon's worth of coin, valuables and magic.",
        (rank, COUNT),
        (example,),
        in_campaign=lambda backdrop: {rank.name: backdrop.middle(attrgetter(rank.name))},
        played=play,
        has_hoards=True,
        is_a_find=True,
        rerolled_with={"things": ("coins",)},
        distinct=("things",),
        per_pdf_part=120,
        in_booklet="whole",
    ).with_handout(treasure_for_players, help="The players' list and cards.")
