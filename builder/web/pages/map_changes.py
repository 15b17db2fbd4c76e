"""The game master's changes to a region's map."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import Blueprint, request

from builder.api import Save
from builder.api.positions import Position, address_of
from builder.api.regions import editing
from builder.web import regions
from builder.web.actions import page_before, typed
from builder.web.site import visit

pages = Blueprint("map_changes", __name__)

_WAS, _FEUD = "was:", "feud"


@regions.action_on_a_map(pages, "/change")
def change(campaign: str = "", result: str = "") -> str | None:
    """Each field is named by its address. Only what differs from what the form showed is written.

    So a page that is out of date cannot undo what has been explored since. A button may `do` more after that.
    """
    it = regions.shown(campaign, result)
    key = it.typed_place().id if typed("place") else ""
    addresses = (each.removeprefix(_WAS) for each in request.form if each.startswith(_WAS))
    changes = {each: typed(each) or None for each in addresses if typed(each) != typed(_WAS + each)}
    if not (changes or typed("do")):
        return None
    now = it.change(lambda save: _done(editing.with_answers(save, changes, it.position), key, it.position))
    return _at_hex(next((each.hex for each in now.by_hex.values() if each.id == key), typed("hex")))


@regions.action_on_a_map(pages, "/feud")
def feud(campaign: str = "", result: str = "") -> None:
    """Its leaders and their seats go with it, as they would not if it were only written in."""
    it, builder = regions.shown(campaign, result), visit().builder

    def changed(save: Save) -> Save:
        if typed("do") == "reroll":
            return editing.with_part_rerolled(builder, save, _FEUD, it.position)
        address = address_of(save, it.position, _FEUD)
        return builder.with_roll(builder.with_answer(save, address, typed(_FEUD)))

    it.change(changed)


def _done(save: Save, key: str, position: Position) -> Save:
    match typed("do").partition("-"):
        case "add", _, kind:
            return editing.with_new_place(save, kind, typed("hex"), position)
        case "remove", _, _ if key:
            return editing.without_place(save, key, position)
        case "reroll", _, _ if key:
            return editing.with_part_rerolled(visit().builder, save, key, position)
    return save


def _at_hex(key: str) -> str:
    """The page that it came from, with the way that was being planned."""
    page = urlsplit(page_before())
    query = [each for each in parse_qsl(page.query) if each[0] != "hex"]
    return f"{page.path}?{urlencode([*query, ('hex', key)])}"
