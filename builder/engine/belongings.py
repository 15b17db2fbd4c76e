"""Lists of gear in a save file: things from the packs, or any text."""

from collections.abc import Mapping

from builder.base.errors import InputError
from builder.base.names import slug
from builder.content.fields import plain
from builder.content.model import Entry, look_up
from builder.engine.results import Named

OWN = "own"
NOTHING = "none"


def thing_id(raw: object, things: Mapping[str, Entry]) -> str:
    """The id of the thing that was named, or else the text as it was typed."""
    typed = plain(raw, "a thing's name")
    if not typed:
        raise InputError("A thing needs a name.")
    found = things.get(typed) or look_up(typed, things.values())
    return found.id if found else typed


def own_thing(text: str) -> Named:
    return Named(slug(text), text, OWN)
