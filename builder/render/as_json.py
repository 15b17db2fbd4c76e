"""Results as JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Protocol

FORMAT_VERSION = 1

_TERMINAL_CODES = re.compile("[\x7f-\x9f]")


class _HasJson(Protocol):
    def to_json(self) -> object: ...


def _plain(value: Fraction | _HasJson) -> object:
    return f"{value.numerator}/{value.denominator}" if isinstance(value, Fraction) else value.to_json()


_COMPACT = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_plain, separators=(",", ":"))
_INDENTED = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_plain, indent=2)


def encode(value: object, indented: bool = False) -> str:
    text = (_INDENTED if indented else _COMPACT).encode(value)
    return _TERMINAL_CODES.sub(lambda code: f"\\u{ord(code[0]):04x}", text)


def envelope(game: str | None, kind: str, seed: str) -> dict[str, object]:
    return {"format_version": FORMAT_VERSION, "game": game, "kind": kind, "seed": seed}


def streamed(head: dict[str, object], batches: Iterable[str]) -> Iterator[str]:
    """The envelope around batches of encoded items. Nothing is given out before the first batch is ready."""
    opening = encode(head)[:-1] + ',"items":[\n'
    for batch in batches:
        yield opening + batch
        opening = ",\n"
    yield "\n]}\n"
