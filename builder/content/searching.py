"""Finding entries by their words."""

from collections.abc import Iterable
from typing import TypeVar

from builder.base.names import slug
from builder.content.fields import spellings
from builder.content.model import Entry

E = TypeVar("E", bound=Entry)


def matching(typed: str, entries: Iterable[E]) -> list[E]:
    """Those that have every word, in any language. The ones that have them in their name come first."""
    words = slug(typed[:200]).split("-")

    def has_all(*texts: str) -> bool:
        searched = " ".join(slug(each) for text in texts for each in spellings(text))
        return all(word in searched for word in words)

    found = [each for each in entries if has_all(each.id, each.name, each.text)]
    return sorted(found, key=lambda each: not has_all(each.id, each.name))
