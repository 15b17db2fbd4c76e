"""The galley as pieces, between which a page or a column may end, each with the price of ending it there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from builder.render.paging.galley import Extent, Galley
from builder.render.paging.tree import Node

COLUMNS, REPEATED, FILLER, ONE_PAGE = "columns", "on-each-page", "filler", "one-page"

# What it costs to end a page inside an element, by the first of these classes that it has.
# For comparison, a page that is a fifth empty costs 0.1, and one that is two fifths empty 0.4.
_KEPT = {
    ONE_PAGE: 9,
    **dict.fromkeys(("block", "masthead", "figures"), 3),
    **dict.fromkeys(("scene", "place"), 0.3),
    **dict.fromkeys(("whole", "short", "aside"), 0.7),
}
_IN_A_LIST = 0.08
_IN_A_SECTION = 0.06
_ACROSS_COLUMNS = 0.08
"""Of a page's price: the reader need not turn."""
_SMALL = 0.21
"""Of a page. What is kept and no higher is never cut."""
_MM = 96 / 25.4
_CONTINUED, _FRAME = 17, 6
"""In pixels: the line that says what goes on, and the edge of a box."""
_OUT_OF_THE_FLOW = frozenset({FILLER, "colophon"})
_LEADS = frozenset({"h1", "h2", "h3", "h4", "masthead", "lead", "bookmark", "who"})
_HEADS = frozenset({"masthead", "chapter-head"})
_FOLLOWS = frozenset({"choice", "tally", "follows"})


@dataclass(frozen=True)
class Piece:
    """From the element `first` to `last`, with what they open and close.

    `head` is the height of what is set again above it after a cut, such as a table's head. An element can
    `stretch` by the millimetres in its `data-grows`. `name` is the `data-is` of what it is part of.
    """

    first: Node
    last: Node
    top: float
    bottom: float
    head: float
    columns: Node | None
    page_cost: float
    column_cost: float
    stretch: float
    name: str


def pieces_of(root: Node, galley: Galley) -> dict[int, list[Piece]]:
    """By the galley's leaves."""
    by_leaf = groupby(_smallest(root, galley), galley.leaf_of)
    return {leaf: list(_joined(list(nodes), galley, leaf)) for leaf, nodes in by_leaf if leaf is not None}


def opened_by(node: Node) -> list[Node]:
    """The node and the elements that begin with it, the innermost first."""
    nodes = [node]
    while (parent := nodes[-1].parent) and parent.parent and _content(parent)[0] is nodes[-1]:
        nodes.append(parent)
    return nodes


def closed_by(node: Node) -> list[Node]:
    nodes = [node]
    while (parent := nodes[-1].parent) and parent.parent and _content(parent)[-1] is nodes[-1]:
        nodes.append(parent)
    return nodes


def repeated_in(columns: Node) -> Node | None:
    return next((each for each in columns.children[:1] if REPEATED in each.classes), None)


def _content(node: Node) -> list[Node]:
    return node.children[1:] if repeated_in(node) else node.children


def _smallest(node: Node, galley: Galley) -> Iterator[Node]:
    for child in _content(node):
        if _OUT_OF_THE_FLOW & child.classes or (leaf := galley.leaf_of(child)) is None:
            continue
        is_small = _kept(child) and galley.extent(child, leaf).height <= _SMALL * galley.room
        has_columns = is_small and any(COLUMNS in each.classes for each in child.descendants())
        if child.children and (has_columns or not is_small):
            yield from _smallest(child, galley)
        elif child.children or COLUMNS not in child.classes:
            yield child


def _joined(nodes: list[Node], galley: Galley, leaf: int) -> Iterator[Piece]:
    """A heading and what it heads are one piece, unless columns begin between them."""
    first, is_led = nodes[0], False
    for node, following in zip(nodes, [*nodes[1:], None], strict=True):
        holds = following is not None and _holds_on(node, following)
        if following and holds and _columns_of(node) is _columns_of(following):
            continue
        yield _piece(first, node, is_led, galley, leaf)
        first, is_led = following or node, holds


def _holds_on(node: Node, following: Node) -> bool:
    if any(each.tag in _LEADS or _LEADS & each.classes for each in closed_by(node)):
        return True
    follows = any(_FOLLOWS & each.classes for each in opened_by(following))
    # A long list of boxes must be cut somewhere.
    return follows and not ("tally" in node.classes and "tally" in following.classes)


def _piece(first: Node, last: Node, is_led: bool, galley: Galley, leaf: int) -> Piece:
    columns, opened = _columns_of(first), opened_by(first)
    cut = list(opened[-1].ancestors())
    in_columns = cut[: cut.index(columns)] if columns in cut else []
    inner = [each for each in opened if not columns or each.start > columns.start]
    return Piece(
        first,
        last,
        top=galley.extent(inner[-1], leaf).top,
        bottom=_outermost(last, galley, leaf).bottom,
        head=sum(galley.extent(each.head, leaf).height for each in cut) + sum(map(_reopening, in_columns)),
        columns=columns,
        page_cost=_cost(cut) + _KEPT[ONE_PAGE] * is_led + _IN_A_SECTION * (not _begins_a_part(opened)),
        column_cost=_ACROSS_COLUMNS * _cost(in_columns) + any("block" in it.classes for it in in_columns),
        stretch=_MM * int(grows) if (grows := last.get("data-grows")).isdecimal() else 0,
        name=next(filter(None, (each.get("data-is") for each in (last, *last.ancestors()))), ""),
    )


def _outermost(last: Node, galley: Galley, leaf: int) -> Extent:
    """An element that goes on over a forced break reaches the foot of its leaf."""
    extents = [galley.extent(each, leaf) for each in closed_by(last)]
    return max(
        (it for it in extents if it.bottom < extents[0].bottom + galley.room), key=lambda it: it.bottom
    )


def _reopening(node: Node) -> float:
    return _CONTINUED * bool(node.get("data-again")) + _FRAME * bool(_kept(node))


def _cost(cut: list[Node]) -> float:
    return sum(_kept(each) + _IN_A_LIST * (each.tag in ("table", "ul", "ol")) for each in cut)


def _kept(node: Node) -> float:
    return next((cost for name, cost in _KEPT.items() if name in node.classes), 0)


def _begins_a_part(opened: list[Node]) -> bool:
    return any(each.tag in ("section", "h2") or not _HEADS.isdisjoint(each.classes) for each in opened)


def _columns_of(node: Node) -> Node | None:
    """The outermost, since columns in columns are not set."""
    return next((each for each in reversed(list(node.ancestors())) if COLUMNS in each.classes), None)
