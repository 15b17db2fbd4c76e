"""Omen's towns."""

from builder.engine.towns.kind import town_kind
from builder.engine.towns.town import TownRules
from builder.engine.walk import Walk
from builder.games.omen.models.content import Omen
from builder.games.omen.opponents.npc import Npc, build_opponent
from builder.games.omen.upkeep import Rules


def _figures(omen: Omen, walk: Walk, key: str) -> Npc:
    profile = omen.opponents[key]
    return build_opponent(omen, walk.unasked(), profile, profile.ep)


TOWNS = TownRules(Rules, _figures)
TOWN = town_kind(TOWNS, "--size hamlet", '--called Vargdal --resident "Torgil: noble"')
