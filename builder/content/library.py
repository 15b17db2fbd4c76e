"""The content that every game has."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import NamedTuple

from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.content.fields import Text, Translated
from builder.content.model import Entry, Fault, Model, model
from builder.content.pack import Manifest
from builder.content.phrases import worded
from builder.content.tables.model import RandomTable
from builder.dice.notation import Dice

_BLANK = re.compile(r"\{(\w+)\}")


class Reason(NamedTuple):
    """Why something cannot be chosen. It is worded only when needed, for the dice meet very many."""

    label: str
    values: Mapping[str, object] | None = None
    subject: str = ""

    @property
    def text(self) -> str:
        """A sentence in the language in use."""
        text = _filled(self.label, self.values)
        return f"{self.subject}: {text}" if self.subject else text[:1].upper() + text[1:]

    @property
    def english(self) -> str:
        """For an error message."""
        label = (
            self.label.translations.get("en", self.label)
            if isinstance(self.label, Translated)
            else self.label
        )
        text = _filled(label, self.values)
        return f"{self.subject} cannot be chosen: {text}" if self.subject else text

    def about(self, subject: str) -> "Reason":
        return self._replace(subject=subject)


def _filled(label: str, values: Mapping[str, object] | None) -> str:
    return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), label) if values else label


class Former(NamedTuple):
    """An entry that a pack removed, or a table as it was before a pack changed its rows."""

    section: str
    entry: Entry


@model
class Library(Model):
    """Validated content in one language. A game adds its own sections; each is a key in a pack's files."""

    language: str = "en"
    packs: tuple[Manifest, ...] = ()
    former: tuple[Former, ...] = ()
    warnings: tuple[Problem, ...] = ()
    labels: dict[str, Text] = field(default_factory=dict)
    tables: dict[str, RandomTable] = field(default_factory=dict)

    def say(self, key: str, /, **values: object) -> str:
        """A printed label, with its {names} filled in."""
        if key not in self.labels:
            raise InputError(unknown("label", key, (), self.labels))
        return _filled(self.labels[key], values)

    def phrase(self, key: str, /, **values: object) -> str:
        """As `say`, but it remembers its other languages, and those of the values."""
        label = self.say(key)
        return worded(
            lambda put: _filled(put(label), {name: put(each) for name, each in values.items()}),
            label,
            *values.values(),
        )

    def reason(self, key: str, /, **values: object) -> Reason:
        return Reason(self.say(key), values)

    def days(self, count: int) -> str:
        return self.phrase("one_day" if count == 1 else "n_days", n=count)

    def dice(self, dice: Dice) -> str:
        return dice.written(self.say("die_letter"))

    def faults(self) -> Iterator[Fault]:
        """Faults between sections. An entry that is unsound by itself may be missing."""
        yield from ()


NOT_SECTIONS = ("language", "packs", "former", "warnings")
