"""Texts that name roles: `{patron}`, the genitive `{patron's}`, and `{patron:his word|her word}`."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, replace
from typing import Literal, NamedTuple, TypeVar, cast, get_args

from builder.base.names import unknown
from builder.content.fields import Translated, spellings
from builder.content.library import Library
from builder.content.model import Fault, Model
from builder.content.phrases import worded
from builder.content.yamlfile import KeyPath

T = TypeVar("T")

Gender = Literal["man", "woman"]
GENDERS: tuple[Gender, ...] = get_args(Gender)

_BRACES = re.compile(r"\{[^{}]*\}")
_ROLE = re.compile(r"\{([\w-]+)(?:(['’]s)|:([^{}|]*)\|([^{}|]*))?\}")
_ARTICLE = re.compile("^The ")
_SENTENCE_START = re.compile(r"(?:^|[.!?][«”]? |: (?=[»“”]))[»“”]?$")


class Called(NamedTuple):
    """What a text calls a role."""

    name: str
    gender: Gender | None = None


def told(content: Library, value: T, cast_as: Mapping[str, Called], is_prose: bool = True) -> T:
    """A text, or every text in a model, with its roles filled in, in all its languages.

    In prose, a name that begins a sentence gets a capital.
    """

    def fill(text: str) -> str:
        def word(put: Callable[[object], str]) -> str:
            return _ROLE.sub(lambda role: _said(content, role, cast_as, put, is_prose), put(text))

        return worded(word, text) if any("{" in each for each in spellings(text)) else text

    return mapped(value, fill)


def blanked(text: str) -> str:
    """For a list of choices, where nobody is cast yet."""
    return _ROLE.sub(lambda role: role[3] or "…", text)


def roles_in(text: str) -> list[str]:
    return [role[1] for role in _ROLE.finditer(text)]


def mid_sentence(name: str) -> str:
    """A table's "The Gullet" is "the Gullet" in a text. What a user typed stays as it is."""
    if not isinstance(name, Translated):
        return name
    return worded(lambda put: _ARTICLE.sub(lambda found: found[0].lower(), put(name)), name)


def _said(
    content: Library,
    role: re.Match[str],
    cast_as: Mapping[str, Called],
    put: Callable[[object], str],
    is_prose: bool,
) -> str:
    key, genitive, his, hers = role.groups()
    if key not in cast_as:
        return role[0]
    name, gender = cast_as[key]
    if his is not None:
        return hers if gender == "woman" else his
    said = put(name)
    if genitive:
        ending = "genitive_after_s" if said.lower().endswith(("s", "x", "z")) else "genitive"
        said = put(content.phrase(ending, name=said))
    starts = is_prose and _SENTENCE_START.search(role.string[max(0, role.start() - 5) : role.start()])
    return said[:1].upper() + said[1:] if starts and (starts[0].strip("»“”") or role.start() < 2) else said


def mapped(value: T, change: Callable[[str], str]) -> T:
    """With every text in it changed."""
    return cast(T, _mapped(value, change))


def _mapped(value: object, change: Callable[[str], str]) -> object:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Model):
        return replace(value, **{key: mapped(each, change) for key, each in _parts(value).items()})
    if isinstance(value, dict):
        return {key: mapped(each, change) for key, each in value.items()}
    return tuple(mapped(each, change) for each in value) if isinstance(value, tuple) else value


def _parts(entry: Model) -> dict[str, object]:
    return {each.name: getattr(entry, each.name) for each in fields(entry)}


def texts_in(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, Model | dict):
        for key, each in (_parts(value) if isinstance(value, Model) else value).items():
            yield from texts_in(each, (*path, key))
    elif isinstance(value, tuple):
        for index, each in enumerate(value):
            yield from texts_in(each, (*path, index))


def role_faults(entry: Model | str, people: Collection[str], others: Collection[str] = ()) -> Iterator[Fault]:
    """Only `people` have a gender."""
    for path, text in texts_in(entry):
        for braces in dict.fromkeys(found for each in spellings(text) for found in _BRACES.findall(each)):
            if not (role := _ROLE.fullmatch(braces)):
                yield path, f"Write {braces} as {{role}}, {{role's}} or {{role:his word|her word}}."
            elif role[1] not in people and role[1] not in others:
                yield path, unknown("role", role[1], [*people, *others])
            elif role[3] is not None and role[1] not in people:
                yield path, f"The role {role[1]!r} is no person, so {braces} has nothing to choose by."
