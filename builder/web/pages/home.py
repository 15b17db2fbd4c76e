"""The first page, and what belongs to every page."""

from flask import Blueprint, Response

from builder.web import copies, stock
from builder.web.actions import action, typed
from builder.web.pages import table
from builder.web.site import PREFERENCES, visit
from builder.web.views import show

pages = Blueprint("home", __name__)

_LATEST = 6


@pages.get("/")
def page() -> str:
    now = visit()
    if not now.is_master:
        return table.for_a_player()
    mine = [each for each in now.folder.files("drafts") if not now.entries.draft(each.id).owner]
    return show(
        "home",
        drafts=list(map(stock.card_of, mine)),
        heroes=list(map(stock.card_of, now.folder.files("heroes"))),
        campaigns=list(map(stock.card_of, now.folder.files("campaigns"))),
        latest=list(map(stock.card_of, now.folder.files("kept", "recent")[:_LATEST])),
        copy=copies.status_of_everything(),
    )


@action(pages, "/preferences")
def prefer() -> None:
    now = visit()
    chosen = {key: typed(key) for key, known in PREFERENCES.items() if typed(key) in known}
    with now.site.register.changing() as entries:
        entries.preferences.setdefault(now.visitor.id, {}).update(chosen)


@pages.get("/printing")
def printing() -> Response:
    """How many pages are set of the PDF that is being made."""
    printer = visit().site.printer
    pages_set = printer.pages if printer else None
    return Response("" if pages_set is None else str(pages_set), mimetype="text/plain")
