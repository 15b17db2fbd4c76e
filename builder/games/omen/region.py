"""Omen's regions."""

from builder.engine.parameters import Parameter
from builder.engine.regions.building import RegionRules
from builder.engine.regions.kind import region_kind
from builder.engine.regions.lairs import Beast, Ladder
from builder.engine.walk import Walk
from builder.games.omen.characters.ladder import tier_at, tier_name
from builder.games.omen.models.content import Omen


def _ladder(omen: Omen, walk: Walk) -> Ladder:
    """A site's level is a tier, and a size counts as one."""
    table = omen.rules.experience
    levels = range(1, tier_at(table, table.highest) + 2)
    hostile = (each for each in omen.opponents.values() if each.hostile and each.landscapes)
    return Ladder(
        tier_at(table, walk.number("ep", 1, table.highest, table.hero)) + 1,
        [
            omen.phrase("tier_and_ep", tier=tier_name(table, _ep_at(omen, each)), n=_ep_at(omen, each))
            for each in levels
        ],
        [{"ep": _ep_at(omen, each)} for each in levels],
        [
            Beast(each, each.kind, tier_at(table, each.ep) + max(1, each.size), each.landscapes)
            for each in hostile
        ],
    )


def _ep_at(omen: Omen, level: int) -> int:
    """The middle of the tier."""
    table = omen.rules.experience
    return min(level * len(table.tier) - len(table.tier) // 2, table.highest)


REGIONS: RegionRules[Omen] = RegionRules(
    lambda omen: omen.house_rules.regions,
    Parameter("ep", "number", "Of the heroes who suit the sites nearest home. Default 15."),
    _ladder,
)
REGION = region_kind(REGIONS, "--called Ulvmark", "--size 20x16 --ep 25")
