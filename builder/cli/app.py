"""The tree of commands."""

import re
from collections.abc import Sequence
from copy import copy
from importlib import import_module
from itertools import takewhile
from typing import Annotated

import typer

from builder import __version__
from builder.base.errors import InputError
from builder.cli.general import add_commands
from builder.cli.kinds import add_kind
from builder.cli.options import examples_text, new_group
from builder.games.registry import GAME_IDS, get_game

_HELP = "Characters, opponents, journeys and dungeons for nd&d and Omen, ready to print."
_EXAMPLES = (
    "serve",
    "ndd character --count 4",
    "omen horde bonde --count 8",
    'ndd travel --route "2 known, 3 unknown forest forage"',
    "prep plan.yaml",
    "campaign new korsvang.saga --game ndd",
    "roll 2d6",
)
_GROUPS = (*GAME_IDS, "campaign", "table", "pack")


def build_app(arguments: Sequence[str] = ()) -> typer.Typer:
    """Only the command that the arguments name is built, which saves much of the start-up."""
    app = new_group(f"{_HELP}\n\n{examples_text(_EXAMPLES)}", add_completion=True)

    @app.callback()
    def options(
        version: Annotated[
            bool, typer.Option("--version", help="Show the version.", is_eager=True, callback=_version)
        ] = False,
    ) -> None:
        pass

    first, second, *_ = *arguments, "", ""
    if first in _GROUPS:
        app.add_typer(_group(first, second), name=first)
        return _only(app, arguments)
    add_commands(app)
    if not any(command.name == first for command in app.registered_commands):
        for name in _GROUPS:
            app.add_typer(_group(name, None if first.startswith("-") else ""), name=name)
        _refuse_without_group(app, first)
    return _only(app, arguments)


def _group(name: str, wanted: str | None) -> typer.Typer:
    """A game has the `wanted` command if there is one, and else all. With None it is only being listed."""
    if name not in GAME_IDS:
        group: typer.Typer = import_module(f"builder.cli.{name}").app
        if name == "campaign" and wanted not in (None, *(each.name for each in group.registered_commands)):
            import_module("builder.cli.road")
        return group
    game = get_game(name)
    group = new_group(f"{game.help}\n\n{examples_text([f'{name} {each}' for each in game.examples])}")
    # With a callback it stays a group, however few commands it has.
    group.callback()(lambda: None)
    for kind in () if wanted is None else [wanted] if wanted in game.kinds else game.kinds:
        add_kind(group, game, kind)
    return group


def with_dice_joined(arguments: list[str]) -> list[str]:
    """In `roll 1d20 -2`, the -2 is no option."""
    dice = list(takewhile(lambda word: not re.match(r"-\D", word), arguments[1:]))
    if arguments[:1] != ["roll"] or not dice:
        return arguments
    return ["roll", " ".join(dice), *arguments[1 + len(dice) :]]


def _only(app: typer.Typer, arguments: Sequence[str]) -> typer.Typer:
    """Leaves out the commands beside the one that the arguments name."""
    name = arguments[0] if arguments else ""
    if commands := [each for each in app.registered_commands if each.name == name]:
        app.registered_commands = commands
    for group in app.registered_groups:
        if group.name == name and group.typer_instance:
            group.typer_instance = _only(copy(group.typer_instance), arguments[1:])
    return app


def _refuse_without_group(app: typer.Typer, word: str) -> None:
    meant = [
        f"`builder {group.name} {word}`"
        for group in app.registered_groups
        if group.typer_instance
        and any(each.name == word for each in group.typer_instance.registered_commands)
    ]
    if meant:
        raise InputError(f"A word is missing before {word!r}. Did you mean {' or '.join(meant)}?")


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"saga-builder {__version__}")
        raise typer.Exit
