"""A table's text: cleaned, with its links resolved once the tables that exist are known."""

import re
from collections.abc import Collection, Iterable
from typing import Annotated, NamedTuple, get_args

from builder.base.names import slug
from builder.content.fields import REFERENCE, Context, Parsed, Text, is_dice
from builder.content.textfile import printable

_TEXT: Parsed = get_args(Text)[1]
_OPEN_REFERENCE = re.compile(r"\[\[[^\[\]]++")
_SPACES = re.compile(r"\s{2,}")


class Link(NamedTuple):
    """Another tool's link. It rolls the table that it names, if there is one, and else reads as `label`."""

    target: str
    label: str


class LinkedText(str):
    """Text with links in it. As a plain string it shows their labels."""

    parts: tuple[str | Link, ...]


def joined(parts: Iterable[str | Link]) -> str:
    flat = [each for part in parts for each in (part.parts if isinstance(part, LinkedText) else [part])]
    shown = "".join(part if isinstance(part, str) else part.label for part in flat)
    if all(isinstance(part, str) for part in flat):
        return shown
    text = LinkedText(shown)
    text.parts = tuple(flat)
    return text


def _resolved(text: object, tables: Collection[str]) -> object:
    if not isinstance(text, str):
        return text
    if isinstance(text, LinkedText):
        text = "".join(part if isinstance(part, str) else _followed(part, tables) for part in text.parts)
    text = printable(text)
    if "[[" not in text:
        return text
    # Long runs of spaces after [[ would make the search for references slow.
    text = _OPEN_REFERENCE.sub(lambda opened: _SPACES.sub(" ", opened[0]), text)
    return REFERENCE.sub(lambda reference: _by_id(reference, tables), text)


def _followed(link: Link, tables: Collection[str]) -> str:
    return f"[[{slug(link.target)}]]" if slug(link.target) in tables else link.label


def _by_id(reference: re.Match[str], tables: Collection[str]) -> str:
    same, name = reference.groups()
    if name in tables or is_dice(name) or slug(name) not in tables:
        return reference[0]
    return f"[[{same}{slug(name)}]]"


def _wording(value: object, context: Context) -> object:
    tables = context.ids.get("tables", ())
    if isinstance(value, dict):
        return _TEXT.parse({language: _resolved(each, tables) for language, each in value.items()}, context)
    text = _resolved(value, tables)
    return text.strip() if isinstance(text, str) and "[[" not in text else _TEXT.parse(text, context)


WORDING = Parsed(_wording, _TEXT.schema)
Wording = Annotated[str, WORDING]
