"""The content that every game has."""

import re
from collections.abc import Iterator
from dataclasses import field

from builder.base.errors import InputError
from builder.base.names import unknown
from builder.content.fields import Text
from builder.content.model import Fault, Model, model
from builder.content.pack import Manifest
from builder.content.tables.model import RandomTable
from builder.dice.notation import Dice

_BLANK = re.compile(r"\{(\w+)\}")


@model
class Library(Model):
    """Validated content in one language. A game adds its own sections; each is a key in a pack's files."""

    language: str = "en"
    packs: tuple[Manifest, ...] = ()
    labels: dict[str, Text] = field(default_factory=dict)
    tables: dict[str, RandomTable] = field(default_factory=dict)

    def say(self, key: str, /, **values: object) -> str:
        """A printed label, with its {names} filled in."""
        if key not in self.labels:
            raise InputError(unknown("label", key, (), self.labels))
        label = self.labels[key]
        return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), label) if values else label

    def dice(self, dice: Dice) -> str:
        return dice.written(self.say("die_letter"))

    def faults(self) -> Iterator[Fault]:
        """Faults between sections. An entry that is unsound by itself may be missing."""
        yield from ()


NOT_SECTIONS = ("language", "packs")
