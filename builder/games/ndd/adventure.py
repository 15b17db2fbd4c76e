"""nd&d's adventures."""

from builder.engine.adventures.kind import adventure_kind
from builder.engine.adventures.telling import AdventureRules
from builder.games.ndd.dungeon import SITES
from builder.games.ndd.opponents.npc import party_of
from builder.games.ndd.town import TOWNS
from builder.games.ndd.travel import TravelRules

ADVENTURE = adventure_kind(
    AdventureRules(
        SITES,
        TOWNS,
        lambda ndd, walk: TravelRules(ndd, party_of(walk)),
        lambda ndd: ndd.house_rules.adventures,
    ),
    "--party party.yaml",
    "--plot three-keys --days 1",
    '--occupants goblin --leader-called "Grey Maren" --holds "the bell"',
)
