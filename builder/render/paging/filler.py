"""What the rest of a page is ruled with: a heading, one line, and a picture to end on."""

from builder.render.paging.editing import Edit, edited
from builder.render.paging.galley import Galley
from builder.render.paging.tree import Node

_FEWEST_LINES = 3
_LINES_FOR_A_PICTURE = 8


def filled(html: str, filler: Node, galley: Galley, room: float) -> str:
    """With as many lines as there is `room` for. Nothing, if they would be too few to write on."""
    _, line, picture = filler.children
    whole, one, tail = (
        galley.extent(it, galley.leaf_of(filler) or 0).height for it in (filler, line, picture)
    )
    if one <= 0:
        return ""
    count = int((room - whole) // one)
    edits = [Edit.at(filler.after_name, " data-set")]
    if count < _LINES_FOR_A_PICTURE:
        count = int((room - whole + tail) // one)
        edits.append(Edit(picture.start, picture.end, ""))
    edits.append(Edit(line.start, line.end, html[line.start : line.end] * count))
    return edited(html, edits, filler.start, filler.end) if count >= _FEWEST_LINES else ""
