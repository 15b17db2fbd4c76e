"""Validating data against a model, with faults worded for the person who typed it."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, get_args, get_type_hints

from builder.base.names import shown, unknown
from builder.content.fields import Context
from builder.content.model import FILLED_BY_LOADER, Entry, Fault, Model
from builder.content.yamlfile import KeyPath

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails

_EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "dataclass_type": "keys with values",
    "dict_type": "keys with values",
    "float_parsing": "a number, with a point for decimals",
    "float_type": "a number",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "string_type": "text (if it has a colon, quote it)",
    "tuple_type": "a list, such as [a, b]",
}


@cache
def adapter(shape: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def validate(shape: object, data: object, context: Context) -> tuple[Any, list[Fault]]:
    """The validated value and its faults. The value is None when it could not be made."""
    from pydantic import ValidationError

    try:
        value = adapter(shape).validate_python(data, context=context)
    except ValidationError as error:
        errors = error.errors(include_url=False)
        capitalised = {each["loc"] for each in errors if _is_capitalised_word(each)}
        if capitalised and (lowered := _lowered(data, capitalised, ())) != data:
            return validate(shape, lowered, context)
        return None, [_worded(shape, each) for each in errors]
    return value, list(_faults_within(value, ()))


def _is_capitalised_word(error: "ErrorDetails") -> bool:
    return error["type"] == "literal_error" and repr(str(error["input"]).lower()) in error["ctx"]["expected"]


def _lowered(data: object, wanted: set[KeyPath], path: KeyPath) -> object:
    if isinstance(data, dict):
        return {key: _lowered(inner, wanted, (*path, key)) for key, inner in data.items()}
    if isinstance(data, list):
        return [_lowered(inner, wanted, (*path, index)) for index, inner in enumerate(data)]
    return data.lower() if path in wanted and isinstance(data, str) else data


def _faults_within(value: object, path: KeyPath) -> Iterator[Fault]:
    if isinstance(value, Model):
        for key, inner in list(vars(value).items()):
            if not isinstance(inner, str):
                yield from _faults_within(inner, (*path, key))
        yield from (((*path, *where), message) for where, message in value.faults())
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _faults_within(inner, (*path, str(key)))
    elif type(value) is tuple:
        for index, inner in enumerate(value):
            yield from _faults_within(inner, (*path, index))


def _worded(shape: object, error: "ErrorDetails") -> Fault:
    path, kind = tuple(step for step in error["loc"] if step != "[key]"), error["type"]
    if kind == "missing":
        return path[:-1], f"{shown(path[-1])} is missing."
    if kind == "unexpected_keyword_argument":
        return path, unknown("key", path[-1], _keys_at(shape, path[:-1]))
    if kind == "value_error":
        return path, str(error["ctx"]["error"])
    expected = error["ctx"]["expected"] if kind == "literal_error" else _EXPECTED.get(kind)
    typed = "nothing" if error["input"] is None else shown(error["input"])
    return path, f"Expected {expected}, not {typed}." if expected else f"{error['msg']}: {typed}."


def _keys_at(shape: object, path: KeyPath) -> list[str]:
    """The keys of the model that a path leads to."""
    model = _model_in(shape)
    for step in path:
        hints = get_type_hints(model) if model else {}
        if isinstance(step, str) and step in hints:
            model = _model_in(hints[step])
    hidden = FILLED_BY_LOADER if model and issubclass(model, Entry) else ()
    return [each.name for each in fields(model) if each.name not in hidden] if model else []


def _model_in(shape: object) -> type | None:
    if isinstance(shape, type) and is_dataclass(shape):
        return shape
    return next(filter(None, map(_model_in, get_args(shape))), None)
