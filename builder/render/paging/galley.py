"""The galley: a printout set on pages without a foot, and in one column, to learn how high each part is."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.render.paging.editing import Edit, edited
from builder.render.paging.tree import Node

# It has the ordinary page's margins, so it shows how much room a page has.
_PROBE = '<div class="probe"><div id="probe"></div></div>'
_INK = re.compile(r"<(?:path|circle|ellipse|rect|line|polygon)\b[^>]*/>|<text\b.*?</text>", re.DOTALL)


class Leaf(NamedTuple):
    """A laid-out page: its height, and the left, top, right and bottom of each element that has an id."""

    height: float
    boxes: Mapping[str, Sequence[float]]


class Extent(NamedTuple):
    top: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top


def galley_html(html: str, root: Node) -> str:
    """Drawings keep their size and lose their ink. Of two ids on an element, the first counts."""
    ids = [Edit.at(each.after_name, f' id="{_id(each)}"') for each in root.descendants()]
    return f'{_PROBE}<div class="galley">{_INK.sub("", edited(html, ids))}</div>'


class Galley:
    """A forced break in the style sheet begins a new leaf. A leaf of a named page has its real size."""

    def __init__(self, leaves: Sequence[Leaf]) -> None:
        probe, *self._leaves = leaves
        _, top, _, bottom = probe.boxes["probe"]
        self.room, self._paper = bottom - top, probe.height
        self._first: dict[str, int] = {}
        for nth, leaf in enumerate(self._leaves):
            for key in leaf.boxes:
                self._first.setdefault(key, nth)

    def __len__(self) -> int:
        return len(self._leaves)

    def leaf_of(self, node: Node) -> int | None:
        """None if it is not shown."""
        return self._first.get(_id(node))

    def flows(self, leaf: int) -> bool:
        return self._leaves[leaf].height > 2 * self._paper

    def extent(self, node: Node | None, leaf: int) -> Extent:
        _, top, _, bottom = self._leaves[leaf].boxes.get(_id(node) if node else "", (0, 0, 0, 0))
        return Extent(top, bottom)


def _id(node: Node) -> str:
    return f"at-{node.start}"
