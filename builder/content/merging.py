"""Laying packs over one another. A pack that touches an earlier entry must say how."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from builder.base.errors import Problem
from builder.base.names import shown, slug, unknown
from builder.content.first_ids import was_first_shipped
from builder.content.model import FILLED_BY_LOADER, Fault
from builder.content.pack import SHIPPED_PACKS, Manifest
from builder.content.yamlfile import Document, KeyPath

VERBS = ("replace", "extend", "remove")
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
_WORDING = ("name", "aliases")
# Entries that were shipped first have been given these since.
_NEWER_LISTS = {("sites", "landscapes")}
_UNKNOWN = re.compile(r"Unknown [^']*'([^']*)'")


# How fights and sites act out an entry's text, which no longer holds once a pack has rewritten it.
_AS_PLAYED = ("fight", "left_out", "but_not", "flees_at", "indoors", "chief", "keeps", "penniless")


def _is_rewritten(under: dict[str, object], over: dict[str, object]) -> bool:
    """A translation into one more language is no rewriting. An opponent's `text` is only how it looks."""
    key = "tactics" if "tactics" in under else "text"
    before, after = under.get(key), over.get(key)
    if isinstance(before, dict) and isinstance(after, dict):
        return any(before.get(language, text) != text for language, text in after.items())
    return bool(before and after) and not isinstance(after, dict)


def _without(value: Any, lost: Collection[KeyPath], at: KeyPath) -> Any:
    if isinstance(value, dict):
        return {key: _without(each, lost, (*at, key)) for key, each in value.items()}
    if isinstance(value, list):
        kept = (_without(each, lost, (*at, nth)) for nth, each in enumerate(value) if (*at, nth) not in lost)
        # A list of choices that has lost them all is no choice.
        return [each for each in kept if each != []]
    return value


class _Added(NamedTuple):
    """A list that a file lengthened, and how long it was before."""

    document: Document
    path: KeyPath
    start: int


class Merger:
    """Collects the packs' sections. Collections hold entries by id; other sections are settings."""

    def __init__(
        self, collections: Collection[str], settings: Collection[str], languages: Collection[str]
    ) -> None:
        self.sections: dict[str, dict[str, Any]] = {name: {} for name in (*collections, *settings)}
        self.problems: list[Problem] = []
        self.former: list[tuple[str, dict[str, Any]]] = []
        self.warnings: list[Problem] = []
        self._collections = collections
        self._game: str | None = None
        self._languages = languages
        self._documents: list[Document] = []
        self._first_document: dict[KeyPath, int] = {}
        self._added: list[_Added] = []
        self._removed: dict[str, tuple[Document, KeyPath]] = {}
        self._thinned: set[tuple[str, str]] = set()

    @property
    def has_removed(self) -> bool:
        return bool(self._removed)

    def add(self, document: Document, pack: Manifest) -> None:
        self._documents.append(document)
        self._game = pack.game or self._game
        self.warnings += document.warnings
        if not isinstance(document.data, dict | None):
            self._fault((), f"A pack's file holds sections, such as {', '.join(self._collections)}.")
            return
        for name, section in (document.data or {}).items():
            if name not in self.sections:
                self._fault((name,), unknown("section", name, self.sections))
            elif not isinstance(section, dict | None):
                self._fault((name,), f"Under {name!r}, write each id followed by a colon, not a list.")
            elif name in self._collections:
                for key, entry in (section or {}).items():
                    self._add_entry(name, key, entry, pack)
            else:
                settings = self._without_blanks(self.sections[name], section or {}, (name,))
                self.sections[name] = self._laid_over(self.sections[name], settings, (name,))

    def problem(self, path: KeyPath, message: str) -> Problem:
        """The fault, placed in the last file that says the most about this path."""
        keys = ".".join(step for step in path if isinstance(step, str))
        document, typed_at = self._place(path)
        if (named := _UNKNOWN.match(message)) and named[1] in self._removed:
            remover, removed_at = self._removed[named[1]]
            return remover.problem(
                removed_at,
                f"{named[1]!r} is removed here, but {keys} still names it "
                f"({document.file}, line {document.line(typed_at)}). Change that too, or keep this.",
            )
        return document.problem(typed_at, f"{keys}: {message}")

    def gives_way(self, section: str, key: str, faults: Collection[Fault]) -> bool:
        """A shipped entry that a pack may be older than must not fail by what that pack has removed.

        It loses those ids from its lists, or is left out. Whether anything was changed.
        """
        entry = self.sections[section][key]
        lost = [at for at, message in faults if (it := _UNKNOWN.match(message)) and it[1] in self._removed]
        is_newer = not was_first_shipped(self._game, section, key)
        lost = [at for at in lost if is_newer or (section, *at[:1]) in _NEWER_LISTS]
        if entry["source"] not in SHIPPED_PACKS or not (
            lost or (is_newer and (section, key) in self._thinned)
        ):
            return False
        thinner = _without(entry, set(lost), ())
        if lost and thinner != entry and all(isinstance(at[-1], int) for at in lost):
            self.sections[section][key] = thinner
            self._thinned.add((section, key))
        elif faults:
            self.former.append((section, self.sections[section].pop(key)))
            self._removed[key] = next(iter(self._removed.values()))
        return bool(faults)

    def _place(self, path: KeyPath) -> tuple[Document, KeyPath]:
        for document, at, start in reversed(self._added):
            if path[: len(at)] == at and len(path) > len(at):
                index, *rest = path[len(at) :]
                if isinstance(index, int) and index >= start:
                    return document, (*at, "add", index - start, *rest)
        documents = self._documents[self._first_document.get(path[:2], 0) :]
        return max(reversed(documents), key=lambda each: each.depth(path)), path

    def _fault(self, path: KeyPath, message: str) -> None:
        self.problems.append(self._documents[-1].problem(path, message))

    def _add_entry(self, section: str, key: str, entry: object, pack: Manifest) -> None:
        entries, path = self.sections[section], (section, key)
        if not isinstance(entry, dict):
            return self._fault(path, f"{shown(key)} needs keys with values, such as name.")
        if not key or key != slug(key):
            return self._fault(path, f"An id has small letters, digits and hyphens: write {slug(key)!r}.")
        for name in entry:
            if name in FILLED_BY_LOADER:
                self._fault((*path, name), f"{name!r} is filled in by the program. Remove it.")
            elif name in VERBS and str(entry[name]).lower() not in _YES + _NO:
                self._fault((*path, name), f"Expected true or false, not {shown(entry[name])}.")
        verbs = [verb for verb in VERBS if str(entry.get(verb)).lower() in _YES]
        given = {name: value for name, value in entry.items() if name not in (*VERBS, *FILLED_BY_LOADER)}
        if not verbs and key in entries and self._is_a_newcomer(section, key, pack):
            verbs = ["replace"]
            message = f"{key!r} takes the place of a newer shipped entry. Add `replace: true`, or rename it."
            self.warnings.append(self._documents[-1].problem(path, message))
        if key in entries and (verbs == ["remove"] or (section == "tables" and "rows" in given)):
            self.former.append((section, entries[key]))
        if len(verbs) > 1:
            self._fault(path, f"Choose one of {' and '.join(verbs)}.")
        elif verbs and key not in entries:
            self._fault(path, f"There is nothing to {verbs[0]}. {unknown('id', key, (), entries)}")
        elif not verbs and key in entries:
            self._fault(path, f"{key!r} exists already. Add `replace: true` or `extend: true`, or rename it.")
        elif verbs == ["remove"]:
            del entries[key]
            self._removed[key] = self._documents[-1], path
        elif verbs == ["extend"]:
            entries[key] = self._extended(entries[key], given, pack, path)
        else:
            self._first_document[path] = len(self._documents) - 1
            self._added = [each for each in self._added if each.path[:2] != path]
            entries[key] = {**given, "id": key, "source": pack.id, "mark": pack.mark}
        return None

    def _is_a_newcomer(self, section: str, key: str, pack: Manifest) -> bool:
        """Whether it is a shipped entry that this pack may be older than."""
        is_ours = self.sections[section][key]["source"] in SHIPPED_PACKS and pack.id not in SHIPPED_PACKS
        return is_ours and not was_first_shipped(self._game, section, key)

    def _without_blanks(self, under: object, over: dict[str, object], path: KeyPath) -> dict[str, object]:
        """The generators count on every setting, so none may be deleted or emptied."""
        kept = {}
        for key, value in over.items():
            before = under.get(key) if isinstance(under, dict) else None
            if before and value in (None, []):
                self._fault(
                    (*path, key), f"{shown(key)} is empty. A setting can be changed, but not removed."
                )
            else:
                kept[key] = (
                    self._without_blanks(before, value, (*path, key)) if isinstance(value, dict) else value
                )
        return kept

    def _extended(
        self, entry: dict[str, object], given: dict[str, object], pack: Manifest, path: KeyPath
    ) -> object:
        figures = [name for name in given if name not in _WORDING and pack.mark != entry["mark"]]
        return self._laid_over(entry, {**given, "marks": dict.fromkeys(figures, pack.mark)}, path)

    def _laid_over(self, under: object, over: object, path: KeyPath) -> Any:
        """Mappings merge key by key, an empty value deletes its key, and `{add: [...]}` lengthens a list."""
        if isinstance(over, list):
            self._added = [each for each in self._added if each.path != path]
        if not isinstance(over, dict):
            return over
        if list(over) == ["add"] and isinstance(under, list | None):
            self._added.append(_Added(self._documents[-1], path, len(under or ())))
            return [*(under or ()), *(over["add"] if isinstance(over["add"], list) else [over["add"]])]
        if isinstance(under, str) and over and all(len(key) == 2 for key in over):
            # One text for all languages stays for those that are not given.
            under = dict.fromkeys(self._languages, under)
        if not isinstance(under, dict):
            return over
        if _is_rewritten(under, over):
            under = {key: value for key, value in under.items() if key not in _AS_PLAYED}
        if path[:1] == ("events",) and not isinstance(over.get("opponents", {}), dict):
            # A pack that says who is there, or that nobody is, means nobody else.
            under = {key: value for key, value in under.items() if key != "guardians"}
        laid = {key: self._laid_over(under.get(key), value, (*path, key)) for key, value in over.items()}
        return {key: value for key, value in (under | laid).items() if value is not None}
