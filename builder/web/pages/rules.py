"""The rules and the tables' lists, to browse and search."""

from flask import Blueprint, abort, request

from builder.api import Listing
from builder.api.screens import pieces_of
from builder.web.access import LISTS_FOR_PLAYERS
from builder.web.forms import word_for
from builder.web.site import visit
from builder.web.views import GAME, show

pages = Blueprint("rules", __name__, url_prefix=f"/rules/{GAME}")


@pages.get("")
def page(game: str) -> str:
    """The whole of the rules, one list, or what a search finds in them all."""
    now, screen = visit(), visit().screen(game)
    words = now.builder.kinds(game)["list"].parameters[0].choices
    lists = [each for each in words if now.is_master or each in LISTS_FOR_PLAYERS]
    wanted, query = request.args.get("list", ""), request.args.get("q", "").strip()
    if wanted and wanted not in lists:
        abort(403 if wanted in words else 404)
    searched = [wanted] if wanted else lists if query else []
    found = {each: _listed(game, each, query) for each in searched}
    return show(
        "rules",
        screen,
        lists=lists,
        wanted=wanted,
        query=query,
        found={word: entries for word, entries in found.items() if entries},
        whole=[] if searched else pieces_of(now.builder.generate(game, "reference", {"full": True})),
        word_for=word_for,
    )


def _listed(game: str, word: str, query: str) -> Listing:
    now = visit()
    [entries] = now.builder.generate(game, "list", {"kind": word, "search": query or None}).items_of(Listing)
    # nd&d's special gear is there to be found.
    return Listing(word, (it for it in entries if now.is_master or getattr(it, "special", None) is None))
