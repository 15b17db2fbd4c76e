"""All that is in the folder, and the bin."""

from flask import Blueprint, url_for

from builder.web import copies, stock
from builder.web.actions import Offer, action, tell, typed
from builder.web.folder import MOST_RECENT, Shelf
from builder.web.site import pack_id, visit
from builder.web.views import show
from builder.web.words import say

pages = Blueprint("library", __name__, url_prefix="/library")


@pages.get("")
def page() -> str:
    folder = visit().folder
    shelves: tuple[Shelf, ...] = ("campaigns", "heroes", "kept", "recent")
    return show(
        "library",
        shelves={each: list(map(stock.card_of, folder.files(each))) for each in shelves},
        binned=stock.in_the_bin(),
        most_recent=MOST_RECENT,
        copy=copies.status_of_everything(),
    )


@action(pages, "/<file>/discard")
def discard(file: str) -> str:
    folder = visit().folder
    stored = folder.find(file, "campaigns", "heroes", "kept", "recent", "packs", "tables")
    binned = folder.discard(stored)
    tell(
        say("pack_in_the_bin" if stored.shelf == "packs" else "in_the_bin"),
        offer=Offer(say("undo"), url_for(".restore", binned=binned.id), {}),
    )
    return url_for("own.page" if stored.shelf in ("packs", "tables") else ".page")


@action(pages, "/bin/<binned>/restore")
def restore(binned: str) -> str:
    return stock.url_of(visit().folder.restore(binned))


@action(pages, "/bin/empty")
def empty() -> None:
    """Only what the page showed. A pack that something uses stays, in its newest version."""
    folder, shown = visit().folder, typed("shown").split()
    newest = {pack_id(each): each for each in reversed(folder.discarded("packs"))}
    needed = stock.packs_in_use() - set(map(pack_id, folder.files("packs"))) if newest else set()
    spared = [each for key, each in newest.items() if key in needed]
    for each in folder.discarded():
        if each.id in shown and each not in spared:
            folder.destroy(each)
    tell(say("bin_keeps_packs" if spared else "bin_is_emptied"))
