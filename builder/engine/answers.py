"""One item's answers, which are all that a save file keeps of it."""

from base64 import b32encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from builder.base.errors import Problem
from builder.content.yamlfile import Document, KeyPath


@dataclass(frozen=True)
class Origin:
    """Where answers were typed: under `base` in a file, or else as a command's options.

    `options` gives the option's name for each answer that came from one.
    """

    document: Document | None = None
    base: KeyPath = ()
    options: Mapping[str, str] = field(default_factory=dict)

    def problem(self, path: str, message: str, within: KeyPath = ()) -> Problem:
        name = self.options.get(path, path)
        if self.document is None:
            return Problem(f"{name.replace('_', '-')}: {message}" if name else message)
        keys = tuple(name.split("/")) if name else ()
        return self.document.problem((*self.base, *keys, *within), f"{name}: {message}" if name else message)


COMMAND_LINE = Origin()


@dataclass(frozen=True)
class Answers:
    """`values` is nested by the parts of each address.

    `rolled` holds a fingerprint of each answer that the dice gave, so any other, an edit too, is known to
    be the user's own. `rerolls` counts how often each address was rerolled. `kind` is set in a party.
    """

    number: int
    values: Mapping[str, Any] = field(default_factory=dict)
    rolled: frozenset[str] = frozenset()
    rerolls: Mapping[str, int] = field(default_factory=dict)
    kind: str = ""
    origin: Origin = COMMAND_LINE

    def at(self, path: str) -> Any:
        value: Any = self.values
        for key in path.split("/"):
            if not isinstance(value, dict):
                return None
            value = value.get(key)
        return value

    def was_rolled(self, path: str, value: Any) -> bool:
        return bool(self.rolled) and fingerprint(path, value) in self.rolled


def fingerprint(path: str, value: Any) -> str:
    digest = blake2b(f"{path}={_as_typed(value)}".encode(errors="replace"), digest_size=5).digest()
    return b32encode(digest)[:5].decode().lower()


def _as_typed(value: Any) -> str:
    """The same for a value and for that value read back from YAML, where every scalar is text."""
    if isinstance(value, dict):
        return ",".join(sorted(f"{key}:{_as_typed(inner)}" for key, inner in value.items()))
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_as_typed, value))}]"
    return str(value).lower()


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in flat.items():
        *parents, last = path.split("/")
        branch = tree
        for key in parents:
            branch = branch.setdefault(key, {})
        branch[last] = value
    return tree


def overlaid(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    both = {key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)}
    return {**under, **over, **{key: overlaid(under[key], over[key]) for key in both}}


def is_under(path: str, prefix: str) -> bool:
    return not prefix or path == prefix or path.startswith(prefix + "/")


def prefixes(path: str) -> Iterator[str]:
    """`a/b/c` gives `a`, `a/b` and `a/b/c`."""
    keys = path.split("/")
    return ("/".join(keys[:size]) for size in range(1, len(keys) + 1))
