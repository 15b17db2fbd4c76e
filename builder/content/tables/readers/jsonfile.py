"""JSON with its lines. A YAML parser would refuse the tabs and escaped emoji that JSON may hold."""

import json
import re

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown
from builder.content.tables.readers.draft import limit
from builder.content.yamlfile import Document, KeyPath

_UP_TO_A_BRACKET = re.compile(r'(?>(?:[^"\[\]{}]++|"(?>(?:[^"\\]++|\\.)*)")*)([\[\]{}])', re.DOTALL)


def parse_json(text: str, file: str) -> Document:
    """Lists and objects know their lines. Numbers stay text, as in our YAML."""
    starts = iter(_opening_lines(text, file))
    try:
        data = json.loads(
            text,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=_once_each,
            strict=False,
        )
    except json.JSONDecodeError as error:
        message = f"This is not valid JSON ({error.msg}). Export it again, or check its commas and quotes."
        raise InputError(Problem(message, file, error.lineno)) from None
    lines: dict[KeyPath, int] = {}
    waiting: list[tuple[KeyPath, dict[str, object] | list[object]]] = (
        [((), data)] if isinstance(data, dict | list) else []
    )
    while waiting:
        path, value = waiting.pop()
        lines[path] = next(starts)
        children = value.items() if isinstance(value, dict) else enumerate(value)
        waiting += reversed(
            [((*path, key), child) for key, child in children if isinstance(child, dict | list)]
        )
    return Document(data, file, lines)


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    value: dict[str, object] = {}
    for key, each in pairs:
        if key in value:
            raise InputError(f"{shown(key)} is given twice in one object. Remove one of them.")
        value[key] = each
    return value


def _opening_lines(text: str, file: str) -> list[int]:
    lines: list[int] = []
    position, line, depth = 0, 1, 0
    while depth >= 0 and (found := _UP_TO_A_BRACKET.match(text, position)):
        line += text.count("\n", position, found.end())
        position = found.end()
        depth += 1 if found[1] in "[{" else -1
        if found[1] in "[{":
            lines.append(line)
        if depth > limits.NESTING:
            raise InputError(
                Problem(f"The file is nested deeper than the limit of {limits.NESTING}.", file, line)
            )
        limit("lists and objects", len(lines))
    return lines
