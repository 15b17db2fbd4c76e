"""Tables from a file in any format that we read, or every fault with its line."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

from builder.base.errors import InputError, Problem, raise_all
from builder.base.names import shown, slug, unknown
from builder.content.fields import Context
from builder.content.model import FILLED_BY_LOADER, Fault
from builder.content.pack import YAML_SUFFIXES
from builder.content.tables.model import RandomTable
from builder.content.tables.nesting import calls, nesting_faults, with_called
from builder.content.tables.readers.delimited import has_columns, read_delimited
from builder.content.tables.readers.draft import Draft, Found, gather, limit
from builder.content.tables.readers.foundry import in_a_macro, is_foundry, read_foundry
from builder.content.tables.readers.jsonfile import parse_json
from builder.content.tables.readers.markdown_blocks import is_table_rule
from builder.content.tables.readers.native import read_native
from builder.content.tables.readers.obsidian import Notes
from builder.content.tables.readers.plaintext import read_plain
from builder.content.tables.readers.roll20 import ESCAPES, is_roll20, read_roll20
from builder.content.tables.readers.workbook import is_workbook, read_workbook
from builder.content.tables.wording import with_digit_rolls
from builder.content.textfile import decode, encoding_doubt, read_bytes, unfenced
from builder.content.validation import validate
from builder.content.yamlfile import Document, parse_yaml

_NO_TABLES: Mapping[str, RandomTable] = MappingProxyType({})
_SAVE_AS = {
    ".numbers": "Export it to Excel or CSV",
    **dict.fromkeys(
        (".pdf", ".docx", ".doc", ".odt", ".rtf", ".html", ".htm"), "Paste the table into a .txt file"
    ),
}
_OTHER_LANGUAGES = {
    "Hex Describe": re.compile(r"^;\w[^\n;]*+\n(?>(?:#.*+\n)*)\d++,", re.MULTILINE),
    "Inspiration Pad": re.compile(r"\A(?=.*^Table: ?\w)(?=.*\[[@!]\w)", re.MULTILINE | re.DOTALL),
}
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_YAML_START = re.compile(r"^(?:tables|rows|results):[ \t]*+\n\s*+(?:- |\S++:)", re.MULTILINE)
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]{0,40}m")
_MARKDOWN = (".md", ".markdown")
_MOST_PROBLEMS = 100
_MOST_WARNINGS = 50
_MOST_SUGGESTIONS = 10


class FileTables(dict[str, RandomTable]):
    """By id. Those in `only_called` came from another note, or were made to serve one roll."""

    only_called: Collection[str] = ()
    warnings: Sequence[Problem] = ()


def read_tables(
    path: Path, known: Mapping[str, RandomTable] = _NO_TABLES, language: str = "en", only: str | None = None
) -> FileTables:
    """The file's tables by id. They may call those in `known`, and hide any that has the same id.

    With `only`, an id or a name: that table first, then those in the file that it calls.
    """
    if advice := _SAVE_AS.get(path.suffix.lower()):
        raise InputError(Problem(f"Tables are not read from {path.suffix} files. {advice}.", str(path)))
    data = read_bytes(path)
    found = _find(data if is_workbook(data) else with_digit_rolls(decode(data, str(path))), path, known)
    raws: dict[str, dict[str, object]] = found.document.data["tables"]
    context = Context(language, (), {"tables": _Ids([*known, *raws])})
    wanted = dict.fromkeys(raws if only is None else [_pick(only, raws, path)])
    waiting, tables = deque(wanted), FileTables()
    problems: list[Problem] = []
    while waiting and len(problems) <= _MOST_PROBLEMS:
        key = waiting.popleft()
        table, faults = _validated(key, raws[key], path, context)
        # Where a reader has named a fault, the model would only name it again.
        named = {problem.line for problem in found.problems[key]}
        placed = _placed(found, [((key, *where), message) for where, message in faults])
        problems += [*found.problems[key], *(problem for problem in placed if problem.line not in named)]
        if table:
            tables[key] = table
            called = [name for name in calls(table) if name in raws and name not in wanted]
            wanted.update(dict.fromkeys(called))
            waiting += called
    others = {key: table for key, table in known.items() if key not in raws}
    problems += _placed(found, list(nesting_faults(with_called(tables.values(), others | tables))))
    _refuse(problems, path)
    tables.warnings = [*_doubts(data, path), *_warnings(found, tables, path)]
    tables.only_called = found.only_called
    return tables


def table_document(text: str, path: Path) -> Document:
    """The file's tables as a pack's `tables` section, not yet validated."""
    found = _sound(text, path)
    in_yaml = found.warnings.values() if path.suffix.lower() in YAML_SUFFIXES else ()
    return replace(found.document, warnings=tuple(next(iter(in_yaml), ())))


def workbook_document(data: bytes, path: Path) -> Document:
    if not is_workbook(data):
        raise InputError("It is too large, cannot be opened, or is no workbook.")
    return _sound(data, path).document


def guesses_in(data: bytes, path: Path) -> dict[str, list[Problem]]:
    """The warnings on each table of a pack's file."""
    found = _find(data if is_workbook(data) else decode(data, str(path)), path, None)
    doubts = _doubts(data, path)
    return {key: [*doubts, *_warnings(found, [key], path)] for key in found.warnings}


def _sound(source: str | bytes, path: Path) -> Found:
    found = _find(source, path, None)
    _refuse([problem for problems in found.problems.values() for problem in problems], path)
    return found


def _doubts(data: bytes, path: Path) -> list[Problem]:
    doubt = "" if is_workbook(data) else encoding_doubt(data)
    return [Problem(doubt, str(path))] if doubt else []


def _warnings(found: Found, keys: Iterable[str], path: Path) -> list[Problem]:
    warnings = list(dict.fromkeys(each for key in keys for each in found.warnings[key]))
    more = Problem(f"There are {len(warnings) - _MOST_WARNINGS:,} more warnings.", str(path))
    return warnings if len(warnings) <= _MOST_WARNINGS else [*warnings[:_MOST_WARNINGS], more]


class _Ids(frozenset[str]):
    """Offers its ids for "did you mean" only the first few times, since each search reads them all."""

    searches = 0

    def __iter__(self) -> Iterator[str]:
        self.searches += 1
        return iter(sorted(super().__iter__()) if self.searches <= _MOST_SUGGESTIONS else ())


def _find(source: str | bytes, path: Path, known: Collection[str] | None) -> Found:
    try:
        if isinstance(source, bytes):
            found = gather(read_workbook(source, path), str(path), path.stem)
        else:
            found = _read(_unwrapped(source, path), path, known)
        limit("references", _references(found.document.data))
    except InputError as error:
        raise InputError(*error.at(str(path))) from None
    if not found.document.data["tables"]:
        message = "There is no table in this file. Write one row to a line, such as `1-3 Fog`."
        raise InputError(Problem(message, str(path)))
    return found


def _unwrapped(text: str, path: Path) -> str:
    """Without the colour codes of a terminal, or the fence of a chat, that it was copied from."""
    text = _COLOUR_CODE.sub("", text)
    first, _, rest = text.partition("\n")
    is_code_in_a_note = path.suffix.lower() in _MARKDOWN and first.strip("` ") not in ("", "md", "markdown")
    return text if is_code_in_a_note or rest.count("```") != 1 else unfenced(text)


def _references(data: object) -> int:
    """Counted once more after reading, since aliases and escapes can hide them."""
    if isinstance(data, dict | list):
        return sum(map(_references, data.values() if isinstance(data, dict) else data))
    return data.count("[[") if isinstance(data, str) else 0


def _read(text: str, path: Path, known: Collection[str] | None) -> Found:
    suffix, file = path.suffix.lower(), str(path)
    unmarked = suffix not in (*_MARKDOWN, ".csv", ".tsv", *YAML_SUFFIXES)
    if suffix == ".json" or (unmarked and _JSON_START.match(text)):
        document = parse_json(text, file)
    elif suffix in YAML_SUFFIXES or (unmarked and _YAML_START.search(text)):
        # Parsing is the slow part, so its size is first judged by the punctuation.
        limit("cells", sum(map(text.count, (",", "- ", ":", "[", "{", "? "))) // 3)
        document = parse_yaml(text, file)
    else:
        limit("lines", text.count("\n"))
        limit("references", text.count("[[") + text.count(ESCAPES["["] * 2))
        return gather(_drafts(text, path, known), file, path.stem)
    if tables := in_a_macro(document.data):
        document = parse_json(tables, file)
    if is_foundry(document.data):
        return gather(read_foundry(document), file, path.stem)
    return read_native(document, path.stem)


def _drafts(text: str, path: Path, known: Collection[str] | None) -> Iterable[Draft]:
    suffix, stem = path.suffix.lower(), path.stem
    if is_roll20(text):
        return read_roll20(text)
    if suffix in _MARKDOWN or any(map(is_table_rule, text.split("\n"))):
        return Notes(text, path, known)
    for program, pattern in _OTHER_LANGUAGES.items():
        if pattern.search(text) or (suffix, program) == (".ipt", "Inspiration Pad"):
            raise InputError(
                f"This is written in {program}'s own language, which is not read here. "
                "Write each table as a title with a colon, and one row to a line under it."
            )
    if suffix in (".csv", ".tsv") or has_columns(text):
        return read_delimited(text, stem)
    return read_plain(text, stem)


def _pick(typed: str, raws: Mapping[str, Mapping[str, object]], path: Path) -> str:
    wanted = slug(typed)
    matches = [wanted] if wanted in raws else [key for key in raws if wanted in _names(raws[key])]
    if len(matches) > 1:
        message = f"Several tables are called {shown(typed)}. Choose from: {', '.join(matches)}."
        raise InputError(Problem(message, str(path)))
    if not matches:
        raise InputError(Problem(unknown("table", typed, raws), str(path)))
    return matches[0]


def _names(raw: Mapping[str, object]) -> set[str]:
    name, aliases = raw.get("name"), raw.get("aliases")
    names = [
        *(name.values() if isinstance(name, dict) else [name]),
        *(aliases if isinstance(aliases, list) else []),
    ]
    return {slug(each[:200]) for each in names if isinstance(each, str)}


def _validated(
    key: str, raw: Mapping[str, object], path: Path, context: Context
) -> tuple[RandomTable | None, list[Fault]]:
    given = {word: value for word, value in raw.items() if word not in ("replace", *FILLED_BY_LOADER)}
    return validate(RandomTable, {**given, "id": key, "source": path.name}, context)


def _placed(found: Found, faults: list[Fault]) -> list[Problem]:
    document = found.document
    several = len(document.data["tables"]) > 1
    problems = []
    for where, message in faults[: _MOST_PROBLEMS + 1]:
        keys = [where[0]] * several + [step for step in where[-1:] if step in ("weight", "die")]
        problem = document.problem(("tables", *where), ": ".join([*map(str, keys), message]))
        problems.append(replace(problem, file=found.files.get(str(where[0]), problem.file)))
    return problems


def _refuse(problems: list[Problem], path: Path) -> None:
    if len(problems) > _MOST_PROBLEMS:
        more = Problem(f"There are more than {_MOST_PROBLEMS} problems; these are the first.", str(path))
        problems = [more, *problems[:_MOST_PROBLEMS]]
    raise_all(problems)
