"""Readers for the plain kinds of answer."""

import unicodedata
from collections.abc import Callable, Collection
from typing import TypeVar, cast

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain, whole_number
from builder.content.library import Reason
from builder.content.model import Entry, find
from builder.content.yamlfile import KeyPath

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_FLAGS = {
    "1": True,
    "0": False,
    "true": True,
    "yes": True,
    "on": True,
    "ja": True,
    "false": False,
    "no": False,
    "off": False,
    "nej": False,
}


class BadPartError(InputError):
    """A fault in one key or row of an answer, so that the message can give that line."""

    def __init__(self, key: str | int, message: str) -> None:
        super().__init__(message)
        self.within: KeyPath = (key,)


class BarredError(InputError):
    """An answer that a rule bars. The `reason` can also be told in the language in use."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.english)
        self.reason = reason


def read_option(name: str, read: Callable[[object], T], raw: object) -> T:
    """A fault in it has the option's name as its address."""
    try:
        return read(raw)
    except InputError as error:
        raise InputError(Problem(str(error), address=name)) from None


def whole(low: int, high: int) -> Callable[[object], int]:
    return lambda raw: whole_number(raw, low, high)


def id_in(what: str, entries: Collection[Entry]) -> Callable[[object], str]:
    """Reads an entry's id, alias or name, and gives its id."""
    return lambda raw: find(what, plain(raw), entries).id


def own_text(raw: object) -> str:
    """The user's own words for a thing on a page."""
    if not 0 < len(text := plain(raw)) <= limits.OWN_LETTERS:
        raise InputError(f"The text must have from 1 to {limits.OWN_LETTERS:,} characters.")
    return text


def own_words(raw: object) -> str | dict[str, str]:
    """The same, or one text for each language."""
    if isinstance(raw, dict) and raw and all(len(key) == 2 and key.islower() for key in map(str, raw)):
        return {key: own_text(each) for key, each in raw.items()}
    return own_text(raw)


def flag(raw: object) -> bool:
    if str(raw).lower() not in _FLAGS:
        raise InputError(f"Expected true or false, not {shown(raw)}.")
    return _FLAGS[str(raw).lower()]


def word(what: str, *words: Word) -> Callable[[object], Word]:
    def read(raw: object) -> Word:
        if (found := next((each for each in words if each == slug(plain(raw))), None)) is None:
            raise InputError(unknown(what, raw, words))
        return found

    return read


def several(read: Callable[[object], T]) -> Callable[[object], list[T]]:
    """A list, or one value that stands for a list of one."""

    def read_all(raw: object) -> list[T]:
        values = []
        for index, each in enumerate(raw if isinstance(raw, list | tuple) else [raw]):
            try:
                values += [] if each is None else [read(each)]
            except InputError as error:
                raise BadPartError(index, str(error)) from None
        return values

    return read_all


def mapping(raw: object, *keys: str) -> dict[str, object]:
    """Keys with values. With `keys`, no others are allowed."""
    if not isinstance(raw, dict):
        raise InputError(f"Expected keys with values, not {shown(raw)}.")
    for key in raw:
        if keys and key not in keys:
            raise BadPartError(key, unknown("key", key, keys))
    return raw


def as_typed(value: T) -> T:
    """Text with its letters mended, where a non-UTF-8 locale or a Mac took them apart."""
    if isinstance(value, list | tuple):
        return cast(T, list(map(as_typed, value)))
    return cast(T, _mended(value)) if isinstance(value, str) and not value.isascii() else value


def _mended(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        typed = text.encode(errors="surrogateescape")
        try:
            text = typed.decode()
        except UnicodeDecodeError:
            text = typed.decode("cp1252", "replace")
    return unicodedata.normalize("NFC", text)
