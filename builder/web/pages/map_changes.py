"""The game master's changes to a region's map."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import Blueprint, request

from builder.api.regions import editing
from builder.web import regions
from builder.web.actions import page_before, typed
from builder.web.site import visit

pages = Blueprint("map_changes", __name__)

_WAS = "was:"


@regions.action_on_a_map(pages, "/change")
def change(campaign: str = "", result: str = "") -> str | None:
    """Each field is named by its address. Only what differs from what the form showed is written.

    So a page that is out of date cannot undo what has been explored since.
    """
    it = regions.shown(campaign, result)
    place = it.typed_place() if typed("place") else None
    addresses = (each.removeprefix(_WAS) for each in request.form if each.startswith(_WAS))
    changes = {each: typed(each) or None for each in addresses if typed(each) != typed(_WAS + each)}
    if not changes:
        return None
    now = it.change(lambda save: editing.with_answers(save, changes, it.position))
    moved = (each.hex for each in now.by_hex.values() if place and each.id == place.id)
    return _at_hex(next(moved, typed("hex")))


@regions.action_on_a_map(pages, "/place")
def place(campaign: str = "", result: str = "") -> None:
    """Adds, removes or rerolls one."""
    it, do = regions.shown(campaign, result), typed("do")
    if do.startswith("add-"):
        kind = do.removeprefix("add-")
        it.change(lambda save: editing.with_new_place(save, kind, typed("hex"), it.position))
        return
    key = it.typed_place().id
    if do == "remove":
        it.change(lambda save: editing.without_place(save, key, it.position))
    else:
        it.change(lambda save: editing.with_place_rerolled(visit().builder, save, key, it.position))


def _at_hex(key: str) -> str:
    """The page that it came from, with the way that was being planned."""
    page = urlsplit(page_before())
    query = [each for each in parse_qsl(page.query) if each[0] != "hex"]
    return f"{page.path}?{urlencode([*query, ('hex', key)])}"
