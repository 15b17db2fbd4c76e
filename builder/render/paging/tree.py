"""A printout's block elements, each with its place in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_TAG = re.compile(
    r"<(/?)(section|div|table|thead|tbody|tr|ul|ol|li|p|h[1-6]|blockquote|pre)(?=[\s>])([^>]*)>",
    re.IGNORECASE,
)
_HOLDERS = frozenset({"body", "section", "div", "table", "tbody", "ul", "ol"})
_UNSEEN = re.compile(r"(?>(?:\s|<!--.*?-->|<col\b[^>]*>|<hr\b[^>]*>)*)")


@dataclass(eq=False)
class Node:
    """It lies from `start` to `end`, and its content from `inside` to `close`.

    One that holds text, or is `solid`, has no `children`. A table's `head` is not among them.
    """

    tag: str
    attributes: str
    start: int
    inside: int
    parent: "Node | None"
    close: int = 0
    end: int = 0
    children: list["Node"] = field(default_factory=list)
    head: "Node | None" = None
    classes: frozenset[str] = frozenset()

    def get(self, attribute: str) -> str:
        found = re.search(rf'\s{attribute}="([^"]*)"', self.attributes)
        return found[1] if found else ""

    @property
    def after_name(self) -> int:
        """Where another attribute can go."""
        return self.start + 1 + len(self.tag)

    def ancestors(self) -> Iterator["Node"]:
        """The nearest first, and not the root."""
        node = self.parent
        while node and node.parent:
            yield node
            node = node.parent

    def descendants(self) -> Iterator["Node"]:
        yield from filter(None, [self.head])
        for child in self.children:
            yield child
            yield from child.descendants()


def parse(html: str) -> Node | None:
    """None if a pack's template leaves an element open, for then we cannot tell where things end."""
    node = root = Node("body", "", 0, 0, None, len(html), len(html))
    for found in _TAG.finditer(html):
        closes, tag, attributes = found[1], found[2].lower(), found[3]
        if not closes:
            node.children.append(node := Node(tag, attributes, found.start(), found.end(), node))
            node.classes = frozenset(node.get("class").split())
        elif tag != node.tag or node.parent is None:
            return None
        else:
            node.close, node.end = found.span()
            _settle(node, html)
            node = node.parent
    return root if node is root else None


def _settle(node: Node, html: str) -> None:
    edges = [node.inside, *(edge for each in node.children for edge in (each.start, each.end)), node.close]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    if (
        node.tag not in _HOLDERS
        or "solid" in node.classes
        or not all(_UNSEEN.fullmatch(html, *gap) for gap in gaps)
    ):
        node.children = []
    elif node.children and node.children[0].tag == "thead":
        node.head = node.children.pop(0)
