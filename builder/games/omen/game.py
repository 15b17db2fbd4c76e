"""Omen's kinds of result."""

from builder.engine.game import Game, Kinds
from builder.games.omen.models.content import Omen
from builder.games.omen.parameters import PARTY

GAME = Game(
    id="omen",
    title="Omen",
    language="sv",
    content=Omen,
    help="Omen, the Swedish 2T8 game.",
    examples=("character --ep 20", "npc soldat"),
    party=PARTY,
    kinds=Kinds(
        __package__,
        character="characters.hero:CHARACTER",
        npc="opponents.npc:NPC",
        horde="opponents.horde:HORDE",
        encounter="opponents.bestiary:ENCOUNTER",
        travel="travel:TRAVEL",
        town="town:TOWN",
        dungeon="dungeon:DUNGEON",
        treasure="treasure:TREASURE",
        adventure="adventure:ADVENTURE",
        check="check:CHECK",
        craft="crafting.commands:CRAFT",
        brew="crafting.commands:BREW",
        repair="crafting.commands:REPAIR",
        region="region:REGION",
        recap="recap:RECAP",
        reference="reference:REFERENCE",
        list="reference:LIST",
    ),
)
