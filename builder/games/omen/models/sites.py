"""What an Omen site has that the rules touch: traps, secret doors and magic."""

from typing import Annotated

from builder.content.fields import Few, Number, Text, ref
from builder.content.model import Entry, Model, model
from builder.engine.models.sites import Hazard

CheckId = Annotated[str, ref("checks")]


@model
class TrapCheck(Model):
    roll: CheckId
    against: Number
    text: Text


@model
class Trap(Hazard):
    """Its `level` is a tier, from 1. Whoever springs it rolls `avoid`, whose text gives the harm by band."""

    find: TrapCheck
    disarm: TrapCheck
    avoid: TrapCheck


@model
class SecretDoor(Entry):
    """`text` is how it is hidden and opened."""

    roll: CheckId
    against: Number


@model
class MagicItem(Entry):
    """It is found from the tier `level`. `look` is read out, and `text` is what it does."""

    level: Few = 1
    look: Text
