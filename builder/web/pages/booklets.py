"""A night's booklet: begun with its notes, and then given sections in any order."""

from dataclasses import replace

from flask import Blueprint

from builder.api import booklets
from builder.engine.savefile import BOOKLET
from builder.games.registry import RECAP
from builder.web import forms, kept, stock
from builder.web.actions import action, typed
from builder.web.pages.results import typed_title
from builder.web.site import visit
from builder.web.views import GAME, show
from builder.web.words import refusal, say

pages = Blueprint("booklets", __name__, url_prefix="/booklets")

_NEW = f"/new/{GAME}"


@pages.get(_NEW)
def form(game: str) -> str:
    screen = visit().screen(game)
    fields = forms.fields_of(screen, BOOKLET, screen.game.party)
    return show("new-booklet", screen, parties=forms.parties_of(game, wanted=True), fields=fields)


@action(pages, _NEW)
def new(game: str) -> str:
    now = visit()
    if not typed_title():
        raise refusal("give_it_a_name", "title")
    party, campaign, _ = forms.asked_for(now.screen(game).game.party)
    notes = {"notes": {"text": typed("text"), "title": say("first_notes_title")}}
    # A booklet cannot be empty.
    plan = {"game": game, "title": typed_title(), "sections": [notes if typed("text") else RECAP], **party}
    return kept.store(now.builder.prep(plan, campaign=campaign), "kept")


@action(pages, "/add")
def add() -> str:
    """A result that is made already."""
    section = kept.read(typed("result"))
    kept.change(typed("booklet"), lambda save: booklets.with_section(save, section), say("section_added"))
    return stock.url_of(kept.find(typed("booklet")))


@action(pages, "/<result>/party")
def party(result: str) -> None:
    """The scenes stay, and are measured against the heroes as they now stand."""
    kept.change(result, lambda it: replace(it, party=stock.newer_party(it) or it.party), say("party_renewed"))


@action(pages, "/<result>/sections/<int:number>")
def section(result: str, number: int) -> None:
    match typed("do"):
        case "up" | "down" as way:
            to = number + (1 if way == "down" else -1)
            kept.change(result, lambda save: booklets.with_section_moved(save, number, to))
        case "remove":
            kept.change(result, lambda save: booklets.without_section(save, number), say("section_removed"))
        case _:
            kept.change(result, lambda save: booklets.with_section_title(save, number, typed_title()))
