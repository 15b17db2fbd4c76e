"""From the bytes of packs to a validated library, or every fault at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from builder.base import limits
from builder.base.errors import InputError, Problem, raise_all
from builder.base.names import shown
from builder.content.fields import Context
from builder.content.library import NOT_SECTIONS, Former, Library
from builder.content.merging import Merger
from builder.content.model import Entry, Fault
from builder.content.pack import MANIFEST, YAML_SUFFIXES, Manifest, Pack
from builder.content.tables.nesting import nesting_faults
from builder.content.textfile import decode
from builder.content.validation import validate
from builder.content.yamlfile import Document, parse_content

L = TypeVar("L", bound=Library)

_MOST_FAULTS = 500


def sections_of(shape: type[Library]) -> tuple[dict[str, type[Entry]], dict[str, object]]:
    """The collections with their entries' model, and the settings with theirs."""
    collections, settings = {}, {}
    for name, hint in get_type_hints(shape, include_extras=True).items():
        if name.startswith("_") or name in NOT_SECTIONS:
            continue
        inner = get_args(hint)[-1] if get_origin(hint) is dict else None
        if isinstance(inner, type) and issubclass(inner, Entry):
            collections[name] = inner
        else:
            settings[name] = hint
    return collections, settings


def compile_packs(shape: type[L], packs: Sequence[Pack], context: Context, *, whole: bool = True) -> L:
    """With `whole` false, the sections that `shape` lacks are passed over."""
    collections, settings = sections_of(shape)
    merger = Merger(collections, settings, context.languages)
    manifests = [pack.manifest() for pack in packs]
    unread: list[Problem] = []
    for pack, manifest in zip(packs, manifests, strict=True):
        _merge(pack, manifest, merger, unread, whole)
    ids = {name: merger.sections[name].keys() for name in collections}
    context = Context(context.language, context.languages, ids, context.needs_translations)
    while merger.has_removed and _newcomers_give_way(merger, collections, context):
        pass
    values: dict[str, Any] = {name: {} for name in collections}
    faults: list[Fault] = []
    for name, model in collections.items():
        for key, raw in merger.sections[name].items():
            entry, found = validate(model, raw, context)
            faults += _under((name, key), found)
            if len(faults) > _MOST_FAULTS:
                more = f"There are more than {_MOST_FAULTS} problems; these are the first."
                first = [merger.problem(*each) for each in faults[:_MOST_FAULTS]]
                raise_all([Problem(more), *unread, *first])
            if entry := entry or _sound_part(model, raw, found, context):
                values[name][key] = entry
    for name, hint in settings.items():
        values[name], found = validate(hint, merger.sections[name], context)
        faults += _under((name,), found)
    faults += _under(("tables",), nesting_faults(values["tables"]))
    former = tuple(_former(merger, collections, context))
    warnings = (*(each for pack in packs for each in pack.manifest_document().warnings), *merger.warnings)
    library = shape(
        language=context.language, packs=tuple(manifests), former=former, warnings=warnings, **values
    )
    lost = [(name, key) for name in collections for key in ids[name] if key not in values[name]]
    faults += _between_the_rest(library, lost) if faults else library.faults()
    raise_all([*unread, *merger.problems, *(merger.problem(*fault) for fault in faults)])
    return library


def _newcomers_give_way(merger: Merger, models: Mapping[str, type[Entry]], context: Context) -> bool:
    """Whether any did, for others may name those that were left out."""
    changed = [
        merger.gives_way(name, key, validate(model, raw, context)[1])
        for name, model in models.items()
        for key, raw in list(merger.sections[name].items())
    ]
    return any(changed)


def _former(merger: Merger, models: Mapping[str, type[Entry]], context: Context) -> Iterator[Former]:
    """They may name one another. A fault in one is no longer anybody's concern."""
    ids = {name: set(known) for name, known in context.ids.items()}
    for section, raw in merger.former:
        ids[section].add(raw["id"])
    context = replace(context, ids=ids, needs_translations=False)
    for section, raw in merger.former:
        if entry := validate(models[section], raw, context)[0]:
            yield Former(section, entry)


def _sound_part(model: type[Entry], raw: dict[str, object], faults: list[Fault], context: Context) -> object:
    """The entry without its faulty keys, so that its references to other sections can still be checked."""
    faulty = {where[0] for where, _ in faults if where}
    return validate(model, {key: value for key, value in raw.items() if key not in faulty}, context)[0]


def _between_the_rest(library: Library, lost: list[tuple[str, str]]) -> list[Fault]:
    """The faults between sections, but for those that only follow from an entry that could not be made."""
    found: list[Fault] = []
    # A setting that could not be made is None, which ends the search where it is needed.
    with suppress(AttributeError, KeyError):
        for where, message in library.faults():
            if not any(
                where in ((name,), (name, key)) or f"{shown(key)}." in message or f"`{name}`" in message
                for name, key in lost
            ):
                found.append((where, message))
    return found


def _under(path: tuple[str, ...], faults: Iterable[Fault]) -> list[Fault]:
    return [((*path, *where), message) for where, message in faults]


def _merge(pack: Pack, manifest: Manifest, merger: Merger, unread: list[Problem], whole: bool) -> None:
    values = 0
    for path, data in pack.files.items():
        if path == pack.folder / MANIFEST:
            continue
        in_tables_folder = path.relative_to(pack.folder).parts[0].lower() == "tables"
        try:
            for document in _documents(path, data, in_tables_folder):
                values += document.values
                if not whole and isinstance(document.data, dict):
                    wanted = {name: part for name, part in document.data.items() if name in merger.sections}
                    document = replace(document, data=wanted)
                merger.add(document, manifest)
        except InputError as error:
            unread += error.at(str(path))
        if values > limits.VALUES:
            message = f"With this file, the pack expands past the limit of {limits.VALUES:,} values."
            raise InputError(Problem(message, str(path)))


def _documents(path: Path, data: bytes, in_tables_folder: bool) -> Iterator[Document]:
    text = decode(data, str(path))
    if path.suffix.lower() in YAML_SUFFIXES:
        document = parse_content(text, str(path))
        if not in_tables_folder or document.data is None or "tables" in document.data:
            yield document
            return
    from builder.content.tables.reading import table_document

    yield table_document(text, path)
