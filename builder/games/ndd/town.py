"""nd&d's towns."""

from builder.content.model import find
from builder.engine.towns.kind import town_kind
from builder.engine.towns.town import TownRules
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.opponents.blocks import Block, build_block, everyone
from builder.games.ndd.upkeep import Rules


def _figures(ndd: Ndd, walk: Walk, key: str) -> Block:
    return build_block(ndd, walk, ndd.monsters.get(key) or find("opponent", key, everyone(ndd)), 1)


TOWNS = TownRules(Rules, _figures)
TOWN = town_kind(TOWNS, "--size village", '--called Korsvang --resident "Aksel: miller"')
