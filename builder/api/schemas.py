"""JSON Schemas of the files that people write, for their editors. They are made from the declarations."""

import json
from collections.abc import Iterable

from builder.base import limits
from builder.base.errors import InputError
from builder.base.names import unknown
from builder.engine.game import Game
from builder.engine.heroes import HERO_ANSWERS
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CAMPAIGN, COUNT, NO_FINDS, Parameter
from builder.engine.savefile import BOOKLET, FORMAT_VERSION
from builder.games.registry import GAME_IDS, get_game, get_kind, kind_names
from builder.prep.cast import CAST_KEYS

Schema = dict[str, object]

FILES = ("save", "plan", "pack")

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_NUMBER: Schema = {"type": ["integer", "string"], "pattern": r"^[-+−]?\d+$"}
_FLAG: Schema = {"type": ["boolean", "string"]}
_VERSION: Schema = {"enum": [FORMAT_VERSION, str(FORMAT_VERSION)]}


def schema(file: str, game: str | None = None) -> str:
    """For a `save`, a `plan` or a `pack`. Without `game`, the first two cover every game."""
    if file not in FILES:
        raise InputError(unknown("kind of file", file, FILES))
    if file == "pack":
        from builder.content.schema import schema_of

        made = schema_of(get_game(game or GAME_IDS[0]).content)
    else:
        games = [get_game(each) for each in ([game] if game else GAME_IDS)]
        made = {"$schema": _DRAFT, **(_save(games) if file == "save" else _plan(games))}
    return json.dumps(made, ensure_ascii=False, indent=1)


def _value(parameter: Parameter) -> Schema:
    by_type: dict[str, Schema] = {
        "number": _NUMBER,
        "flag": _FLAG,
        "amounts": {"type": "object", "additionalProperties": _NUMBER},
    }
    one: Schema = {**by_type.get(parameter.type, _TEXT)}
    if parameter.choices:
        one = {"enum": list(parameter.choices)}
    elif parameter.type == "text":
        # Scores or a route may also be written as a list, or as keys with values.
        one = {"anyOf": [one, {"type": ["array", "object"]}]}
    return {"description": parameter.help, **_optional(_one_or_more(one) if parameter.repeatable else one)}


def _one_or_more(one: Schema) -> Schema:
    return {"anyOf": [one, {"type": "array", "items": one}]}


def _optional(value: Schema) -> Schema:
    return {"anyOf": [value, {"type": "null"}]}


def _closed(properties: Schema, required: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _when(key: str, value: str | None, then: Schema) -> Schema:
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": then}


def _options(parameters: Iterable[Parameter]) -> Schema:
    return {key: _value(each) for each in parameters for key in (each.name, each.name.replace("_", "-"))}


def _plan(games: list[Game]) -> Schema:
    keys = {
        "format_version": _VERSION,
        "title": _TEXT,
        "game": {"enum": [game.id for game in games]},
        "seed": _TEXT,
        "packs": _one_or_more(_TEXT),
        "players": {**_FLAG, "description": "Only the booklet's handouts, with no secret, seed or save."},
        **_options([CAMPAIGN, NO_FINDS]),
        **_options(each for game in games for each in game.party),
        "cast": {
            "type": "object",
            "description": "People and things by a key, which any section's text can name as {key}.",
            "additionalProperties": {"anyOf": [_TEXT, _closed(dict.fromkeys(CAST_KEYS, _TEXT))]},
        },
        "sections": {"type": "array", "minItems": 1, "maxItems": limits.SECTIONS},
    }
    by_game = [
        _when("game", game.id, {"properties": {"sections": {"items": _section(game)}}}) for game in games
    ]
    return {
        "title": "Saga Builder plan",
        **_closed(keys, ("sections",)),
        "anyOf": [{"required": ["game"]}, {"required": [CAMPAIGN.name]}],
        "allOf": by_game,
    }


def _section(game: Game) -> Schema:
    commands: Schema = {}
    for name in kind_names(game):
        kind = get_kind(game, name)
        options = {"seed": _TEXT, "title": _TEXT, **_options([COUNT, *kind.options])}
        required = [each.name for each in kind.parameters if each.required]
        instead = [[other] for each in kind.parameters for other in each.unless]
        forms = [_closed(options, each) for each in (required, *instead)]
        forms += [_TEXT, {"type": "array"}] if kind.main_parameter else []
        commands[name] = {
            "description": kind.help,
            "anyOf": [*forms, *([] if required else [{"type": "null"}])],
        }
    return {
        "anyOf": [{"enum": list(commands)}, {**_closed(commands), "minProperties": 1, "maxProperties": 1}]
    }


def _save(games: list[Game]) -> Schema:
    item = {"$ref": "#/$defs/item"}
    keys: Schema = {
        "kind": {"type": "string"},
        "seed": _TEXT,
        "title": _TEXT,
        "packs": _one_or_more(_TEXT),
        "layout": _one_or_more({"type": "string"}),
        "tables": {"type": "object", "description": "Tables that came from loose files."},
        "seen": {"type": "object", "description": "What its campaign had seen, by deck."},
        "history": {"type": "string", "description": "In a link: its version, and those it grew from."},
        "items": {"type": "array", "items": item, "minItems": 1, "maxItems": limits.COUNT},
        "party": {"type": "array", "items": item, "maxItems": limits.PARTY},
    }
    top = {
        "format_version": _VERSION,
        "game": {"enum": [*(game.id for game in games), None]},
        **keys,
        "sections": {"type": "array", "items": _closed(keys, ("kind", "seed", "items"))},
    }
    return {
        "title": "Saga Builder save file",
        **_closed(top, ("kind", "seed")),
        "anyOf": [{"required": ["items"]}, {"required": ["sections"]}],
        "allOf": [_when("game", game.id, _saved_kinds(game)) for game in [*games, get_game(None)]],
        "$defs": {"item": _item()},
    }


def _item() -> Schema:
    bookkeeping = {
        "kind": {"type": "string", "description": "In a party: character or npc."},
        "number": {**_NUMBER, "description": "Its place in the batch that it came from."},
        "rerolls": {"type": "object", "additionalProperties": _NUMBER},
        "rolled": {**_TEXT, "description": "Fingerprints of the answers that the dice gave."},
        "set-aside": {"type": "object", "description": "Your answers that do not fit just now, by address."},
    }
    return {
        "type": ["object", "null"],
        "description": "Answers, nested by address.",
        "properties": bookkeeping,
    }


def _saved_kinds(game: Game) -> Schema:
    names = kind_names(game)
    kinds = [_when("kind", name, _saved_kind(get_kind(game, name))) for name in names]
    return {
        "properties": {
            "kind": {"enum": [*names, BOOKLET]},
            "sections": {"items": {"properties": {"kind": {"enum": names}}, "allOf": kinds}},
        },
        "allOf": kinds,
    }


def _saved_kind(kind: AnyKind) -> Schema:
    """What the dice answer depends on the packs, so only what is declared can be told here."""
    declared = [*kind.with_role("answer"), *((*HERO_ANSWERS, *kind.hero.state) if kind.hero else ())]
    # A save holds what was in a file, and not its name.
    answers = {each.address: _value(each) for each in declared if each.type not in ("flag", "file")}
    layout = _one_or_more({"enum": list(kind.layouts)}) if kind.layouts else {"maxItems": 0}
    return {"properties": {"layout": layout, "items": {"items": {"properties": answers}}}}
