"""What can be made, brewed and mended, and from what."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated

from builder.content.fields import Amount, Number, Positive, Rollable, Text, between, ref
from builder.content.model import Entry, Fault, Model, model
from builder.games.omen.models.checks import Factor
from builder.games.omen.models.effects import Band

CheckId = Annotated[str, ref("checks")]
MaterialId = Annotated[str, ref("materials")]
QualityId = Annotated[str, ref("qualities")]
WeightId = Annotated[str, ref("weight_classes")]


@model
class WeightClass(Entry):
    """A row of a craftable's table. Its `text`, if any, is a note on work of that weight."""


@model
class Station(Entry):
    """A workshop that makes crafting `speed` times as fast. Its `text` names the crew."""

    speed: Positive


@model
class Material(Entry):
    """`price` is for one unit. `tools` says in words what `tool`, a tag on gear, names.

    `form` is the word by which a craftable asks for it: soft, hard or paper.
    """

    form: str
    hardness: Number
    price: Amount | None = None
    tool: str = ""
    tools: Text
    notes: tuple[Text, ...] = ()


@model
class Need(Model):
    """So many units of a material that has one of these forms."""

    units: Positive
    forms: tuple[str, ...]


@model
class Craftable(Entry):
    """`materials` gives the Motstånd in each material that it can be made of.

    `covers` names the equipment that is made by this table: by id, by a weapon's tag or a kit's tool, or as
    melee, ranged, armour or shield.
    """

    covers: tuple[str, ...] = ()
    weights: dict[WeightId, Need]
    usual_weight: WeightId = "medium"
    materials: dict[MaterialId, Number]
    notes: tuple[Text, ...] = ()
    material_notes: dict[MaterialId, Text] = field(default_factory=dict)

    def faults(self) -> Iterator[Fault]:
        if self.usual_weight not in self.weights:
            yield ("weights",), f"Add {self.usual_weight!r}, or name another as usual_weight."
        if not self.materials:
            yield ("materials",), "Give at least one material."


@model
class Extract(Entry):
    """`effects` is what a dose does in each quality."""

    bulk: float
    effects: dict[QualityId, Text]


@model
class ExtraEffect(Entry):
    """It goes on the Extrakt in `on` (on any, if empty), and on a brew that has one of `alongside`."""

    against: Number
    on: tuple[Annotated[str, ref("extracts")], ...] = ()
    alongside: tuple[Annotated[str, ref("extra_effects")], ...] = ()


@model
class Salvage(Model):
    """The band that saves `percent` of what went in, rounded down. That amount is {units} in `text`."""

    band: Band
    percent: Annotated[int, between(0, 100)]
    text: Text


@model
class Crafting(Model):
    check: CheckId
    hours_per_unit: Positive
    salvage: Salvage


@model
class Brewing(Model):
    """`qualities` is what each band brews, at most `most_steps_up` above the worst ingredient."""

    check: CheckId
    hours: Positive
    ingredients_per_dose: Positive
    tool: str
    tools: Text
    qualities: dict[Band, QualityId]
    most_steps_up: Amount
    salvage: Salvage


@model
class WearRoll(Model):
    """`results` gives the Slitage, by the lowest roll of each row."""

    die: Rollable
    results: dict[Number, Amount]


@model
class Repairing(Model):
    """`softer_tools` goes by how much less Hårdhet the tools have. `mends` is the Slitage a band removes."""

    check: CheckId
    units: Positive
    hours: Positive
    wear: dict[Positive, Factor]
    unusable: Factor
    softer_tools: dict[Positive, Factor]
    mends: dict[Band, Positive]
    wear_roll: WearRoll
