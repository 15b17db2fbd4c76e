"""Errors and warnings in the reader's language.

They are written in English where they arise, and are matched against `tables/messages` when they are shown.
The README there says how an entry is written.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from builder.base.bundled import bundled_texts

SENTENCES = "sentences"
BLANK = r"\{(\w+)(?::(\w+))?\}"

# "1,000" would be read as a decimal.
_THOUSANDS = {"da": ".", "sv": "\u00a0"}
_QUOTED = r"""(?<![\w\\])(?:'(?>(?:[^'\\]|\\.)*)'|"(?>(?:[^"\\]|\\.)*)")(?!\w)"""
_SHAPES = {"quoted": _QUOTED, "number": r"-?\d++(?>(?:,\d{3})*)"}
# No message of ours comes near these. What lies beyond them stays English, so that any input is quick.
_LONGEST_LINE = 10_000
_MOST_PIECES = 24
_DEEPEST = 8


class Entry(NamedTuple):
    """`clue` is its longest run of fixed English, which a text must hold to be worth a match."""

    texts: dict[str, str]
    clue: str


def in_language(message: str, language: str) -> str:
    """The message in Danish ("da") or Swedish ("sv"). What the catalogue lacks is left as it is."""
    if language not in _THOUSANDS:
        return message
    entries = _likely(catalogue()[SENTENCES], message)
    return "\n".join(_line(line, _likely(entries, line), language, 0) for line in message.split("\n"))


@cache
def catalogue() -> dict[str, list[Entry]]:
    """By group. Those with the most fixed text come first, so that a special case wins over a general one."""
    groups: dict[str, list[dict[str, str]]] = {}
    for file in bundled_texts("messages"):
        for group, listed in file.items():
            groups.setdefault(group, []).extend(listed)
    # A reason is written to follow a colon, and gets a capital when it stands alone.
    groups[SENTENCES] += [
        {language: text[0].upper() + text[1:] for language, text in texts.items()}
        for texts in groups[SENTENCES]
        if texts["en"][0].islower()
    ]
    return {
        group: [
            Entry(texts, max(_fixed(texts), key=len))
            for texts in sorted(listed, key=lambda texts: -sum(map(len, _fixed(texts))))
        ]
        for group, listed in groups.items()
    }


def _fixed(texts: dict[str, str]) -> list[str]:
    return re.split(BLANK, texts["en"])[::3]


def _likely(entries: Iterable[Entry], text: str) -> list[Entry]:
    return [each for each in entries if each.clue in text]


def _line(line: str, entries: list[Entry], language: str, depth: int) -> str:
    if not entries or len(line) > _LONGEST_LINE:
        return line
    pieces = []
    for _ in range(_MOST_PIECES):
        if not (text := line.lstrip()):
            break
        translation, end = _first_piece(text, _likely(entries, text), language, depth)
        pieces += [line[: -len(text)], translation]
        line = text[end:]
    return "".join(pieces) + line


def _first_piece(text: str, entries: list[Entry], language: str, depth: int) -> tuple[str, int]:
    """The translation of what the text starts with, and how much of the text that is."""
    # A blank takes in a full stop only as a last resort, as for the name "Dr. Holm".
    for stops in (r"[.?]\s", "$"):
        for entry in entries:
            if found := _pattern(entry.texts["en"], stops, r"(?!\S)").match(text):
                return _filled(entry, found, language, depth), found.end()
    # A file's name, an address, or a sentence that is not in the catalogue.
    other = re.match(rf"(?>{_QUOTED}|.)+?(?<=[.?:])(?=\s)", text)
    return (other[0], other.end()) if other else (text, len(text))


def _phrase(text: str, group: str, language: str, depth: int) -> str:
    if depth > _DEEPEST:
        return text
    if group == SENTENCES:
        # Inside another, a sentence has lost its full stop.
        return _line(f"{text}.", catalogue()[group], language, depth).removesuffix(".")
    for entry in _likely(catalogue()[group], text):
        if found := _pattern(entry.texts["en"], "$", "$").match(text):
            return _filled(entry, found, language, depth)
    return text


def _filled(entry: Entry, found: re.Match[str], language: str, depth: int) -> str:
    values = found.groupdict()
    for name, kind in re.findall(BLANK, entry.texts["en"]):
        if kind == "number":
            values[name] = values[name].replace(",", _THOUSANDS[language])
        elif kind and kind not in _SHAPES:
            values[name] = _phrase(values[name], kind, language, depth + 1)
    return re.sub(BLANK, lambda blank: values[blank[1]], entry.texts[language])


@cache
def _pattern(english: str, stops: str, ending: str) -> re.Pattern[str]:
    """Each blank ends where the text after it first fits, and is never tried again: a match is one pass."""
    parts = re.split(BLANK, english)
    pattern = "(?>" + re.escape(parts[0])
    for at in range(1, len(parts), 3):
        name, kind, after = parts[at : at + 3]
        if kind in _SHAPES:
            pattern += f"(?P<{name}>{_SHAPES[kind]})"
        else:
            # One that comes first must not swallow the address or the sentence before it.
            stop = r"[.?:]\s" if at == 1 and not parts[0] and ending != "$" else stops
            pattern += f")(?>(?P<{name}>(?>{_QUOTED}|(?!{stop}).)+?)"
        pattern += re.escape(after)
    return re.compile(f"{pattern}{ending})")
