"""What an nd&d dungeon has that the rules touch: checks, damage and XP."""

from collections.abc import Iterator

from builder.content.fields import Amount, Number, Rollable, Text
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models import sites
from builder.games.ndd.models.effects import Ability


@model
class TrapCheck(Model):
    ability: Ability
    dc: Number
    text: Text


@model
class Trap(sites.Hazard):
    """A hero whose resistance roll with `resist` is below `attack` takes `damage`.

    `harm` is any other effect, and what a success gives. Surviving it gives `xp`, and disarming it
    `disarm_xp` more.
    """

    find: TrapCheck
    disarm: TrapCheck
    resist: Ability
    attack: Number
    damage: Rollable | None = None
    harm: Text = ""
    xp: Amount
    disarm_xp: Amount

    def faults(self) -> Iterator[Fault]:
        if self.damage is None and not self.harm:
            yield (), "Give it `damage`, `harm` or both."


@model
class Mystery(sites.Mystery):
    xp: Amount


@model
class Wonder(sites.Wonder):
    xp: Amount


@model
class SecretDoor(Entry):
    """`text` is how it is hidden and opened. A check with `ability` against `dc` finds it."""

    ability: Ability
    dc: Number
