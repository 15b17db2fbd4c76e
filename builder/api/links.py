"""A hero as a link, and the link as a QR code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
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
from builder.render.as_json import encode

# 137 squares a side. On a phone's screen, smaller ones are more than a camera can tell apart.
_LARGEST_CODE = 30
_LONGEST_SITE = 500


@dataclass(frozen=True)
class Link:
    """`text` has the whole hero. `short` leaves out the picture, and is the same if there is none.

    Whoever opens it needs the `packs`.
    """

    text: str
    short: str
    packs: tuple[str, ...] = ()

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
    # Its own seed may be a booklet's, and what its campaign has seen is the game master's secret.
    whole = Save(save.game, save.kind, run.items[0].id, run.saved().items, history=save.history)
    whole = replace(whole, packs=_packs_needed(run, whole))
    short = replace(whole, items=(without_picture(whole.items[0]),))
    return Link(_text(whole, site), _text(short, site), whole.packs)


def _packs_needed(run: Run[Character], save: Save) -> tuple[str, ...]:
    """Most packs hold monsters or tables, which the players have no use for and should not see."""
    needed = dict(zip(run.loaded.pack_ids, run.loaded.folders, strict=True))
    if not needed or _is_the_same_with([], run, save):
        return ()
    # A pack may build on those before it.
    for key in reversed(run.loaded.pack_ids):
        others = {name: folder for name, folder in needed.items() if name != key}
        if others and _is_the_same_with(list(others.values()), run, save):
            needed = others
    return tuple(needed)


def _is_the_same_with(packs: Sequence[Path], run: Run[Character], save: Save) -> bool:
    settings = replace(run.resources.settings, packs=(), usual_packs=packs)
    try:
        other = Run[Character](save, run.resources.with_settings(settings)).built()
    except InputError:
        return False
    has_the_answers = other.saved().items[0].values == save.items[0].values
    return has_the_answers and encode(other.items[0]) == encode(run.items[0])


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


def _text(save: Save, site: str) -> str:
    _heading, _, rest = save.dumps().partition("\n")
    return site + fragment_of(rest)
