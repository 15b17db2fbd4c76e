"""What a compact sheet has room for. Its entries run down a few columns, and the rest go on cards."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup

from builder.render.heights import ANY_BOX
from builder.render.portions import paragraph_lines

# In points and millimetres, as in compact.css.
_SMALL, _LARGE, _WEAPON = (8.6, 3.5), (10, 4.2), (11.5, 4.8)
_LINE_TO_WRITE_ON, _GAP = 5.6, 0.6
_HEADING = 7.2
_CHECK_ROW = 4.2
# Letters of the same width, for what is not measured as text.
_BOX, _BLANK = "\ue000.", "\ue000" * 5
_ANY_BLANK = re.compile(r'<input class="blank"[^>]*>|<span class="blank">')
_NAMES_IN_A_PARAGRAPH = 20

Entry = Mapping[str, Any]
"""It has a `full` paragraph, or a `brief` name, or both. One with both is printed in either way."""
Part = Mapping[str, Any]
"""A `heading` and its `entries`. The lower its `rank`, the sooner its texts get room.

`again` heads a column in which it goes on.
"""


class Block(NamedTuple):
    """`again` is the heading that it needs if it comes first in a column."""

    html: str
    height: float
    again: str = ""


class Fitted(NamedTuple):
    """For each part, `on_cards` has the entries whose text is left out.

    Where there is room, each part is whole in one column, and the type `is_large`.
    """

    columns: list[Block]
    is_large: bool
    on_cards: list[list[Entry]]


def fitted(parts: Sequence[Part], count: int, width: float, height: float, on_cards: str) -> Fitted:
    """Short texts get room before long ones. If the names alone are too many, the longest lists are cut.

    `on_cards` are the words before the names whose texts are elsewhere.
    """
    longest = max((len(part["entries"]) for part in parts), default=0)
    waiting = sorted(
        (part["rank"], len(each["text"]), nth, place)
        for nth, part in enumerate(parts)
        for place, each in enumerate(part["entries"])
        if each["full"] and each["brief"]
    )
    measure = cache(lambda html, is_large: text_height(html, width, is_large))

    def brief(nth: int, texts: int) -> set[int]:
        return {place for *_, at, place in waiting[texts:] if at == nth}

    def by_part(texts: int, longest: int, is_large: bool = False) -> list[list[Block]]:
        return [
            list(_blocks(part, brief(nth, texts), longest, on_cards, lambda it: measure(it, is_large)))
            for nth, part in enumerate(parts)
        ]

    def flowing(texts: int, longest: int) -> list[Block]:
        return list(chain.from_iterable(by_part(texts, longest)))

    for is_large in (True, False):
        whole = list(map(_joined, by_part(len(waiting), longest, is_large)))
        if _fit(whole, count, height):
            return Fitted(_balanced(whole, count, height), is_large, [[] for _ in parts])
    longest = _most(longest, lambda it: _fit(flowing(0, it), count, height))
    texts = _most(len(waiting), lambda it: _fit(flowing(it, longest), count, height))
    left_out = [
        [each for place, each in enumerate(part["entries"]) if place >= longest or place in brief(nth, texts)]
        for nth, part in enumerate(parts)
    ]
    return Fitted(_balanced(flowing(texts, longest), count, height), False, left_out)


def text_height(html: str, width: float, is_large: bool = False) -> float:
    """Of one entry on a compact sheet, with the gap after it. A weapon's has a large line first."""
    first, _, rest = str(html).partition("</p>")
    if 'class="weapon"' in first:
        below = text_height(rest, width, is_large) if rest.strip() else 0
        return paragraph_lines(first, width, _WEAPON[0]) * _WEAPON[1] + below
    if 'class="check-row"' in html:
        return _CHECK_ROW
    size, line = _LARGE if is_large else _SMALL
    text, blanks = _ANY_BLANK.subn(_BLANK + "<span>", ANY_BOX.sub(_BOX, str(html)))
    return paragraph_lines(text, width, size) * (_LINE_TO_WRITE_ON if blanks else line) + _GAP


def _joined(blocks: Sequence[Block]) -> Block:
    html, again = Markup("".join(each.html for each in blocks)), blocks[0].again if blocks else ""
    return Block(html, sum(each.height for each in blocks), again)


def _fit(blocks: Sequence[Block], count: int, room: float) -> bool:
    columns = _filled(blocks, room)
    return len(columns) <= count and all(sum(each.height for each in it) <= room for it in columns)


def _balanced(blocks: Sequence[Block], count: int, room: float) -> list[Block]:
    """The columns at their shortest."""
    spare = _most(int(room), lambda it: _fit(blocks, count, room - it))
    columns = list(map(_joined, _filled(blocks, room - spare)))
    return columns + [_joined([])] * (count - len(columns))


def _most(high: int, holds: Callable[[int], bool]) -> int:
    """The highest number for which it holds, or else 0."""
    return high if holds(high) else bisect_left(range(1, high + 1), True, key=lambda it: not holds(it))


def _blocks(
    part: Part, brief: set[int], longest: int, on_cards: str, measure: Callable[[str], float]
) -> Iterator[Block]:
    """The heading stays with its first paragraph."""
    shown = list(enumerate(part["entries"][:longest]))
    more = len(part["entries"]) - len(shown)
    elsewhere = [each["brief"] for place, each in shown if place in brief] + [f"+{more}"] * bool(more)
    paragraphs = [
        *(each["full"] for place, each in shown if each["full"] and place not in brief),
        *_run_in([each["brief"] for _, each in shown if not each["full"]], ""),
        *_run_in(elsewhere, Markup("<i>{}</i> ").format(on_cards)),
    ]
    heading = str(part["heading"])
    for paragraph in paragraphs:
        above = _HEADING if "<h2" in heading else measure(heading) if heading else 0
        again = "" if "<h2" in heading else str(part.get("again", ""))
        yield Block(heading + str(paragraph), above + measure(paragraph), again)
        heading = ""


def _run_in(names: Sequence[str], lead: str) -> Iterator[str]:
    """A column cannot break inside a paragraph, so a long list is several, each with the `lead`."""
    for start in range(0, len(names), _NAMES_IN_A_PARAGRAPH):
        some = "\u00a0· ".join(names[start : start + _NAMES_IN_A_PARAGRAPH])
        yield f"<p>{lead}{some}</p>"


def _filled(blocks: Sequence[Block], room: float) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if used + block.height > room and used:
            used = _HEADING if block.again else 0
            columns.append([Block(block.again, used)])
        columns[-1].append(block)
        used += block.height
    return columns
