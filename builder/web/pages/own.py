"""The group's own packs and tables."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import Blueprint, Response, request

from builder.api import InputError, Option
from builder.api.bundles import zipped
from builder.api.files import read_file
from builder.api.packs import new_pack
from builder.api.screens import Screen
from builder.api.settings import game_of
from builder.api.tables import export_tables
from builder.content.pack import read_pack
from builder.games.registry import GAME_IDS
from builder.web.actions import Excerpt
from builder.web.downloads import attachment
from builder.web.folder import Stored
from builder.web.own_content import excerpts
from builder.web.own_tables import tables_in
from builder.web.site import visit
from builder.web.views import GAME, show

pages = Blueprint("own", __name__, url_prefix="/own")

_EXPORTS = {"foundry": ".json", "roll20": ".txt", "csv": ".csv", "markdown": ".md"}


class Owned(NamedTuple):
    """A file or a pack can be edited in the folder, and so come to have `faults`."""

    stored: Stored
    name: str
    game: str | None
    tables: list[Option]
    faults: list[Excerpt]


@pages.get("")
def page() -> str:
    folder = visit().folder
    return show(
        "own", packs=list(map(_pack, folder.files("packs"))), files=list(map(_file, folder.files("tables")))
    )


@pages.get("/<file>")
def download(file: str) -> Response:
    """As it was added, or a file of tables for another tool."""
    stored, to = visit().folder.find(file, "packs", "tables"), request.args.get("to", "")
    if stored.shelf == "tables" and to in _EXPORTS:
        text = export_tables(str(stored.path), to, visit().builder)
        return attachment(text.encode(), f"{stored.path.stem}-{to}{_EXPORTS[to]}")
    if stored.shelf == "packs":
        return attachment(zipped(stored.path), f"{stored.path.name}.zip", "application/zip")
    return attachment(read_file(stored.path), stored.path.name)


@pages.get(f"/starter/{GAME}")
def starter(game: str) -> Response:
    with TemporaryDirectory() as parent:
        folder = Path(parent) / f"our-{game}"
        new_pack(folder, game)
        return attachment(zipped(folder), f"{folder.name}.zip", "application/zip")


def _pack(stored: Stored) -> Owned:
    builder = visit().builder
    try:
        pack = read_pack(stored.path)
        manifest = pack.manifest()
        # It may build on those before it.
        packs = list(builder.settings.usual_packs)
        its_own = replace(builder.settings, usual_packs=packs[: packs.index(stored.path) + 1])
        for game in [game_of(pack, manifest)] if manifest.game else GAME_IDS:
            Screen(builder.with_settings(its_own), game)
    except InputError as error:
        return Owned(stored, stored.path.name, None, [], excerpts(error.problems, stored.path))
    return Owned(stored, manifest.name or manifest.id, game_of(pack, manifest), [], [])


def _file(stored: Stored) -> Owned:
    try:
        return Owned(stored, stored.path.name, None, tables_in(stored), [])
    except InputError as error:
        return Owned(stored, stored.path.name, None, [], excerpts(error.problems, stored.path.parent))
