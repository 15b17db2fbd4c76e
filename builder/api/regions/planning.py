"""A journey over a region before anything is rolled: its way, its days and its food."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.api.runs import Run
from builder.base.errors import Problem
from builder.engine.answers import Answers
from builder.engine.journeys.crossing import settle_way, stretches_of
from builder.engine.journeys.route import Stretch
from builder.engine.logbook import Logbook
from builder.engine.regions.region import Region
from builder.engine.regions.ways import Way
from builder.engine.walk import Walk


class Planned(NamedTuple):
    """`rations` are what one traveller eats."""

    way: Way
    stretches: list[Stretch]
    rations: int
    warnings: list[Problem]


def planned(run: Run[object], region: Region, options: Mapping[str, object]) -> Planned:
    """`options` are `travel`'s, and give the same way there."""
    log = Logbook(run.save.seed, Answers(1, {key: each for key, each in options.items() if each}))
    way = settle_way(Walk(log), region, None)
    stretches = stretches_of(way, None, bool(options.get("night")), bool(options.get("forage")))
    return Planned(
        way, stretches, len(way.steps) * run.game.upkeep(run.content).rations_per_day, log.warnings
    )
