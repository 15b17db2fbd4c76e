"""One item's answers, which are all that a save file keeps of it."""

from base64 import b32encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from builder.base.errors import Cure, Problem
from builder.content.yamlfile import Document, KeyPath


@dataclass(frozen=True, eq=False)
class Origin:
    """Where answers were typed: under `base` in a file, or else as a command's options.

    `options` gives the option's name for each answer that came from one.
    """

    document: Document | None = None
    base: KeyPath = ()
    options: Mapping[str, str] = field(default_factory=dict)

    def problem(self, path: str, reason: str, within: KeyPath = (), cure: Cure | None = None) -> Problem:
        address = self.options.get(path, path)
        if self.document is None:
            return Problem(reason, address=address, cure=cure)
        keys = tuple(address.split("/")) if address else ()
        return Problem(
            reason, self.document.file, self.document.line((*self.base, *keys, *within)), address, cure
        )

    def placed(self, problem: Problem) -> Problem:
        """The problem, at the start of these answers unless it has a file of its own."""
        return problem if problem.file else self.problem(problem.address, problem.reason, cure=problem.cure)


COMMAND_LINE = Origin()


@dataclass(frozen=True)
class Answers:
    """`values` is nested by the parts of each address.

    `rolled` holds a fingerprint of each answer that the dice gave, so any other, an edit too, is known to
    be the user's own. `rerolls` counts how often each address was rerolled. `kind` is set in a party.
    `set_aside` holds, by address, the person's answers that do not fit just now. `redrawn` is
    never stored: it says why answers were rolled again when they were taken from their file. Nor are
    `warnings`, about what was written in that file and could not be taken as it stood.
    """

    number: int
    values: Mapping[str, object] = field(default_factory=dict)
    rolled: frozenset[str] = frozenset()
    rerolls: Mapping[str, int] = field(default_factory=dict)
    kind: str = ""
    set_aside: Mapping[str, object] = field(default_factory=dict)
    redrawn: Mapping[str, str] = field(default_factory=dict, compare=False)
    origin: Origin = field(default=COMMAND_LINE, compare=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    def with_warnings(self, *reasons: str) -> "Answers":
        file = self.origin.document.file if self.origin.document else None
        return replace(self, warnings=(*self.warnings, *(Problem(each, file) for each in reasons)))

    def at(self, path: str) -> object:
        value: object = self.values
        for key in path.split("/"):
            if not isinstance(value, dict):
                return None
            value = value.get(key)
        return value

    def has(self, path: str) -> bool:
        """Whether the key is there, if only to say that its question is open."""
        parent, _, key = path.rpartition("/")
        branch = self.at(parent) if parent else self.values
        return isinstance(branch, Mapping) and key in branch

    def under_keys(self, *keys: str) -> Iterator[str]:
        """The texts that stand under any of these keys, at any depth."""
        branches = [self.values]
        for branch in branches:
            branches += (each for each in branch.values() if isinstance(each, dict))
            yield from (each for key in keys if isinstance(each := branch.get(key), str))

    def was_rolled(self, path: str, value: object) -> bool:
        return bool(self.rolled) and fingerprint(path, value) in self.rolled

    def with_value(self, path: str, value: object, rolled: bool = False) -> "Answers":
        """With this answer in place of any other there. None withdraws it."""
        prints = self.rolled - {fingerprint(path, self.at(path)), fingerprint(path, value)}
        return replace(
            self,
            values=_with(self.values, path.split("/"), value),
            rolled=prints | {fingerprint(path, value)} if rolled else prints,
            set_aside={key: each for key, each in self.set_aside.items() if key != path},
        )


def _with(tree: object, keys: list[str], value: object) -> dict[str, object]:
    first, *rest = keys
    branch = dict(tree) if isinstance(tree, Mapping) else {}
    return {**branch, first: _with(branch.get(first), rest, value) if rest else value}


def fingerprint(path: str, value: object) -> str:
    digest = blake2b(f"{path}={as_text(value)}".encode(errors="replace"), digest_size=5).digest()
    return b32encode(digest)[:5].decode().lower()


def as_text(value: object) -> str:
    """The same for a value and for that value read back from YAML, where every scalar is text."""
    if isinstance(value, dict):
        return ",".join(sorted(f"{key}:{as_text(inner)}" for key, inner in value.items()))
    if isinstance(value, list | tuple):
        return f"[{','.join(map(as_text, value))}]"
    return str(value).lower()


def nested(flat: Mapping[str, object]) -> dict[str, object]:
    branches: dict[str, dict[str, object]] = {"": {}}

    def branch(path: str) -> dict[str, object]:
        if path not in branches:
            parent, _, key = path.rpartition("/")
            branch(parent)[key] = branches[path] = {}
        return branches[path]

    for path, value in flat.items():
        parent, _, key = path.rpartition("/")
        branch(parent)[key] = value
    return branches[""]


def is_under(path: str, prefix: str) -> bool:
    return not prefix or path == prefix or path.startswith(prefix + "/")


def prefixes(path: str) -> Iterator[str]:
    """`a/b/c` gives `a`, `a/b` and `a/b/c`."""
    keys = path.split("/")
    return ("/".join(keys[:size]) for size in range(1, len(keys) + 1))
