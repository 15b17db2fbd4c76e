"""A plan's `cast`: people and things that are named once, for any section and for the notes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import slug, suggestion, unknown
from builder.content.library import Library
from builder.content.model import look_up
from builder.content.yamlfile import Document, KeyPath
from builder.engine.answers import Origin
from builder.engine.kinds import AnyKind
from builder.engine.parameters import Parameter
from builder.engine.reading import BadPartError, mapping, own_text
from builder.engine.request import Counted, Request
from builder.engine.savefile import Save

CAST = "cast"
_OF_AN_NPC = ("level", "ep", "weapon", "manner", "want")
_OF_A_RESIDENT = ("role", "manner", "want", "gender")
CAST_KEYS = tuple(dict.fromkeys(("name", "is", *_OF_AN_NPC, *_OF_A_RESIDENT)))
_NAMED = re.compile(r"\{\{([\w-]+)\}\}|\{([\w-]+)\}")
_AS_OPPONENT = re.compile(r"\{?([\w-]+)\}?(?::(\d+))?")


@dataclass(frozen=True)
class Player:
    """One of the cast, with the `facts` that the plan gives. One who `is` somebody has a `save`."""

    name: str
    facts: Mapping[str, str]
    save: Save | None = None


Cast = Mapping[str, Player]


def read_cast(
    document: Document, npc: Callable[[str, Request], tuple[str, Save]], request: Request
) -> tuple[Cast, list[Problem]]:
    """`npc` makes a person for a key, and gives the name and the save. `request` has the game and folder."""
    cast, problems = {}, []
    try:
        typed = mapping(document.data.get(CAST) or {})
        limits.within("The size of the cast", len(typed), 0, limits.MEMBERS)
    except InputError as error:
        return {}, [Origin(document).problem(CAST, str(error))]
    for key, raw in typed.items():
        cast[slug(key)] = Player(key, {})
        try:
            facts = _facts(raw)
            name, save = facts.get("name", ""), None
            if "is" in facts:
                options = {
                    "name": facts["is"],
                    "called": name or None,
                    **{it: facts.get(it) for it in _OF_AN_NPC},
                }
                name, save = npc(slug(key), replace(request, kind="npc", options=options, origin=Origin()))
            cast[slug(key)] = Player(name, facts, save)
        except InputError as error:
            within = error.within if isinstance(error, BadPartError) else ()
            problems += [_at(document, key, within, each) for each in error.problems]
    return cast, problems


def _facts(raw: object) -> dict[str, str]:
    typed = mapping(raw, *CAST_KEYS) if isinstance(raw, dict) else {"name": raw}
    facts = {key: own_text(each) for key, each in typed.items()}
    if "name" not in facts and "is" not in facts:
        raise InputError("Give it a `name`, or say who it `is`.")
    return facts


def _at(document: Document, key: str, within: KeyPath, problem: Problem) -> Problem:
    if problem.file:
        return problem
    own = {"name": "is", "who": "is", "called": "name", "armed-with": "weapon"}.get(
        problem.address, problem.address
    )
    return Origin(document).problem(f"{CAST}/{key}", problem.reason, (own,) if own else within)


def with_cast(request: Request, kind: AnyKind, cast: Cast, world: Library) -> tuple[Request, list[Problem]]:
    """The section with each `{key}` as that one's name, or as the whole person where one can stand."""
    parameters = {each.name: each for each in kind.options}
    given, problems = dict(request.options), []
    # YAML reads `npc: {maren}` as a key with no value.
    if kind.main_parameter and (key := _lone_key(given)) and key not in parameters:
        given = {kind.main_parameter.name: f"{{{key}}}"}
    for name, value in given.items():
        values = value if isinstance(value, list) else [value]
        resolved = []
        for index, each in enumerate(values):
            try:
                resolved.append(_resolved(each, parameters.get(name), cast, world))
            except InputError as error:
                problems.append(request.origin.problem(name, str(error), (index,) * isinstance(value, list)))
        given[name] = resolved if isinstance(value, list) else next(iter(resolved), None)
    return replace(request, options=given), problems


def named(text: str, cast: Cast) -> str:
    """`{{key}}` is the text `{key}`."""

    def name(found: re.Match[str]) -> str:
        return f"{{{found[1]}}}" if found[1] else _player(found[2], cast).name

    return _NAMED.sub(name, text)


def _player(key: str, cast: Cast) -> Player:
    if slug(key) not in cast:
        raise InputError(unknown("cast member", key, cast))
    return cast[slug(key)]


def _lone_key(value: object) -> str:
    return next(iter(value)) if isinstance(value, dict) and list(value.values()) == [None] else ""


def _is_meant(word: str, parameter: Parameter, cast: Cast, world: Library) -> bool:
    """Whether a bare word is one of the cast, or a slip for one and nothing in the tables."""
    if slug(word) in cast:
        return True
    entries = (each for name in parameter.sections for each in getattr(world, name).values())
    return parameter.takes_file and bool(suggestion(word, cast)) and look_up(word, entries) is None


def _resolved(value: object, parameter: Parameter | None, cast: Cast, world: Library) -> object:
    if key := _lone_key(value):
        value = f"{{{key}}}"
    if not isinstance(value, str):
        return value
    whole = _AS_OPPONENT.fullmatch(value.strip())
    if not (parameter and whole and (parameter.takes_file or parameter.name == "resident")):
        return named(value, cast)
    if "{" not in value and not _is_meant(whole[1], parameter, cast, world):
        return value
    player = _player(whole[1], cast)
    if not parameter.takes_file:
        facts = {key: each for key, each in player.facts.items() if key in _OF_A_RESIDENT}
        return {"name": player.name, **facts}
    if player.save is None:
        raise InputError(f"To have figures here, {whole[1]!r} needs a sound `is` in the cast.")
    return Counted(player.save, whole[2]) if whole[2] else player.save
