"""Page numbers. A template writes an empty `<a class="page" href="#id" data-word="p.">`, for us to fill."""

import re
from collections.abc import Callable, Mapping
from itertools import count

_LINK = re.compile(r'<a class="page\b[^>]*?href="#([^"]*)"[^>]*></a>')
_NUMBERED = re.compile(r'(<a id="(link-\d+)" class="page\b[^>]*?href="#([^"]*)"[^>]*>)[^<]*</a>')
_WORDS = re.compile(r'data-(word|end)="([^"]*)"')
_WIDEST = "00"

Pages = Mapping[str, int]
"""The page of each id."""


def has_links(html: str) -> bool:
    return bool(_LINK.search(html))


def with_room_for_numbers(html: str) -> str:
    """Each link gets an id, since what it says depends on its own page too."""
    numbers = count(1)
    named = _LINK.sub(lambda link: f'<a id="link-{next(numbers)}"{link[0][2:]}', html)
    return _filled(named, lambda _: _WIDEST)


def with_numbers(html: str, pages: Pages) -> str:
    """A link to its own page says nothing, unless it has `data-always`."""

    def number_of(link: re.Match[str]) -> str:
        here, there = None if "data-always" in link[1] else pages.get(link[2]), pages.get(link[3])
        # An id that is in no scope may stand on many pages.
        return "" if there in (None, here) or link[3].startswith("~") else str(there)

    return _filled(html, number_of)


def _filled(html: str, number_of: Callable[[re.Match[str]], str]) -> str:
    def fill(link: re.Match[str]) -> str:
        words, number = dict(_WORDS.findall(link[1])), number_of(link)
        before = f"{words['word']}&nbsp;" if "word" in words else ""
        return f"{link[1]}{number and before + number + words.get('end', '')}</a>"

    return _NUMBERED.sub(fill, html)
