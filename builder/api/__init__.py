"""What the commands do, as typed functions and as the methods of a `Builder`.

    run = generate("ndd", "character", {"class": "dwarf", "level": 3}, seed="korsvang")
    run.items[0].hit_points["total"]
    write(run, Path("dwarf.pdf"))

Bad input raises `InputError`, and a failing machine `MachineError`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from builder.base.errors import Cure, InputError, MachineError, Problem

if TYPE_CHECKING:
    from builder.api.campaigns.campaign import Campaign, Done
    from builder.api.campaigns.overview import LogItem, Overview
    from builder.api.campaigns.road import Road, Underway
    from builder.api.campaigns.standing import Standing
    from builder.api.differences import Change, Update
    from builder.api.files import write
    from builder.api.formats import render
    from builder.api.functions import (
        Changed,
        award,
        level_up,
        open_run,
        prep,
        questions,
        reroll,
        step,
        with_answer,
        with_picture,
        with_roll,
        without_answer,
    )
    from builder.api.links import Link
    from builder.api.owner import Builder
    from builder.api.parts import Part
    from builder.api.results import (
        Adventure,
        AdventureHandout,
        Character,
        CheckSheet,
        DiceRoll,
        Dungeon,
        Encounter,
        Job,
        Journey,
        Kind,
        Listing,
        NddHero,
        NddHorde,
        NddNpc,
        NddState,
        Notes,
        OmenDungeon,
        OmenHero,
        OmenHorde,
        OmenNpc,
        OmenState,
        OmenTreasure,
        Opponent,
        Option,
        Parameter,
        Question,
        Recap,
        Reference,
        Region,
        RouteTables,
        ShownTable,
        SiteHandout,
        State,
        TableJourney,
        TableRoll,
        Town,
        TownHandout,
        Treasure,
        TreasureHandout,
    )
    from builder.api.runs import Person, Run
    from builder.api.schemas import schema
    from builder.api.settings import Settings
    from builder.api.stepping import Step
    from builder.api.typed import Generate
    from builder.api.warning import warnings_of
    from builder.campaign.state import Member, Situation
    from builder.engine.savefile import Save
    from builder.engine.sheet import Throw

    generate: Generate

__all__ = [
    "Adventure",
    "AdventureHandout",
    "Builder",
    "Campaign",
    "Change",
    "Changed",
    "Character",
    "CheckSheet",
    "Cure",
    "DiceRoll",
    "Done",
    "Dungeon",
    "Encounter",
    "InputError",
    "Job",
    "Journey",
    "Kind",
    "Link",
    "Listing",
    "LogItem",
    "MachineError",
    "Member",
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
    "Overview",
    "Parameter",
    "Part",
    "Person",
    "Problem",
    "Question",
    "Recap",
    "Reference",
    "Region",
    "Road",
    "RouteTables",
    "Run",
    "Save",
    "Settings",
    "ShownTable",
    "SiteHandout",
    "Situation",
    "Standing",
    "State",
    "Step",
    "TableJourney",
    "TableRoll",
    "Throw",
    "Town",
    "TownHandout",
    "Treasure",
    "TreasureHandout",
    "Underway",
    "Update",
    "award",
    "generate",
    "level_up",
    "open_run",
    "prep",
    "questions",
    "render",
    "reroll",
    "schema",
    "step",
    "warnings_of",
    "with_answer",
    "with_picture",
    "with_roll",
    "without_answer",
    "write",
]

# `results` is last, for it imports every kind of both games.
_MODULES = (
    "settings owner formats files functions differences warning schemas common parts "
    "campaigns.campaign campaigns.standing campaigns.road links results"
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Imports on first use, so that a command loads only what it needs."""
        for module in (import_module(f"{__name__}.{each}") for each in _MODULES.split() if name in __all__):
            if hasattr(module, name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
