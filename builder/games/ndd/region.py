"""nd&d's regions."""

from builder.engine.parameters import Parameter
from builder.engine.regions.building import RegionRules
from builder.engine.regions.kind import region_kind
from builder.engine.regions.lairs import Beast, Ladder
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd


def _ladder(ndd: Ndd, walk: Walk) -> Ladder:
    levels = range(1, len(ndd.rules.xp) + 1)
    return Ladder(
        walk.number("level", 1, levels[-1], 1),
        [ndd.phrase("level_n", n=each) for each in levels],
        [{"level": each} for each in levels],
        [
            Beast(each, each.kind, each.level, each.landscapes)
            for each in ndd.monsters.values()
            if each.landscapes
        ],
    )


REGIONS: RegionRules[Ndd] = RegionRules(
    lambda ndd: ndd.house_rules.regions,
    Parameter("level", "number", "Of the sites nearest home. Default 1."),
    _ladder,
)
REGION = region_kind(REGIONS, "--called Ravnsyssel", "--size 20x16 --level 3")
