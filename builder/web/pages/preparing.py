"""A form for every kind of result."""

from typing import Any

from flask import Blueprint, abort, request

from builder.api import Kind, Save
from builder.api.booklets import with_new_section
from builder.web import forms, kept, stock
from builder.web.actions import action, typed
from builder.web.site import visit
from builder.web.views import GAME, show
from builder.web.words import say

pages = Blueprint("preparing", __name__, url_prefix=f"/prepare/{GAME}")


@pages.get("")
def page(game: str) -> str:
    return show("prepare", visit().screen(game), kinds=kinds_of(game), context=_context())


@pages.get("/<kind>")
def form(game: str, kind: str) -> str:
    screen, made = visit().screen(game), _kind(game, kind)
    wants_a_party = made.needs_party or (made.in_campaign is not None and not made.joins_party)
    return show(
        "form",
        screen,
        name=kind,
        kind=made,
        fields=forms.fields_of(screen, kind, made.parameters),
        # One that needs other parameters, as the list of tables does, has no place in this form.
        # The players' version is a download.
        variants=[
            key
            for key, it in made.variants.items()
            if set(it.parameters) <= set(made.parameters) and not it.is_handout
        ],
        route=forms.route_choices(screen),
        parties=forms.parties_of(game, wants_a_party),
        context=_context(),
    )


@action(pages, "/<kind>")
def make(game: str, kind: str) -> str:
    """A result of its own, or a new section in a booklet."""
    now = visit()
    options, campaign, folder = forms.asked(_kind(game, kind))
    if booklet := typed("booklet"):

        def added(save: Save) -> Save:
            home = stock.campaign_of(save)
            setting = now.campaign(home) if home else None
            return with_new_section(now.builder, save, kind, options, setting, folder)

        kept.change(booklet, added, say("section_added"))
        return stock.url_of(kept.find(booklet))
    options["campaign"] = campaign
    return kept.store(now.builder.generate(game, kind, options, seed=typed("seed") or None, folder=folder))


def kinds_of(game: str) -> dict[str, Kind[Any, Any]]:
    builder = visit().builder
    return {**builder.kinds(game), **builder.kinds(None)}


def _kind(game: str, kind: str) -> Kind[Any, Any]:
    return kinds_of(game).get(kind) or abort(404)


def _context() -> dict[str, str]:
    """The campaign or booklet that the game master came from, which the links pass on."""
    return {key: request.args[key] for key in ("for", "booklet") if key in request.args}
