"""The game master's own text in a booklet."""

from typing import TypedDict

from builder.content.fields import plain
from builder.content.library import Library
from builder.engine.kinds import Kind
from builder.engine.parameters import argument
from builder.engine.walk import Walk


class Notes(TypedDict):
    text: str


def build_notes(content: Library, walk: Walk) -> Notes:
    return {"text": walk.required("text", plain, "Write the notes after the colon.")}


NOTES = Kind(build_notes, "Your own text, in Markdown.", (argument("text", "The text."),))
