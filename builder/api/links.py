"""A hero as a link, and the link as a QR code."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import Literal
from urllib.parse import quote, urlsplit

from builder.api.opening import is_one_hero
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.base.names import shown
from builder.engine.links import MARK, fragment_of
from builder.engine.members import Character
from builder.engine.pictures import without_picture
from builder.engine.savefile import Save
from builder.games.registry import CHARACTER

# 137 squares a side. On a phone's screen, smaller ones are more than a camera can tell apart.
_LARGEST_CODE = 30
_LONGEST_SITE = 500


@dataclass(frozen=True)
class Link:
    """`text` has the whole hero. `short` leaves out the picture, and is the same if there is none."""

    text: str
    short: str

    def code(self, image: Literal["png", "svg"] = "png") -> bytes | None:
        """The short link as a QR code, or None if it is too long for one that can be scanned."""
        import segno

        site, mark, hero = self.short.partition(MARK)
        try:
            # By themselves, the capitals and digits are stored in a third less room.
            code = segno.make_qr([site + mark, hero], error="l")  # type: ignore[arg-type]
        except segno.DataOverflowError:
            return None
        if int(code.version) > _LARGEST_CODE:
            return None
        code.save(file := BytesIO(), kind=image, scale=8, light="#fff")
        return file.getvalue()


def link_to(resources: Resources, save: Save, site: str) -> Link:
    site = site and read_site(site)
    if save.kind == CHARACTER and len(save.items) > 1:
        raise InputError(save.problem("This file holds several. Pick one, as in FILE#name."))
    if not is_one_hero(save):
        raise InputError(save.problem("Only a hero can be sent as a link."))
    run = Run[Character](save, resources).built()
    stored = run.saved()
    # Its own seed may be a booklet's, and what its campaign has seen is the game master's secret.
    whole = Save(save.game, save.kind, run.items[0].id, stored.items, packs=stored.packs)
    short = replace(whole, items=(without_picture(whole.items[0]),))
    return Link(*(site + fragment_of(_without_heading(each)) for each in (whole, short)))


def read_site(typed: str) -> str:
    """As it is copied from a browser, or typed. A query is left out, for it may hold a key."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = parts.netloc.rpartition("@")[2].encode("idna").decode()
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or len(text.split()) > 1 or not text.isprintable() or len(text) > _LONGEST_SITE:
        reason = f"{shown(typed)} is not the address of a site. Copy it from the browser's address bar."
        raise InputError(Problem(reason, address="site"))
    path = quote(parts.path, safe="/%~:@+")
    return f"{parts.scheme}://{host}{path}{'' if path.endswith(('/', '.html')) else '/'}"


def _without_heading(save: Save) -> str:
    return save.dumps().partition("\n")[2]
