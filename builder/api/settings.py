"""The language, paper and packs in use."""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path

from builder.base.bundled import bundled
from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.content.pack import MANIFEST, SHIPPED_PACKS, Manifest, Pack, inside, read_pack
from builder.games.registry import game_id

PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Settings:
    """The `usual_` ones are standing preferences, and are passed over where they do not suit the game.

    Without `commands`, pages say nothing of what to type afterwards.
    """

    language: str | None = None
    paper: str = "a4"
    packs: Sequence[Path] = ()
    usual_language: str | None = None
    usual_packs: Sequence[Path] = ()
    commands: bool = True

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise InputError(unknown("paper", self.paper, PAPERS))


def users_packs(settings: Settings) -> list[tuple[Pack, Manifest]]:
    """In the order that they apply. A shipped pack is in use already, so naming it changes nothing."""
    folders = {realpath(folder): Path(folder) for folder in (*settings.usual_packs, *settings.packs)}
    folders = {real: folder for real, folder in folders.items() if not _is_shipped(folder)}
    found: dict[str, tuple[Pack, Manifest]] = {}
    for pack in map(read_pack, folders.values()):
        manifest = pack.manifest()
        if manifest.id in (*SHIPPED_PACKS, *found):
            raise InputError(
                Problem(f"Another pack has the id {manifest.id!r}. Change it.", str(pack.folder / MANIFEST))
            )
        found[manifest.id] = pack, manifest
    return list(found.values())


def _is_shipped(folder: Path) -> bool:
    return inside(folder, bundled("tables")) and Path(realpath(folder)).name in SHIPPED_PACKS


def game_of(pack: Pack, manifest: Manifest) -> str | None:
    try:
        return game_id(manifest.game) if manifest.game else None
    except InputError as error:
        raise InputError(*error.at(str(pack.folder / MANIFEST))) from None
