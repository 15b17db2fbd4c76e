"""Writing the chosen cuts into the HTML. `templates/shared/pages.css` says what the marks do."""

import re
from collections.abc import Iterator, Sequence

from builder.render.paging.breaking import Band, Made
from builder.render.paging.editing import Edit, edited
from builder.render.paging.pieces import Piece, closed_by, opened_by, repeated_in
from builder.render.paging.tree import Node

_PICKED_OUT = re.compile(r'data-here="([^"]*)" fill="#fff"')
_ID = re.compile(r'\sid="[^"]*"')


def page_edits(html: str, pieces: Sequence[Piece], page: Made, is_cut: bool) -> Iterator[Edit]:
    """Every page but the first `is_cut`. WeasyPrint makes no break of its own after a named page."""
    own = pieces[page.bands[0].start : page.bands[-1].end]
    tints = _tints(own)
    opened = opened_by(own[0].first)
    outside = [each for each in opened if not own[0].columns or each.start < own[0].columns.start]
    yield from (Edit.at(each.after_name, " data-top") for each in outside)
    if is_cut:
        yield from (Edit.at(each.after_name, " data-break") for each in outside[-1:])
        cut = (it for it in opened[-1].ancestors() if not own[0].columns or it.start < own[0].columns.start)
        yield from (Edit.at(each.after_name, " data-cut") for each in cut)
    for band in page.bands:
        first, last = pieces[band.start], pieces[band.end - 1]
        if first.columns:
            marks = "" if first is not own[0] else " data-top" + " data-break" * (is_cut and not outside)
            yield _in_columns(html, pieces, band, first.columns, marks, tints)
        else:
            for found in _PICKED_OUT.finditer(html, first.first.start, last.last.end):
                yield Edit(*found.span(), _tinted(found, tints))


def _tints(pieces: Sequence[Piece]) -> dict[str, str]:
    """An element's `data-is` names the shapes of a map that get its columns' `data-tint` on its page."""
    return {each.name: each.columns.get("data-tint") for each in pieces if each.columns and each.name}


def _tinted(found: re.Match[str], tints: dict[str, str]) -> str:
    return f'data-here="{found[1]}" fill="{tints.get(found[1], "#fff")}"'


def _in_columns(
    html: str, pieces: Sequence[Piece], band: Band, columns: Node, marks: str, tints: dict[str, str]
) -> Edit:
    head = repeated_in(columns) if band.is_headed else None
    top = _PICKED_OUT.sub(lambda found: _tinted(found, tints), html[head.start : head.end]) if head else ""
    left = _column(html, pieces[band.start : band.split], columns)
    right = _column(html, pieces[band.split : band.end], columns)
    begins = not band.start or pieces[band.start - 1].columns is not columns
    ends = band.end == len(pieces) or pieces[band.end].columns is not columns
    attributes = columns.attributes if begins else _ID.sub("", columns.attributes)
    return Edit(
        columns.start if begins else pieces[band.start].first.start,
        columns.end if ends else pieces[band.end].first.start,
        f'<div data-set{marks}{attributes}><div class="column">{top}{left}</div>'
        f'<div class="column">{right}</div></div>',
    )


def _column(html: str, pieces: Sequence[Piece], columns: Node) -> str:
    """An element that is cut is closed, and opened again under the line in its `data-again`."""
    if not pieces:
        return ""
    opened = [each for each in opened_by(pieces[0].first) if each.start > columns.start]
    closed = [each for each in closed_by(pieces[-1].last) if each.start > columns.start]
    before = [each for each in opened[-1].ancestors() if each.start > columns.start]
    after = [each for each in closed[-1].ancestors() if each.start > columns.start]
    tops = [Edit.at(each.after_name, " data-top") for each in opened]
    return (
        "".join(_again(html, each, opened[-1]) for each in reversed(before))
        + edited(html, tops, opened[-1].start, closed[-1].end)
        + "".join(f"</{each.tag}>" for each in after)
    )


def _again(html: str, node: Node, first: Node) -> str:
    earlier = sum(each.end <= first.start for each in node.children)
    nth = int(node.get("start") or 1) + earlier
    # Browsers read the first, and WeasyPrint the second.
    start = f' start="{nth}" style="counter-reset: list-item {nth - 1}"' if node.tag == "ol" else ""
    head = html[node.inside : node.children[0].start]
    if label := node.get("data-again"):
        head += f'<p class="continued">{label}</p>'
    return f"<{node.tag} data-top{start}{_ID.sub('', node.attributes)}>{head}"
