"""Paragraphs measured in the bundled fonts, and cut into what a card can hold."""

import re
from collections.abc import Callable, Iterator
from functools import reduce
from html import unescape
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup, escape

_PARAGRAPH = re.compile(r"(<p\b.*?</p>)", re.DOTALL)
# A word is cut into short pieces too, so that one longer than a line can be broken.
_PIECE = re.compile(r"<!--.*?-->|<[^>]*>|[ \t\r\n]+|&#?\w+;|[^<& \t\r\n]{1,4}|.", re.DOTALL)
_TAG = re.compile(r"<(/?)(\w+)")
_SENTENCE_END = re.compile(r"[.!?](?:</\w+>)*\s+(?=(?:<\w+>)*[A-ZÆØÅÄÖ])")
_VOID = frozenset({"br", "img", "input", "wbr"})
MM_IN_A_POINT = 25.4 / 72
# Kerning and lining figures make a line a little wider or narrower than its letters.
_MARGIN = 1.02
_GAP = 0.2
"""Between paragraphs, in lines."""
_FEWEST_LINES = 2
_KEPT_WHOLE = 4

Measure = Callable[[str, str], float]
"""The width of a text in a face, such as Bold."""


class _Line(NamedTuple):
    """Where it begins in its paragraph, and the tags that are open there."""

    start: int
    tags: tuple[str, ...]


def portions(paragraphs: str, width: float, first: float, later: float, size: float = 0) -> list[Markup]:
    """Splits <p> elements over cards of so many lines.

    `width` is in millimetres for text of `size` points, and without a size it is in letters.
    """
    measure = _measure(size, "AlegreyaSans-{}") if size else lambda text, _: len(text)
    cards, room = [""], float(first)
    for paragraph in _paragraphs(paragraphs):
        lines = _lines(paragraph, width, measure)
        while len(lines) > room:
            fitting = min(int(room), len(lines) - _FEWEST_LINES)
            if not cards[-1] or (len(lines) > _KEPT_WHOLE and fitting >= _FEWEST_LINES):
                if len(lines) == 1:
                    break
                cut = _cut(paragraph, lines[: max(fitting, 1) + 1])
                cards[-1] += _part(paragraph, lines[0], cut)
                if cut in lines:
                    lines = lines[lines.index(cut) :]
                else:
                    paragraph = _part(paragraph, cut, _Line(len(paragraph), ()))
                    lines = _lines(paragraph, width, measure)
            cards.append("")
            room = later
        cards[-1] += _part(paragraph, lines[0], _Line(len(paragraph), ()))
        room -= len(lines) + _GAP
    return [Markup(card) for card in cards]


def paragraph_lines(html: str, width: float, size: float) -> int:
    """Of body text, over so many millimetres."""
    return len(_lines(html, width, _measure(size, "AlegreyaSans-{}")))


def lines_taken(text: str, width: float, size: float, font: str) -> int:
    """By a heading in one of the bundled fonts, over so many millimetres."""
    return len(_lines(str(escape(text)), width, _measure(size, font)))


def shortened(text: str, width: float, size: float, font: str) -> str:
    from builder.render.maps.lettering import Face

    return Face(font, size * MM_IN_A_POINT * _MARGIN).cut(text, width)


def _measure(size: float, font: str) -> Measure:
    from builder.render.maps.lettering import Face

    return lambda text, face: Face(font.format(face), size * MM_IN_A_POINT * _MARGIN).width(text)


def _paragraphs(html: str) -> Iterator[str]:
    for nth, part in enumerate(_PARAGRAPH.split(str(html))):
        if nth % 2:
            yield part
        elif Markup(part).striptags():
            yield f"<p>{part}</p>"


def _lines(html: str, width: float, measure: Measure) -> list[_Line]:
    lines, tags = [_Line(0, ())], tuple[str, ...]()
    word: _Line | None = None
    used = in_word = 0.0
    for found in _PIECE.finditer(html):
        piece, here = found[0], _Line(found.start(), tags)
        if piece.startswith("<"):
            tags = _after(piece, tags)
            if piece.startswith("<br"):
                lines.append(_Line(found.end(), tags))
                word, used = None, 0
        elif piece[0] in " \t\r\n":
            used += measure(" ", "Regular") if word else 0
            word = None
        else:
            if word is None:
                word, in_word = here, 0
            needed = measure(unescape(piece), _face(tags))
            if used + needed > width and used > in_word:
                lines.append(word)
                used = in_word
            if used + needed > width and used:
                lines.append(word := here)
                used = in_word = 0
            used, in_word = used + needed, in_word + needed
    return lines


def _cut(html: str, lines: list[_Line]) -> _Line:
    """After the last sentence that ends before the last of these lines, or else where that line begins."""
    ends = (found.end() for found in _SENTENCE_END.finditer(html, lines[0].start))
    end = max(takewhile(lambda it: it <= lines[-1].start, ends), default=0)
    if not end:
        return lines[-1]
    pieces = _PIECE.findall(html, lines[0].start, end)
    return _Line(end, reduce(lambda tags, piece: _after(piece, tags), pieces, lines[0].tags))


def _name(tag: str) -> str:
    return found[2] if (found := _TAG.match(tag)) else ""


def _after(tag: str, tags: tuple[str, ...]) -> tuple[str, ...]:
    if not _name(tag) or _name(tag) in _VOID or tag.endswith("/>"):
        return tags
    return tags[:-1] if tag.startswith("</") else (*tags, tag)


def _face(tags: tuple[str, ...]) -> str:
    names = set(map(_name, tags))
    return "Bold" if names & {"b", "strong"} else "Italic" if names & {"i", "em"} else "Regular"


def _part(html: str, start: _Line, end: _Line) -> str:
    """What is open at a cut is closed there, and opened again after it."""
    text = html[start.start : end.start].rstrip().removesuffix("<br>")
    return "".join([*start.tags, text, *(f"</{_name(tag)}>" for tag in reversed(end.tags))])
