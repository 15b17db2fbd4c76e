"""The save file: a seed and every answer, as YAML that a person can edit."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from builder.base import limits
from builder.base.errors import FOR_THE_PLAYERS, Cure, InputError, NoSaveError, Problem, raise_all
from builder.base.names import slug, unknown
from builder.content.fields import plain, whole_number
from builder.content.yamlfile import Document, KeyPath, parse_document
from builder.content.yamlwriter import write_yaml
from builder.engine.answers import COMMAND_LINE, Answers, Origin
from builder.engine.kinds import PLAYERS
from builder.engine.links import LINK
from builder.engine.reading import mapping, several, whole
from builder.engine.seen import Seen

T = TypeVar("T")

FORMAT_VERSION = 1
BOOKLET = "prep"

_HEADING = "# Saga Builder save file. Edit any answer; one that you delete is rolled from the seed.\n"
_KEYS = (
    "format_version",
    "game",
    "kind",
    "seed",
    "title",
    "packs",
    "layout",
    "tables",
    "party",
    "items",
    "sections",
    "seen",
    "history",
)
_LARGEST_NUMBER = 10**9
_BOOKKEEPING = ("number", "kind", "rerolls", "set-aside", "rolled")
# A list would take a line for each of hundreds.
_SEEN_APART = " | "
_VERSION = re.compile("[0-9a-f]{4}-[0-9]{1,15}-[0-9a-f]{8}")
_MOST_VERSIONS = 10
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")


@dataclass(frozen=True, eq=False)
class Save:
    """A seed and the answers so far: all that a result is made from. Two are equal if their text is.

    A booklet has `sections`, each a save of its own. `tables` embeds tables from loose files. `seen`
    is what its campaign had seen, for the sake of later rerolls. Only a link has a `history`: the names
    of this version of the hero, and of those that it grew from.
    """

    game: str | None
    kind: str
    seed: str
    items: tuple[Answers, ...] = ()
    party: tuple[Answers, ...] = ()
    packs: tuple[str, ...] = ()
    layout: tuple[str, ...] = ()
    title: str = ""
    tables: Mapping[str, object] = field(default_factory=dict)
    sections: tuple["Save", ...] = ()
    origin: Origin = field(default=COMMAND_LINE, repr=False)
    seen: Seen = field(default_factory=Seen)
    history: tuple[str, ...] = ()

    @staticmethod
    def loads(data: str | bytes, name: str = "save") -> "Save":
        """From a save file's text or bytes. `name` is what problems call it."""
        return read_save(parse_document(data, name))

    def dumps(self) -> str:
        """The text of its save file."""
        return _HEADING + write_yaml({"format_version": FORMAT_VERSION, "game": self.game} | _written(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Save) and self.dumps() == other.dumps()

    def __hash__(self) -> int:
        return hash((self.game, self.kind, self.seed))

    @property
    def warnings(self) -> list[Problem]:
        """What was written in its files, and was passed over or moved when they were opened."""
        items = (*self.items, *self.party)
        documents = dict.fromkeys([self.origin.document, *(each.origin.document for each in items)])
        found = [warning for each in filter(None, documents) for warning in each.warnings]
        found += [warning for each in items for warning in each.warnings]
        found += [warning for each in self.sections for warning in each.warnings]
        return list(dict.fromkeys(found))

    def stored(self) -> Iterator[Answers]:
        """The items and members that were made before, unlike a command's or a plan's options."""
        for part in (self, *self.sections):
            for item in (*part.items, *part.party):
                document = item.origin.document
                if item.rolled or (document and "kind" in document.data):
                    yield item

    def is_handout_of(self, other: "Save") -> bool:
        """Whether this is the players' version of it. Only a copy has the same seed."""
        mine, its = ((each.kind, each.seed, len(each.items)) for each in (self, other))
        return mine == its and PLAYERS in self.layout and PLAYERS not in other.layout

    def with_warnings(self, *reasons: str) -> "Save":
        """Every item has them, so that they go along with any that is picked."""
        return replace(
            self,
            items=tuple(each.with_warnings(*reasons) for each in self.items),
            party=tuple(each.with_warnings(*reasons) for each in self.party),
            sections=tuple(each.with_warnings(*reasons) for each in self.sections),
        )

    def problem(self, reason: str) -> Problem:
        """A fault in the save as a whole."""
        return Problem(reason, self.origin.document.file if self.origin.document else None)


def _written(save: Save) -> dict[str, object]:
    parts = {
        "kind": save.kind,
        "seed": save.seed,
        "title": save.title,
        "packs": save.packs,
        "layout": save.layout,
        "items": [_written_item(item, place) for place, item in enumerate(save.items, 1)],
        "sections": [_written(section) for section in save.sections],
        "party": [_written_item(item, place) for place, item in enumerate(save.party, 1)],
        "tables": dict(save.tables),
        "seen": {deck: _SEEN_APART.join(keys) for deck, keys in save.seen.decks.items()},
        "history": " ".join(save.history),
    }
    return {key: value for key, value in parts.items() if value}


def _written_item(item: Answers, place: int) -> dict[str, object]:
    bookkeeping = {
        "kind": item.kind,
        "number": item.number if item.number != place else None,
        "rerolls": {f"/{path}": count for path, count in item.rerolls.items()},
        "set-aside": {path: _unquoted(value) for path, value in item.set_aside.items()},
        "rolled": " ".join(sorted(item.rolled)),
    }
    values = {key: _unquoted(value) for key, value in item.values.items()}
    return values | {key: value for key, value in bookkeeping.items() if value}


def _unquoted(value: object) -> object:
    """Every scalar is read as text, and a number should not gain quotes by being read and written."""
    if isinstance(value, dict):
        return {_unquoted(key): _unquoted(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_unquoted, value))
    if isinstance(value, str) and _WHOLE.fullmatch(value):
        return int(value)
    return value == "true" if value in ("true", "false") else value


def read_save(document: Document) -> Save:
    if not isinstance(document.data, dict) or not {"kind", "format_version"} & document.data.keys():
        reason = "This is not a save file: it has no format_version."
        raise InputError(Problem(reason, document.file, cure=Cure("make-save")))
    if PLAYERS in document.data and "seed" not in document.data:
        raise NoSaveError(Problem(FOR_THE_PLAYERS, document.file))
    reader = _Reader(document)
    version = reader.read(("format_version",), whole(1, _LARGEST_NUMBER), FORMAT_VERSION)
    if version > FORMAT_VERSION:
        message = f"The file has format version {version}, and this release reads up to {FORMAT_VERSION}."
        raise InputError(document.problem(("format_version",), f"{message} Upgrade Saga Builder."))
    save = reader.save((), reader.read(("game",), _word, None))
    raise_all(reader.problems)
    return save


def _word(raw: object) -> str:
    return slug(plain(raw))


def _seed(raw: object) -> str:
    """Spaces around a seed are a part of it."""
    return raw if isinstance(raw, str) else plain(raw)


def _seen(raw: object) -> Seen:
    return Seen({deck: tuple(plain(keys).split(_SEEN_APART)) for deck, keys in mapping(raw).items()})


def _history(raw: object) -> tuple[str, ...]:
    names = tuple(plain(raw).split())
    if len(names) > _MOST_VERSIONS or not all(map(_VERSION.fullmatch, names)):
        raise InputError("The history is damaged.")
    return names


def _rows(most: int) -> Callable[[object], range]:
    def read(raw: object) -> range:
        if not isinstance(raw, list):
            raise InputError("Expected a list, with a - before each entry.")
        return range(limits.within("The number of entries", len(raw), 0, most))

    return read


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.problems: list[Problem] = []

    def read(self, path: KeyPath, read: Callable[[object], T], default: T) -> T:
        raw = self.document.data
        for step in path:
            if isinstance(raw, dict):
                raw = raw.get(step)
            elif isinstance(step, int):
                raw = raw[step]
            else:
                return default
        try:
            return default if raw is None else read(raw)
        except InputError as error:
            address = path[-1] if isinstance(path[-1], str) else ""
            self.problems.append(replace(self.document.problem(path, str(error)), address=address))
            return default

    def keys(self, at: KeyPath) -> dict[str, object]:
        return self.read(at, mapping, {})

    def save(self, at: KeyPath, game: str | None) -> Save:
        for key in self.keys(at):
            if key not in _KEYS:
                self.problems.append(self.document.problem((*at, key), unknown("key", key, _KEYS)))
        sections = self.read((*at, "sections"), _rows(limits.COUNT), range(0))
        save = Save(
            game=game,
            kind=self.read((*at, "kind"), _word, ""),
            seed=self.read((*at, "seed"), _seed, ""),
            items=self.items((*at, "items"), limits.COUNT),
            party=self.items((*at, "party"), limits.PARTY),
            packs=tuple(self.read((*at, "packs"), several(_word), [])),
            layout=tuple(self.read((*at, "layout"), several(_word), [])),
            title=self.read((*at, "title"), plain, ""),
            tables=self.keys((*at, "tables")),
            sections=tuple(self.save((*at, "sections", index), game) for index in sections),
            origin=Origin(self.document, at),
            seen=self.read((*at, "seen"), _seen, Seen()),
            history=self.read((*at, "history"), _history, ()) if self.document.file == LINK else (),
        )
        for key, value in (("kind", save.kind), ("seed", save.seed), ("items", save.items or save.sections)):
            if not value:
                self.problems.append(self.document.problem(at, f"{key!r} is missing or empty."))
        return save

    def items(self, at: KeyPath, most: int) -> tuple[Answers, ...]:
        return tuple(self.item((*at, index), index + 1) for index in self.read(at, _rows(most), range(0)))

    def item(self, at: KeyPath, place: int) -> Answers:
        def counts(raw: object) -> dict[str, int]:
            return {
                path.strip("/"): whole_number(count, 0, _LARGEST_NUMBER)
                for path, count in mapping(raw).items()
            }

        values = self.keys(at)
        return Answers(
            number=self.read((*at, "number"), whole(1, _LARGEST_NUMBER), place),
            values={key: value for key, value in values.items() if key not in _BOOKKEEPING},
            rolled=frozenset(self.read((*at, "rolled"), plain, "").lower().split()),
            rerolls=self.read((*at, "rerolls"), counts, {}),
            kind=self.read((*at, "kind"), _word, ""),
            set_aside=self.keys((*at, "set-aside")),
            origin=Origin(self.document, at),
        )
