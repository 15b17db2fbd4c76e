"""Every section that an nd&d pack can have."""

from collections.abc import Iterator

from builder.base.memory import lazy
from builder.content.model import Fault, model
from builder.engine.models.world import World
from builder.games.ndd.models.classes import CharacterClass, Feature, Path, School, Spell
from builder.games.ndd.models.dungeons import Mystery, SecretDoor, Trap, Wonder
from builder.games.ndd.models.effects import ABILITIES
from builder.games.ndd.models.equipment import Armour, ExtremeEffect, Gear, MagicItem, Thing, Weapon
from builder.games.ndd.models.monsters import Hireling, Monster
from builder.games.ndd.models.rules import Action, ActionGroup, HouseRules, Rules


@model
class Ndd(World):
    rules: Rules
    house_rules: HouseRules
    classes: dict[str, CharacterClass]
    paths: dict[str, Path]
    features: dict[str, Feature]
    cults: dict[str, School]
    traditions: dict[str, School]
    spells: dict[str, Spell]
    action_groups: dict[str, ActionGroup]
    actions: dict[str, Action]
    extreme_effects: dict[str, ExtremeEffect]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]
    magic_items: dict[str, MagicItem]
    monsters: dict[str, Monster]
    hirelings: dict[str, Hireling]
    traps: dict[str, Trap]
    mysteries: dict[str, Mystery]
    wonders: dict[str, Wonder]
    secret_doors: dict[str, SecretDoor]

    @lazy
    def things(self) -> dict[str, Thing]:
        return {**self.gear, **self.magic_items, **self.armour, **self.weapons}

    @property
    def terrains(self) -> list[str]:
        return list(self.rules.travel.terrains)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from self.reference_faults(ABILITIES, {**self.monsters, **self.hirelings})
        for section in ("sites", "traps", "mysteries", "wonders", "secret_doors", "valuables"):
            if not getattr(self, section):
                yield (section,), "At least one entry must be left."
        yield from self.site_faults(self.sites)
        yield from self._award_faults()
        if not self.classes:
            yield ("classes",), "At least one class must be left."
        for key, each in self.classes.items():
            if sorted(each.levels) != list(range(1, len(each.levels) + 1)) or not each.levels:
                yield ("classes", key, "levels"), "The levels must run from 1 without a gap."
            if each.magic and not getattr(self, each.magic):
                yield ("classes", key, "magic"), f"There are no {each.magic} to choose from."
        yield from self._special_gear_faults()

    def _award_faults(self) -> Iterator[Fault]:
        awards = self.rules.awards
        for key, trap in self.traps.items():
            yield from _outside(awards.trap, trap.xp, ("traps", key, "xp"))
            if trap.xp <= awards.trap[1] < trap.xp + trap.disarm_xp:
                yield ("traps", key, "disarm_xp"), f"Together with `xp` it must be at most {awards.trap[1]}."
        for key, mystery in self.mysteries.items():
            yield from _outside(awards.mystery, mystery.xp, ("mysteries", key, "xp"))
        for key, wonder in self.wonders.items():
            yield from _outside(awards.wonder, wonder.xp, ("wonders", key, "xp"))

    def _special_gear_faults(self) -> Iterator[Fault]:
        dice, (least, most) = self.house_rules.score_dice, self.house_rules.special_gear_scores
        for key, gear in self.gear.items():
            score = gear.special
            if score is not None and not (dice.low <= score <= dice.high or least <= score <= most):
                yield (
                    ("gear", key, "special"),
                    f"`score_dice` gives from {dice.low} to {dice.high}, not {score}.",
                )


def _outside(award: tuple[int, int], xp: int, where: tuple[str, ...]) -> Iterator[Fault]:
    least, most = award
    if not least <= xp <= most:
        yield where, f"The rules award from {least} to {most} XP for this, not {xp}."
