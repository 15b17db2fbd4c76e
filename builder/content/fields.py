"""Field types for content models.

Pydantic is imported only when something is validated, so that cached content loads without it.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated

from builder.base.errors import InputError
from builder.base.names import shown, slug, unknown
from builder.content.formula import parse_formula
from builder.dice.notation import Dice, parse

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
    from pydantic_core import CoreSchema

REFERENCE = re.compile(r"\[\[ *+(=?+) *+([^\[\]\n]{0,199}[^\[\]\s]) *+\]\]")
_LANGUAGE = re.compile(r"[a-z]{2}")


@dataclass(frozen=True)
class Context:
    """What a value is validated against. Without `ids`, references are not checked."""

    language: str = "en"
    languages: tuple[str, ...] = ()
    ids: Mapping[str, Collection[str]] = field(default_factory=dict)
    needs_translations: bool = False


@dataclass(frozen=True, eq=False)
class Parsed:
    """Annotates a field whose value a function makes from what was typed."""

    parse: Callable[[object, Context], object]
    schema: Mapping[str, object]

    def __get_pydantic_core_schema__(self, source: object, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        from pydantic_core import core_schema

        def validate(value: object, info: "ValidationInfo") -> object:
            try:
                return self.parse(value, info.context or Context())
            except InputError as error:
                raise ValueError(str(error)) from None

        return core_schema.with_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(
        self, core: "CoreSchema", handler: "GetJsonSchemaHandler"
    ) -> dict[str, object]:
        return dict(self.schema)


class Translated(str):
    """Text in the language in use, which remembers its other languages."""

    translations: Mapping[str, str]


def spellings(text: str) -> Collection[str]:
    return text.translations.values() if isinstance(text, Translated) else (text,)


def plain(value: object, what: str = "text") -> str:
    if isinstance(value, str | int):
        return str(value).strip()
    hint = " If the text has a colon or starts with [ or {, quote it." if value else ""
    raise InputError(f"Expected {what}, not {shown(value) if value else 'nothing'}.{hint}")


def is_dice(reference: str) -> bool:
    return re.fullmatch(r"[-+\s\d]*[dt](\d|%).*", reference, re.IGNORECASE) is not None and not re.search(
        r"[^-+−×*%\s\ddtkhlx]", reference, re.IGNORECASE
    )


def _text(value: object, context: Context) -> str:
    if not isinstance(value, dict) or not value or not all(map(_LANGUAGE.fullmatch, value)):
        if isinstance(value, dict) and any(map(_LANGUAGE.fullmatch, value)):
            stray = next(key for key in value if not _LANGUAGE.fullmatch(key))
            raise InputError(f"{shown(stray)} is not a language. If the text has a comma or colon, quote it.")
        return _with_references(plain(value), context)
    translations = {language: _with_references(plain(each), context) for language, each in value.items()}
    missing = [language for language in context.languages if language not in translations]
    if missing and context.needs_translations:
        raise InputError(f"Missing translation: add {' and '.join(missing)}, or give one text for all.")
    if len(set(map(_references_in, translations.values()))) > 1:
        raise InputError("The languages must have the same [[references]], or they would roll differently.")
    spoken = next(each for each in (context.language, *context.languages, *value) if each in value)
    text = Translated(translations[spoken])
    text.translations = translations
    return text


def _references_in(text: str) -> tuple[object, ...]:
    return tuple(sorted(REFERENCE.findall(_die_as_d(text)))) if "[[" in text else ()


def _die_as_d(text: str) -> str:
    return REFERENCE.sub(lambda ref: f"[[{ref[1]}{parse(ref[2])}]]" if is_dice(ref[2]) else ref[0], text)


def _with_references(text: str, context: Context) -> str:
    for _, name in REFERENCE.findall(text):
        if is_dice(name):
            parse(name)
        elif "tables" in context.ids and name not in context.ids["tables"]:
            raise InputError(unknown("table", name, (), context.ids["tables"]))
    return text


def ref(*sections: str) -> Parsed:
    """The id of an entry in one of these sections, of which a game may have only some."""

    def check(value: object, context: Context) -> str:
        name = plain(value, "an id")
        its_own = [section for section in sections if section in context.ids]
        if not context.ids or any(name in context.ids[section] for section in its_own):
            return name
        known = [each for section in its_own for each in context.ids[section]]
        if slug(name) not in known:
            raise InputError(unknown(f"id in {' or '.join(its_own)}", name, (), known))
        return slug(name)

    return Parsed(check, {"type": "string", "description": f"An id from {' or '.join(sections)}."})


def one_of(what: str, words: tuple[str, ...], *sections: str) -> Parsed:
    """One of a fixed set of words, or an id from these sections."""

    def check(value: object, context: Context) -> str:
        known = [*words, *(each for section in sections for each in context.ids.get(section, ()))]
        if (word := plain(value).lower()) not in known:
            raise InputError(unknown(what, value, known))
        return word

    return Parsed(check, {"type": "string", "examples" if sections else "enum": list(words)})


def formula(*names: str) -> Parsed:
    about = f"A number, or a formula over {', '.join(names)}."
    return Parsed(
        lambda value, _: parse_formula(plain(value, "a number or formula"), names),
        {"type": ["integer", "string"], "description": about},
    )


def whole_number(value: object, low: int, high: int) -> int:
    typed = plain(value, "a whole number").replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?\d{1,15}(\.0)?", typed, re.ASCII):
        raise InputError(f"Expected a whole number, not {shown(typed)}.")
    number = int(typed.removesuffix(".0"))
    if not low <= number <= high:
        raise InputError(f"It must be from {low:,} to {high:,}, not {number:,}.")
    return number


def between(low: int, high: int) -> Parsed:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Parsed(lambda value, _: whole_number(value, low, high), schema)


def number_or(*words: str) -> Parsed:
    def read(value: object, _: Context) -> int | str:
        typed = plain(value)
        if typed not in words and not typed.isdecimal():
            raise InputError(f"Expected a number or one of {', '.join(words)}, not {shown(typed)}.")
        return typed if typed in words else whole_number(typed, 0, 1000)

    return Parsed(read, {"type": ["integer", "string"], "examples": list(words)})


_TEXT_SCHEMA = {
    "type": ["string", "number", "object"],
    "propertyNames": {"pattern": "^[a-z]{2}$"},
    "description": "One text for all languages, or one for each: {da: ..., en: ...}.",
}
_DICE_SCHEMA = {"type": ["string", "integer"], "description": "Dice, such as 1t8+1, or a number."}

Text = Annotated[str, Parsed(_text, _TEXT_SCHEMA)]
Rollable = Annotated[Dice, Parsed(lambda value, _: parse(plain(value, "dice")), _DICE_SCHEMA)]
Number = Annotated[int, between(-1_000_000, 1_000_000)]
Amount = Annotated[int, between(0, 1_000_000)]
Positive = Annotated[int, between(1, 1_000_000)]
Few = Annotated[int, between(1, 100)]
