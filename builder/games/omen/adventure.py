"""Omen's adventures."""

from builder.engine.adventures.kind import adventure_kind
from builder.engine.adventures.telling import AdventureRules
from builder.games.omen.dungeon import SITES
from builder.games.omen.opponents.npc import party_of
from builder.games.omen.town import TOWNS
from builder.games.omen.travel import TravelRules

ADVENTURE = adventure_kind(
    AdventureRules(
        SITES,
        TOWNS,
        lambda omen, walk: TravelRules(omen, party_of(walk)),
        lambda omen: omen.house_rules.adventures,
    ),
    "--party party.yaml",
    "--party-ep 25 --days 1",
    '--occupants fredlos --leader-called "Svarte Orm" --holds "yxan"',
)
