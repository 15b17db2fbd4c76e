"""A room's text with its key words in bold."""

import re

from markupsafe import Markup, escape


def with_bold(text: str, key_words: str) -> Markup:
    """Each where it first stands. One that a pack's own text lacks is passed over."""
    left = {each.strip() for each in key_words.split(",")} - {""}
    if not left:
        return escape(text)
    longest_first = "|".join(map(re.escape, sorted(left, key=len, reverse=True)))
    parts: list[str] = []
    for nth, part in enumerate(re.split(rf"(?<!\w)({longest_first})(?!\w)", text)):
        is_key = nth % 2 == 1 and part in left
        parts.append(Markup("<b>{}</b>").format(part) if is_key else part)
        left.discard(part)
    return Markup().join(parts)
