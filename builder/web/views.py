"""What every template can use."""

import secrets
from dataclasses import dataclass, field
from functools import cache

from flask import g, render_template

from builder.api import Problem
from builder.api.screens import Screen
from builder.base import limits
from builder.base.bundled import bundled
from builder.engine.models.seasons import SEASONS
from builder.games.registry import GAME_IDS, get_game
from builder.web.actions import Told, this_page, told
from builder.web.site import LANGUAGES, PREFERENCES, visit
from builder.web.words import say, say_first

GAME = f"<any({', '.join(GAME_IDS)}):game>"
"""The step of a route that names a game."""


@dataclass
class Feedback:
    """Hands each field its problems and what was typed. The page shows the problems that no field took."""

    told: Told
    form: str = ""
    _taken: list[Problem] = field(default_factory=list)

    def begin(self, form: str) -> str:
        self.form = form
        return form

    @property
    def failed(self) -> bool:
        """Whether the form that is being drawn is the one."""
        return bool(self.told.form) and self.told.form == self.form

    def value(self, name: str, usual: object = "") -> str:
        return self.told.typed.get(name, "") if self.failed else str("" if usual is None else usual)

    def is_ticked(self, name: str, value: str, usual: bool = False) -> bool:
        return value in self.told.typed.getlist(name) if self.failed else usual

    def take(self, name: str) -> list[Problem]:
        mine = [each for each in self.left if self.failed and _is_about(each, name.replace("-", "_"))]
        self._taken += mine
        return mine

    @property
    def left(self) -> list[Problem]:
        return [each for each in self.told.problems if each not in self._taken]


def _is_about(problem: Problem, name: str) -> bool:
    return problem.address == name or problem.address.endswith(f"/{name}")


def show(template: str, screen: Screen | None = None, /, **data: object) -> str:
    """With a `screen`, the page has that game's looks, words and macros."""
    g.feedback, g.once, g.page, g.screen = Feedback(told()), secrets.token_hex(8), this_page(), screen
    game = {"screen": screen, "t": screen.t, "content": screen.content} if screen else {"screen": None}
    return render_template(f"{template}.html", visit=visit(), **game, **data)


def games() -> dict[str, str]:
    return {each: get_game(each).title for each in GAME_IDS}


def seasons() -> list[tuple[str, str]]:
    return [(each, say(each)) for each in SEASONS]


def symbol_for(kind: str) -> str:
    """The name of its icon."""
    return kind if f'id="{kind}"' in _icons() else "scroll"


@cache
def _icons() -> str:
    return (bundled("templates") / "app" / "static" / "icons.svg").read_text(encoding="utf-8")


GLOBALS = {
    **{each.__name__: each for each in (say, say_first, games, seasons, symbol_for, zip)},
    "limits": limits,
    "LANGUAGES": LANGUAGES,
    "PREFERENCES": PREFERENCES,
}
