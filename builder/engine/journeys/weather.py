"""Each day's weather, which drifts from the day before."""

from collections.abc import Mapping, Sequence

from builder.base.names import slug
from builder.engine.journeys.route import Stretch
from builder.engine.models.events import Weather
from builder.engine.models.seasons import Season
from builder.engine.models.world import World
from builder.engine.walk import Walk

# A pack's weights may be huge, and each point of weight is an entry in a list.
_HEAVIEST = 100


def tomorrow(world: World, today: Weather, season: Season | None) -> dict[str, int]:
    """The weight of each weather that can follow in this season."""
    named = {slug(key): weight for key, weight in today.next.items()}
    return _seasoned(
        world, {key: min(named[key], _HEAVIEST) for key in named if key in world.weather}, season
    )


def roll_weather(world: World, walk: Walk, days: Sequence[Stretch], before: Weather | None) -> list[Weather]:
    known, skies = world.weather, list[Weather]()
    for day, stretch in enumerate(days, 1):
        below, last = world.landscapes[stretch.landscape].underground, skies[-1] if skies else before
        likely = tomorrow(world, last, stretch.season) if last else {}
        anything = _seasoned(world, dict.fromkeys(known, 1), stretch.season)
        groups = (
            [known[key] for key in weights if known[key].underground == below for _ in range(weights[key])]
            for weights in (likely, anything)
        )
        skies.append(walk.choose(f"weather/day-{day}", "weather", known, prefer=groups))
    return skies


def _seasoned(world: World, weights: Mapping[str, int], season: Season | None) -> dict[str, int]:
    scaled = {key: weight * world.weather[key].weight_in(season) for key, weight in weights.items()}
    return {key: weight for key, weight in scaled.items() if weight}
