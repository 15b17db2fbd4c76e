"""The kinds of result that every game has."""

from builder.content.library import Library
from builder.engine.game import Game, Kinds

GAME = Game(
    id=None,
    title="Saga Builder",
    language="en",
    content=Library,
    kinds=Kinds(__package__, roll="rolls:ROLL", table="tables:TABLE", notes="notes:NOTES"),
)
