"""The opponents of a game, to browse and search."""

from flask import Blueprint, abort, request

from builder.api.screens import Screen, pieces_of
from builder.content.model import Entry
from builder.content.searching import matching
from builder.web import forms
from builder.web.site import visit
from builder.web.views import GAME, show

pages = Blueprint("bestiary", __name__, url_prefix=f"/bestiary/{GAME}")


@pages.get("")
def page(game: str) -> str:
    screen, where = visit().screen(game), request.args.get("landscape", "")
    found = {
        word: [
            each
            for each in matching(request.args.get("q", ""), sorted(entries.values(), key=lambda it: it.name))
            if not where or where in getattr(each, "landscapes", ())
        ]
        for word, entries in _sections(screen).items()
    }
    return show("bestiary", screen, found=found, word_for=forms.word_for, route=forms.route_choices(screen))


@pages.get("/<who>")
def entry(game: str, who: str) -> str:
    now, screen = visit(), visit().screen(game)
    found = next((each[who] for each in _sections(screen).values() if who in each), None) or abort(404)
    run = now.builder.generate(game, "npc", {"name": who}, seed=who)
    return show("creature", screen, entry=found, pieces=pieces_of(run), parties=forms.parties_of(game, True))


def _sections(screen: Screen) -> dict[str, dict[str, Entry]]:
    named = visit().builder.kinds(screen.game.id)["npc"].parameters[0]
    return {each: getattr(screen.content, each) for each in named.sections}
