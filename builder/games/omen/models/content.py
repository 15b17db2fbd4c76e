"""Every section that an Omen pack can have."""

from collections.abc import Iterator

from builder.base.memory import lazy
from builder.base.names import unknown
from builder.content.model import Fault, model
from builder.content.pack import SHIPPED_PACKS
from builder.engine.models.sites import Mystery, Wonder
from builder.engine.models.world import World
from builder.games.omen.models.checks import Action, Check, Spell
from builder.games.omen.models.crafting import (
    Brewing,
    Craftable,
    Crafting,
    Extract,
    ExtraEffect,
    Material,
    Repairing,
    Station,
    WeightClass,
)
from builder.games.omen.models.effects import ATTRIBUTES
from builder.games.omen.models.equipment import Armour, Gear, Quality, Thing, Weapon
from builder.games.omen.models.people import Archetype, Background, Opponent, Training
from builder.games.omen.models.rules import HouseRules, Rules
from builder.games.omen.models.sites import MagicItem, SecretDoor, Trap


@model
class Omen(World):
    rules: Rules
    house_rules: HouseRules
    checks: dict[str, Check]
    spells: dict[str, Spell]
    actions: dict[str, Action]
    skills: dict[str, Training]
    talents: dict[str, Training]
    backgrounds: dict[str, Background]
    archetypes: dict[str, Archetype]
    qualities: dict[str, Quality]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]
    creatures: dict[str, Opponent]
    npcs: dict[str, Opponent]
    crafting: Crafting
    brewing: Brewing
    repairing: Repairing
    weight_classes: dict[str, WeightClass]
    stations: dict[str, Station]
    materials: dict[str, Material]
    craftables: dict[str, Craftable]
    extracts: dict[str, Extract]
    extra_effects: dict[str, ExtraEffect]
    traps: dict[str, Trap]
    mysteries: dict[str, Mystery]
    wonders: dict[str, Wonder]
    secret_doors: dict[str, SecretDoor]
    magic_items: dict[str, MagicItem]

    @lazy
    def things(self) -> dict[str, Thing]:
        return {**self.gear, **self.armour, **self.weapons}

    @lazy
    def opponents(self) -> dict[str, Opponent]:
        return {**self.npcs, **self.creatures}

    def is_wasted_on(self, profile: Archetype, training: Training) -> bool:
        """Whether the armour in the profile's kit would keep this from ever working."""
        if not training.is_for_the_unarmoured:
            return False
        kit = (self.armour.get(key) for offer in profile.kit for key in offer)
        return any(each and not (each.shield or each.natural) for each in kit)

    @property
    def terrains(self) -> list[str]:
        return list(self.house_rules.travel.terrains)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from self.reference_faults([*self.checks, *self.spells], self.opponents)
        # A pack may be older than the shipped sites, and have removed all who could live in one.
        yield from self.site_faults(
            key for key, each in self.sites.items() if each.source not in SHIPPED_PACKS
        )
        if not self.archetypes:
            yield ("archetypes",), "At least one archetype must be left."
        buyable = [*ATTRIBUTES, *self.skills, *self.talents]
        for section, opponents in (("npcs", self.npcs), ("creatures", self.creatures)):
            for key, each in opponents.items():
                if each.size not in self.rules.sizes:
                    yield (section, key, "size"), unknown("size", each.size, map(str, self.rules.sizes))
                for point, choice in each.ladder.items():
                    if choice not in buyable:
                        yield (section, key, "ladder", str(point)), unknown("choice", choice, (), buyable)
