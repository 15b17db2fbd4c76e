"""The types that the API hands out. A result's name says which game it is for."""

from builder.api.common import Character, Kind, Listing, Opponent, Option, Parameter, Question, Region, State
from builder.engine.adventures.adventure import Adventure
from builder.engine.adventures.handout import AdventureHandout
from builder.engine.encounters.encounter import Encounter
from builder.engine.journeys.at_table import TableJourney
from builder.engine.journeys.journey import Journey
from builder.engine.journeys.unrolled import RouteTables
from builder.engine.recap import Recap
from builder.engine.reference import Reference
from builder.engine.sites.handout import SiteHandout, TreasureHandout
from builder.engine.towns.handout import TownHandout
from builder.engine.towns.town import Town
from builder.games.anygame.notes import Notes
from builder.games.anygame.rolls import DiceRoll
from builder.games.anygame.tables import ShownTable, TableRoll
from builder.games.ndd.characters.hero import Hero as NddHero
from builder.games.ndd.characters.state import NddState
from builder.games.ndd.dungeon import Dungeon
from builder.games.ndd.opponents.blocks import Block as NddNpc
from builder.games.ndd.opponents.npc import Horde as NddHorde
from builder.games.ndd.treasure import Treasure
from builder.games.omen.characters.hero import Hero as OmenHero
from builder.games.omen.characters.state import OmenState
from builder.games.omen.check import CheckSheet
from builder.games.omen.crafting.commands import Job
from builder.games.omen.dungeon import Dungeon as OmenDungeon
from builder.games.omen.opponents.horde import Horde as OmenHorde
from builder.games.omen.opponents.npc import Npc as OmenNpc
from builder.games.omen.treasure import Treasure as OmenTreasure

__all__ = [
    "Adventure",
    "AdventureHandout",
    "Character",
    "CheckSheet",
    "DiceRoll",
    "Dungeon",
    "Encounter",
    "Job",
    "Journey",
    "Kind",
    "Listing",
    "NddHero",
    "NddHorde",
    "NddNpc",
    "NddState",
    "Notes",
    "OmenDungeon",
    "OmenHero",
    "OmenHorde",
    "OmenNpc",
    "OmenState",
    "OmenTreasure",
    "Opponent",
    "Option",
    "Parameter",
    "Question",
    "Recap",
    "Reference",
    "Region",
    "RouteTables",
    "ShownTable",
    "SiteHandout",
    "State",
    "TableJourney",
    "TableRoll",
    "Town",
    "TownHandout",
    "Treasure",
    "TreasureHandout",
]
