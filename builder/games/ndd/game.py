"""nd&d's kinds of result."""

from builder.engine.game import Game, Kinds
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.parameters import PARTY

GAME = Game(
    id="ndd",
    title="nd&d",
    language="da",
    content=Ndd,
    help="nd&d, the Danish d20 game.",
    examples=("character --class dwarf --level 3", "horde ork --count 8"),
    party=PARTY,
    kinds=Kinds(
        __package__,
        character="characters.hero:CHARACTER",
        npc="opponents.npc:NPC",
        horde="opponents.npc:HORDE",
        encounter="opponents.bestiary:ENCOUNTER",
        travel="travel:TRAVEL",
        town="town:TOWN",
        dungeon="dungeon:DUNGEON",
        treasure="treasure:TREASURE",
        adventure="adventure:ADVENTURE",
        region="region:REGION",
        recap="recap:RECAP",
        reference="reference:REFERENCE",
        list="reference:LIST",
    ),
)
