"""A journey over a region's map: its options, and its route by the day."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from builder.base.errors import Cure, InputError
from builder.content.fields import plain
from builder.engine.guests import walked_apart
from builder.engine.journeys.route import Stretch
from builder.engine.models.seasons import Season
from builder.engine.parameters import REGION, Parameter
from builder.engine.reading import flag, mapping, several
from builder.engine.regions.region import UNKNOWN, Region
from builder.engine.regions.ways import Step, Way, explored, find_way
from builder.engine.walk import Walk

ALL = "all"
OVER_A_REGION = (
    REGION,
    Parameter("from", "text", "A place or a hex. Default: where the party is, or home.", metavar="PLACE"),
    Parameter("to", "text", "A place or a hex.", metavar="PLACE"),
    Parameter("via", "text", "A place or a hex to pass.", repeatable=True, metavar="PLACE"),
    Parameter("explore", "text", "A hex to map on the way, or all.", repeatable=True, metavar="PLACE"),
    Parameter("forage", "flag", "Forage on the way over a region."),
    Parameter("night", "flag", "Travel over a region by night."),
    Parameter("straight", "flag", "Take the fewest days, and not the roads."),
)

_WORDS_FOR_ALL = (ALL, "alle", "alt", "alla", "allt")


def read_region(walk: Walk, build: Callable[[Walk], Region]) -> Region | None:
    """The one that the result holds whole, so that it needs the region's file no more."""
    found: list[Region] = []

    def read(raw: object) -> dict[str, object]:
        found.append(walked_apart(walk, raw, build))
        return mapping(raw)

    if walk.recall(REGION.name) is not None:
        walk.required(REGION.name, read, "")
    return next(iter(found), None)


def refuse_without_a_region(walk: Walk) -> None:
    if stray := next((each.name for each in OVER_A_REGION if walk.recall(each.name) is not None), None):
        walk.stop(stray, "This is for a journey over a region.", Cure("give-any", (REGION.name,)))


def settle_way(walk: Walk, region: Region, before: Way | None) -> Way:
    """It goes on from the way `before` it, if that is over the same land."""
    start = region.here
    if before and before.region.id == region.id:
        region, start = explored(before.region, before.explored), before.goal
        # They will have been in the site that they went to, so its creatures are not met outside.
        region = replace(
            region,
            places=[it.as_known() if it.hex == start and not it.hidden else it for it in region.places],
        )

    def hexes(name: str, but: Iterable[str] = ()) -> list[str]:
        def read(raw: object) -> str:
            return ALL if plain(raw, "a place").lower() in but else region.hex_of(raw)

        return walk.listed(name, several(read))

    start = walk.given("from", region.hex_of, "") or start
    goal, via, explore = walk.given("to", region.hex_of, ""), hexes("via"), hexes("explore", _WORDS_FOR_ALL)
    walk.check()
    to_map, straight = [key for key in explore if key != ALL], walk.given("straight", flag, False)
    if not (via or to_map or goal):
        walk.stop("to", "This is missing. Name a place or a hex to go to, or one to explore.")
    try:
        way = find_way(region, start, via, to_map, goal, ALL in explore, straight)
    except InputError as error:
        walk.stop("to" if goal else "explore" if explore else "via", str(error))
    if not way.steps:
        walk.stop("to", f"The journey begins and ends at {region.name_of(start)}. Give another goal.")
    for step in (each for each in way.steps if each.explores and each.hex.terrain != UNKNOWN):
        if not (step.here and step.here.is_hidden_site):
            walk.warn("explore", f"Hex {step.hex.id} is known already, so exploring it gives nothing.")
    last = way.steps[-1]
    if last.here and last.here.is_hidden_site and not last.explores:
        walk.warn("to", f"{last.here.name} is hidden, and is found only by exploring {last.hex.id}.")
    return way


def stretch_of(step: Step, like: Stretch) -> Stretch:
    """One day, in the same manner and season."""
    again = step.explores and step.hex.terrain != UNKNOWN
    return like._replace(days=1, terrain=step.terrain, landscape=step.hex.landscape or "", again=again)


def stretches_of(way: Way, season: Season | None, night: bool = False, forage: bool = False) -> list[Stretch]:
    days = (stretch_of(each, Stretch(1, "", "", night, forage, season)) for each in way.steps)
    return [day._replace(days=len(list(alike))) for day, alike in groupby(days)]


def creatures_near(steps: Iterable[Step]) -> list[str]:
    return list(dict.fromkeys(key for step in steps for lair in step.lairs for key in lair.creatures))
