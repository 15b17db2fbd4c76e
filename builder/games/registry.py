"""The games by id. Each is imported only when it is used."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

from builder.base.errors import InputError
from builder.base.names import slug, unknown

if TYPE_CHECKING:
    from builder.engine.game import Game
    from builder.engine.kinds import AnyKind

GAME_IDS = ("ndd", "omen")
CHARACTER = "character"
"""The kind that every game makes its heroes with."""
RECAP = "recap"
"""The kind that opens a campaign's booklet."""


def game_id(typed: str) -> str:
    found = slug(typed).replace("-", "")
    if found not in GAME_IDS:
        raise InputError(unknown("game", typed, GAME_IDS))
    return found


def get_game(name: str | None) -> Game:
    return cast("Game", import_module(f"builder.games.{game_id(name) if name else 'anygame'}.game").GAME)


def get_kind(game: Game, word: str, what: str = "kind") -> AnyKind:
    """One of the game's own, or one that every game has."""
    kinds = game.kinds if word in game.kinds else get_game(None).kinds
    if word not in kinds:
        raise InputError(unknown(f"{what} for {game.title}", word, kind_names(game)))
    return kinds[word]


def kind_names(game: Game) -> list[str]:
    return list(dict.fromkeys([*game.kinds, *get_game(None).kinds]))
