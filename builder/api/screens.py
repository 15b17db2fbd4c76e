"""Results for a screen: the printed pages' own macros and words, with a handle on each rolled part.

A pack's templates are for paper, and never run here.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from jinja2.environment import TemplateModule
from markupsafe import Markup

from builder.api.positions import Position, addresses
from builder.api.printouts import section_of
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.engine.answers import is_under
from builder.engine.questions import Shown
from builder.engine.regions.region import Region
from builder.games.registry import get_game
from builder.render import filters
from builder.render.renderer import Renderer, Style

if TYPE_CHECKING:
    from builder.render.maps.atlas import Atlas

FILTERS = {each.__name__: each for each in filters.WITHOUT_CONTENT}

# What `handle` in shared/parts.html leaves. Users' text is escaped, so it cannot hold one.
_HANDLE = re.compile(r"<!--handle (.*?)-->")


class Handle(NamedTuple):
    """Stands where a part is. `path` is its address within the item."""

    address: str
    path: str


@dataclass(frozen=True)
class Piece:
    """One item of a run or of a booklet's section. It `is_rolled` if the dice gave any of it."""

    run: Run[object]
    position: Position
    address: str
    is_rolled: bool

    @property
    def item(self) -> object:
        return self.run.items[self.position.nth - 1]

    @property
    def answers(self) -> Mapping[str, object]:
        """By their paths."""
        return self.run.logs["items", self.position.nth].settled

    @property
    def subject(self) -> str:
        return self.run.kind.subject(self.item)


class Screen:
    """One game in the language in use."""

    def __init__(self, resources: Resources, game: str | None) -> None:
        self.game, loaded = get_game(game), resources.loaded(get_game(game))
        self.content, self.t = loaded.content, filters.Labels(loaded.content)
        self._style = Style(self.game.id, self.game.title, "a4", plain=False, screen=True, commands=False)
        self._renderer = loaded.renderers.get(self._style, lambda: Renderer(self.content, [], self._style))

    @property
    def rank(self) -> str:
        """The answer that says how experienced a hero is."""
        return self.game.party[-1].address

    def macros(self, name: str) -> TemplateModule:
        """Such as `sheet`, from the game's templates or the shared ones."""
        return self._renderer.macros(name)

    def atlas(self, region: Region) -> "Atlas":
        from builder.render.maps.atlas import Atlas

        return Atlas(region, *vars(self.macros("charts"))["look"])

    def decimal(self, number: float) -> str:
        return filters.decimal(self.content, number)

    def part(self, shown: Shown) -> Markup:
        return Markup(_HANDLE.sub("", self._renderer.fragment(*shown, seed="")))

    def html(self, piece: Piece) -> Iterator[Markup | Handle]:
        run, nth = piece.run, piece.position.nth
        section = section_of(run)._replace(items=[piece.item], layout=(), first=nth)
        renderer = self._renderer if run.content is self.content else Renderer(run.content, [], self._style)
        rolled = run.logs["items", nth].random
        for index, text in enumerate(_HANDLE.split(renderer.section(section, run.save.seed))):
            if index % 2 == 0:
                yield Markup(text)
            elif path := next((it for it in text.split() if any(is_under(each, it) for each in rolled)), ""):
                yield Handle(f"{piece.address}/{path}", path)


def pieces_of(top: Run[object]) -> list[Piece]:
    pieces = []
    for run in top.built().sections or [top]:
        for nth in range(1, len(run.items) + 1):
            position = Position(run.number, "items", nth)
            is_rolled = bool(run.logs["items", nth].random)
            pieces.append(Piece(run, position, addresses(top.save, position)[-1], is_rolled))
    return pieces
