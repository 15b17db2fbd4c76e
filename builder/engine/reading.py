"""Readers for the plain kinds of answer."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from builder.base.errors import InputError
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain, whole_number
from builder.content.model import Entry, find
from builder.content.yamlfile import KeyPath

T = TypeVar("T")

_FLAGS = {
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


def whole(low: int, high: int) -> Callable[[Any], int]:
    return lambda raw: whole_number(raw, low, high)


def id_in(what: str, entries: Collection[Entry]) -> Callable[[Any], str]:
    """Reads an entry's id, alias or name, and gives its id."""
    return lambda raw: find(what, plain(raw), entries).id


def flag(raw: Any) -> bool:
    if str(raw).lower() not in _FLAGS:
        raise InputError(f"Expected true or false, not {shown(raw)}.")
    return _FLAGS[str(raw).lower()]


def word(what: str, *words: str) -> Callable[[Any], str]:
    def read(raw: Any) -> str:
        if slug(plain(raw)) not in words:
            raise InputError(unknown(what, raw, words))
        return slug(plain(raw))

    return read


def several(read: Callable[[Any], T]) -> Callable[[Any], list[T]]:
    """A list, or one value that stands for a list of one."""

    def read_all(raw: Any) -> list[T]:
        values = []
        for index, each in enumerate(raw if isinstance(raw, list | tuple) else [raw]):
            try:
                values += [] if each is None else [read(each)]
            except InputError as error:
                raise BadPartError(index, str(error)) from None
        return values

    return read_all


def mapping(raw: Any, *keys: str) -> dict[str, Any]:
    """Keys with values. With `keys`, no others are allowed."""
    if not isinstance(raw, dict):
        raise InputError(f"Expected keys with values, not {shown(raw)}.")
    for key in raw:
        if keys and key not in keys:
            raise BadPartError(key, unknown("key", key, keys))
    return raw
