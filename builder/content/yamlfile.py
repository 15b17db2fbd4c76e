"""YAML as it was typed: every scalar is text, and every value knows its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from builder.base import cache, limits
from builder.base.errors import InputError, Problem, raise_all
from builder.base.names import shown
from builder.content.comments import lost_text
from builder.content.textfile import decode, printable, unfenced

KeyPath = tuple[str | int, ...]

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
# Word processors and web pages put non-breaking spaces where YAML needs plain ones.
_ODD_SPACES = re.compile(r"^[ \u00a0-]++|(?<=[:,])\u00a0++|(?<!\u00a0)\u00a0++$", re.MULTILINE)
_VALUE_MARKS = (",", "[", "{", "- ", "-\n", ": ", ":\n", "? ")
_PLAIN_TAGS = frozenset(
    {"!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
)
# Further down a list, which is longer than any that we take, a value has the list's line. It saves memory.
_MOST_PLACED = 50_000
_MOST_WARNINGS = 50
_WORTH_KEEPING = 2_000
_COMMENT_IN_BRACKETS = re.compile(r"[\[{][^\[\]{}]* #")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_TAB_INDENT = re.compile(r"^\t+", re.MULTILINE)
_QUOTE_IT = 'If this is text with a colon in it, quote it: "Hit: 2t4".'


@dataclass(frozen=True, eq=False)
class Document:
    """Nested dicts, lists, strings and None. The models turn strings into numbers where they want them."""

    data: Any
    file: str
    lines: dict[KeyPath, int]
    values: int = 0
    warnings: tuple[Problem, ...] = ()

    def depth(self, path: KeyPath) -> int:
        """How much of the path exists in this file."""
        return next((size for size in range(len(path), 0, -1) if path[:size] in self.lines), 0)

    def line(self, path: KeyPath) -> int:
        return self.lines.get(path[: self.depth(path)], 1)

    def problem(self, path: KeyPath, message: str) -> Problem:
        return Problem(message, self.file, self.line(path))


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    value: Any
    path: KeyPath
    anchor: str | None
    values_before: int
    key: str | None = None
    height: int = 1
    merged: list[Any] = field(default_factory=list)


class _Reader:
    def __init__(self, text: str, file: str, any_case: bool) -> None:
        self.source = _LINE_BREAK.split(text) if "#" in text else []
        self.warnings: list[Problem] = []
        self.file = file
        self.any_case = any_case
        self.lines: dict[KeyPath, int] = {}
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.stack = [_Open([], (), None, 0)]
        self.values = 0

    def read(self, events: Iterator[Any]) -> Any:
        import yaml

        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent and self._lengthens_long_list(event):
                continue
            line = event.start_mark.line + 1
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                self._refuse(f"YAML tags such as {shown(tag)} are not read. If it is text, quote it.", line)
            if kind is yaml.ScalarEvent:
                self._scalar(event, line)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                value: Any = {} if kind is yaml.MappingStartEvent else []
                before = self.values
                self.stack.append(_Open(value, self._place(value, line, height=1), event.anchor, before))
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close(line)
            elif kind is yaml.AliasEvent:
                if event.anchor not in self.anchors:
                    self._refuse(f"*{event.anchor} names no anchor above it. If it is text, quote it.", line)
                value, size, height = self.anchors[event.anchor]
                self._place(value, line, size, height)
        documents = [each for each in self.stack[0].value if each is not None]
        if len(documents) > 1:
            self._refuse("The file holds several YAML documents. Remove the --- between them.", 1)
        raise_all(self.problems)
        return documents[0] if documents else None

    def _lengthens_long_list(self, event: Any) -> bool:
        """The quick way for a plain value far down a list, where no line is kept."""
        values, text = self.stack[-1].value, event.value
        if type(values) is not list or len(values) <= _MOST_PLACED or self.values >= limits.VALUES:
            return False
        if event.tag or event.anchor or not text.isalnum() or text in _NULLS:
            return False
        self.values += 1
        values.append(text)
        return True

    def _scalar(self, event: Any, line: int) -> None:
        top, text = self.stack[-1], printable(event.value)
        if top.key is None and type(top.value) is dict:
            top.key = text.strip().lower() if self.any_case else text
            if top.key in top.value:
                first = self.lines[(*top.path, top.key)]
                message = f"{shown(top.key)} is given twice; the first is on line {first}."
                self.problems.append(Problem(message, self.file, line))
            self.lines[(*top.path, top.key)] = line
            return
        if self.source and not event.style:
            self._check_comment(top.key, text, event.end_mark)
        value = None if not event.style and text in _NULLS else text
        self._place(value, line)
        if event.anchor:
            # A long text counts as many values, so that aliases cannot multiply it without end.
            self.anchors[event.anchor] = (value, 1 + len(text) // 20, 0)

    def _check_comment(self, key: str | None, text: str, end: Any) -> None:
        line = self.source[end.line] if end.line < len(self.source) else ""
        if len(self.warnings) < _MOST_WARNINGS and (lost := lost_text(key, text, line, end.column)):
            self.warnings.append(Problem(lost, self.file, end.line + 1))

    def _place(self, value: Any, line: int, size: int = 1, height: int = 0) -> KeyPath:
        top = self.stack[-1]
        self.values += size
        if self.values > limits.VALUES:
            self._refuse(f"The file expands past the limit of {limits.VALUES:,} values.", line)
        if len(self.stack) + height > limits.NESTING + 1:
            self._refuse(f"The file is nested deeper than the limit of {limits.NESTING}.", line)
        if height >= top.height:
            top.height = height + 1
        if type(top.value) is list:
            if not height and len(top.value) > _MOST_PLACED:
                top.value.append(value)
                return ()
            path = (*top.path, len(top.value)) if len(self.stack) > 1 else ()
            self.lines[path] = line
            top.value.append(value)
            return path
        key, top.key = top.key, None
        if key is None:
            self._refuse("A key must be plain text. If this is text that starts with { or [, quote it.", line)
        elif key == "<<":
            top.merged.append(value)
        else:
            top.value[key] = value
        return (*top.path, key or "")

    def _close(self, line: int) -> None:
        done = self.stack.pop()
        for merged in done.merged:
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    self._refuse("<< must be followed by a mapping.", line)
                done.value.update({key: value for key, value in source.items() if key not in done.value})
        self.stack[-1].height = max(self.stack[-1].height, done.height + 1)
        if done.anchor:
            self.anchors[done.anchor] = (done.value, self.values - done.values_before, done.height)

    def _refuse(self, message: str, line: int) -> None:
        raise InputError(Problem(message, self.file, line))


def parse_yaml(text: str, file: str, *, any_case: bool = False) -> Document:
    """With `any_case`, keys are read as if they were typed in small letters."""
    import yaml

    # Parsing is the slow part, so a file that is nearly all punctuation is judged by that.
    if sum(map(text.count, _VALUE_MARKS)) > limits.VALUES:
        raise InputError(Problem(f"The file holds more than the limit of {limits.VALUES:,} values.", file))
    text = unfenced(text)
    if "\u00a0" in text:
        text = _ODD_SPACES.sub(lambda spaces: spaces[0].replace("\u00a0", " "), text)
    if not re.search(r"^ ", text, re.MULTILINE):
        text = _TAB_INDENT.sub(lambda tabs: "    " * len(tabs[0]), text)
    reader = _Reader(text, file, any_case)
    try:
        data = reader.read(iter(getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text).get_event, None))
    except yaml.MarkedYAMLError as error:
        raise InputError(_explained(error, text, file)) from None
    except (yaml.YAMLError, ValueError):
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else None
        raise InputError(Problem("The text has a control character. Remove it.", file, line)) from None
    return Document(data, file, reader.lines, reader.values, tuple(reader.warnings))


def parse_content(text: str, file: str) -> Document:
    """A pack's file. PyYAML is so slow without its C library that what it has read is then kept."""
    import yaml

    parse = partial(parse_yaml, text, file, any_case=True)
    if yaml.__with_libyaml__ or len(text) < _WORTH_KEEPING:
        return parse()
    return cache.kept(cache.key(b"document", text.encode(), file.encode()), parse)


def parse_document(data: str | bytes, file: str) -> Document:
    """A save file or a plan, however it was saved."""
    encoded = data.encode(errors="replace") if isinstance(data, str) else data
    return parse_yaml(decode(encoded, file), file, any_case=True)


def _explained(error: Any, text: str, file: str) -> Problem:
    unclosed = error.context_mark and "end of stream" in error.problem
    index = (error.context_mark if unclosed else error.problem_mark).line
    lines = text.split("\n")
    source = lines[min(index, len(lines) - 1)]
    if "\t" in source[: len(source) - len(source.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif "mapping values are not allowed" in error.problem:
        advice = f"{_QUOTE_IT} Otherwise check the indentation."
    elif error.context_mark and _COMMENT_IN_BRACKETS.search(
        lines[min(error.context_mark.line, len(lines) - 1)]
    ):
        advice = f"The # on line {error.context_mark.line + 1} begins a comment. If it is text, quote it."
    else:
        advice = "Check the indentation and brackets. If text starts with [, {, * or a quote, quote it."
    return Problem(f"YAML cannot read {shown(source.strip())} ({error.problem}). {advice}", file, index + 1)
