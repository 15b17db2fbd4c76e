"""The parts of the site that are fetched only when they are needed: libraries, and the games' tables."""

from collections.abc import Mapping, Sequence

from builder.api import Builder
from builder.api.resources import Loaded
from builder.browser.asking import ask
from builder.engine.game import Game

LIBRARIES: Mapping[str, Sequence[str]] = {
    "packs": ("pydantic", "pydantic_core", "annotated_types", "typing_inspection"),
    "pdf": ("pypdf",),
    "fonts": ("fontTools",),
    "workbooks": ("python_calamine",),
    "odds": ("icepool",),
}
"""Each part's modules."""

_fetched: set[str] = set()


def need(part: str) -> None:
    if part not in _fetched:
        ask("part", part)
        _fetched.add(part)


class Finder:
    """The last of Python's finders, which is only asked for what the others do not have."""

    def find_spec(self, name: str, *_: object) -> None:
        for part, modules in LIBRARIES.items():
            if name in modules:
                need(part)


class FetchingBuilder(Builder):
    def loaded(self, game: Game, *, needs_translations: bool = False) -> Loaded:
        """A game has one part with its tables, and one for each language with them compiled."""
        if game.id:
            need(game.id)
            need(f"{game.id}-{'en' if self.settings.usual_language == 'en' else game.language}")
        return super().loaded(game, needs_translations=needs_translations)
