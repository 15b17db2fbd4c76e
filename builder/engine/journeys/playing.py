"""What a journey does to the campaign that plays it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from builder.content.phrases import joined, lowered
from builder.engine.journeys.at_table import TableJourney
from builder.engine.journeys.journey import Journey, Leg
from builder.engine.journeys.route import Stretch
from builder.engine.journeys.scenes import Scene
from builder.engine.models.world import World
from builder.engine.played import Footstep, Played, Reward, Told, Trail
from builder.engine.regions.ways import Way, explored
from builder.engine.seen import EVENTS, Sight, name_sight


def play_rolled(world: World, journey: Journey, told: Told) -> Played:
    """Fewer days than the route's break it off, and more are its spare days, as far as they go."""
    days = len(journey.ledger) if told.days is None else told.days
    legs = [leg for leg in journey.legs if leg.day <= days]
    costly = [leg for leg in legs if leg.spare_legs][: max(0, days - len(journey.ledger))]
    walked = days_walked(legs, costly)
    scenes = [leg.scene for day in walked for leg in day]
    xp = mapping_xp(journey)[:days]
    played = _played(world, journey, days, list(map(found_on, walked)), scenes, sum(xp))
    return replace(played, trail=trail_of(journey.way, xp, costly))


def play_at_table(world: World, journey: TableJourney, told: Told) -> Played:
    days, numbered = len(journey.ledger) if told.days is None else told.days, journey.numbered
    scenes = [numbered[number] for number in told.scenes if number in numbered]
    xp = [line.xp for line in journey.ledger[:days]]
    return replace(_played(world, journey, days, [], scenes, sum(xp)), trail=trail_of(journey.way, xp))


def trail_of(way: Way | None, xp: Sequence[int], costly: Iterable[Leg] = ()) -> Trail | None:
    """As far as there are days with `xp`. A day astray comes before the way is found again."""
    if way is None:
        return None
    astray = {leg.day: leg.lost_in.hex.id for leg in costly if leg.lost_in}
    steps = []
    for day, (step, its_xp) in enumerate(zip(way.steps, xp, strict=False), 1):
        steps += [Footstep(astray[day])] if day in astray else []
        steps.append(Footstep(step.hex.id, step.explores, its_xp))
    return Trail(way.region.id, way.start, steps)


def ends_of(way: Way, days: int) -> dict[str, str]:
    """For the log, which does not name a site that they have not found."""
    region, hexes = (
        explored(way.region, [it.hex.id for it in way.steps[:days] if it.explores]),
        way.hexes[: days + 1],
    )
    return {"start": region.known_as(hexes[0]), "goal": region.known_as(hexes[-1])}


def days_walked(legs: Iterable[Leg], costly: Iterable[Leg]) -> list[list[Leg]]:
    """Each day's legs. The spare day of a leg that was `costly` follows that leg's day."""
    days: dict[tuple[int, int], list[Leg]] = {}
    for leg in legs:
        days.setdefault((leg.day, 0), []).append(leg)
    days |= {(leg.day, leg.number): leg.spare_legs for leg in costly}
    return [days[key] for key in sorted(days)]


def found_on(day: Iterable[Leg]) -> int:
    return sum(leg.rolls.rations_found for leg in day)


def mapping_xp(journey: Journey) -> list[int]:
    """What each day of the route gives, whatever its dice show."""
    xp = [line.xp for line in journey.ledger]
    for leg in journey.legs:
        xp[leg.day - 1] -= leg.scene.xp
    return xp


def through(world: World, stretches: Iterable[Stretch]) -> str:
    landscapes = dict.fromkeys(each.landscape for each in stretches)
    return joined(", ", (lowered(world.landscapes[each].name) for each in landscapes))


def notable(world: World, scenes: Iterable[Scene]) -> str:
    """The names of those that are worth retelling."""
    return joined(", ", (world.phrase("quoted", text=each.name) for each in scenes if each.kind != "quiet"))


def sights_in(scenes: Sequence[Scene]) -> list[Sight]:
    people = (group.member.person for scene in scenes for group in scene.opponents)
    return [Sight(EVENTS, scene.id) for scene in scenes] + [name_sight(each.name) for each in people if each]


def reward_for(scenes: Sequence[Scene], mapping: int) -> Reward:
    treasures = [f"{scene.name}: {scene.treasure}" for scene in scenes if scene.treasure]
    return Reward(mapping + sum(scene.xp for scene in scenes), besides=treasures)


def _played(
    world: World,
    journey: Journey | TableJourney,
    days: int,
    found: list[int],
    scenes: Sequence[Scene],
    mapping: int,
) -> Played:
    stretches = [leg.stretch for leg in journey.legs if leg.day <= max(1, days)]
    story = world.phrase("log_journey", days=world.days(days), through=through(world, stretches))
    if way := journey.way:
        story = world.phrase("log_journey_to", journey=story, **ends_of(way, days))
    if names := notable(world, scenes):
        story = world.phrase("log_on_the_way", journey=story, scenes=names)
    place = world.landscapes[stretches[-1].landscape].name
    return Played(story, days, found, sights_in(scenes), place, reward_for(scenes, mapping))
