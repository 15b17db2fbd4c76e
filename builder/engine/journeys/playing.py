"""What a journey does to the campaign that plays it."""

from collections.abc import Sequence

from builder.content.phrases import joined, lowered
from builder.engine.journeys.at_table import TableJourney
from builder.engine.journeys.journey import Journey
from builder.engine.journeys.scenes import Scene
from builder.engine.models.world import World
from builder.engine.played import Played, Reward, Told
from builder.engine.seen import EVENTS, Sight, name_sight


def play_rolled(world: World, journey: Journey, told: Told) -> Played:
    """Fewer days than the route's break it off, and more are its spare days, as far as they go."""
    days = len(journey.ledger) if told.days is None else told.days
    legs = [leg for leg in journey.legs if leg.day <= days]
    spare_days = [leg.spare_legs for leg in legs if leg.spare_legs][: max(0, days - len(journey.ledger))]
    found = [line.found for line in journey.ledger[:days]]
    found += [sum(leg.rolls.rations_found for leg in day) for day in spare_days]
    scenes = [leg.scene for leg in (*legs, *(leg for day in spare_days for leg in day))]
    xp = sum(line.xp for line in journey.ledger[:days])
    return _played(world, journey, days, found, scenes, xp + sum(each.xp for each in scenes[len(legs) :]))


def play_at_table(world: World, journey: TableJourney, told: Told) -> Played:
    days, numbered = len(journey.ledger) if told.days is None else told.days, journey.numbered
    scenes = [numbered[number] for number in told.scenes if number in numbered]
    xp = sum(line.xp for line in journey.ledger[:days]) + sum(scene.xp for scene in scenes)
    return _played(world, journey, days, [], scenes, xp)


def _played(
    world: World,
    journey: Journey | TableJourney,
    days: int,
    found: list[int],
    scenes: Sequence[Scene],
    xp: int,
) -> Played:
    landscapes = [world.landscapes[leg.stretch.landscape] for leg in journey.legs if leg.day <= max(1, days)]
    through = joined(", ", (lowered(each.name) for each in dict.fromkeys(landscapes)))
    story = world.phrase("log_journey", days=world.days(days), through=through)
    if notable := [world.phrase("quoted", text=scene.name) for scene in scenes if scene.kind != "quiet"]:
        story = world.phrase("log_on_the_way", journey=story, scenes=joined(", ", notable))
    people = (group.member.person for scene in scenes for group in scene.opponents)
    sights = [Sight(EVENTS, scene.id) for scene in scenes] + [
        name_sight(each.name) for each in people if each
    ]
    treasures = [f"{scene.name}: {scene.treasure}" for scene in scenes if scene.treasure]
    return Played(story, days, found, sights, landscapes[-1].name, Reward(xp, besides=treasures))
