"""A command for each kind, from what the kind declares."""

import inspect
from pathlib import Path
from typing import Annotated

import typer

from builder.cli.cures import flag
from builder.cli.delivery import generate
from builder.cli.options import Output, argument, ids, register, text
from builder.engine.game import Game
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CAMPAIGN, Parameter

_METAVARS = {"number": "N", "file": "FILE"}
_TYPES: dict[str, object] = {"text": str | None, "number": int | None, "file": Path | None, "flag": bool}
_LIST_TYPES: dict[str, object] = {
    "text": list[str] | None,
    "words": list[str] | None,
    "number": list[int] | None,
    "file": list[Path] | None,
}


def add_kind(app: typer.Typer, game: Game, name: str) -> None:
    kind = game.kinds[name]
    if game.id:
        add_command(app, game, name, kind, (*kind.options, CAMPAIGN), [game.id, name])
    else:
        add_command(app, game, name, kind, kind.options, [name])


def add_command(
    app: typer.Typer,
    game: Game,
    name: str,
    kind: AnyKind,
    parameters: tuple[Parameter, ...],
    command: list[str],
    fixed: tuple[str, ...] = (),
) -> None:
    """`command` is the words after `builder`, and `fixed` the switches that are always on."""

    def run(output: Output, **given: object) -> None:
        options = {each.name: _value(each, given[f"{each.name}_"]) for each in parameters}
        asks = kind.asks.name if kind.asks and given[f"{kind.asks.name}_"] else None
        generate(output, game.id, name, options | dict.fromkeys(fixed, True), asks)

    own = [_spelled_out(game, each) for each in (*parameters, *filter(None, [kind.asks]))]
    examples = [" ".join([*command, example]).strip() for example in kind.examples]
    register(app, command[-1], run, own, kind.help, examples)


def _value(parameter: Parameter, given: object) -> object:
    return " ".join(given) if parameter.type == "words" and isinstance(given, list) else given


def _spelled_out(game: Game, parameter: Parameter) -> inspect.Parameter:
    """As Typer reads it from a signature. The underscore lets a parameter be called `class` or `with`."""
    suggest = ids(game.id, parameter) if parameter.sections or parameter.choices else None
    about = parameter.help + " Repeatable." * parameter.repeatable
    if parameter.argument:
        info = argument(about, parameter.metavar or parameter.name.upper(), suggest)
    else:
        names = [flag(parameter.name), *([f"-{parameter.short}"] if parameter.short else [])]
        metavar = parameter.metavar or _METAVARS.get(parameter.type, "TEXT")
        info = text(about, *names, metavar=metavar, suggest=suggest)
    shape = (_LIST_TYPES if parameter.repeatable or parameter.type == "words" else _TYPES)[parameter.type]
    usual = False if parameter.type == "flag" else None
    default = inspect.Parameter.empty if parameter.required and not parameter.unless else usual
    return inspect.Parameter(
        f"{parameter.name}_",
        inspect.Parameter.KEYWORD_ONLY,
        default=default,
        annotation=Annotated[shape, info],
    )
