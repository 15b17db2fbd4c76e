"""Whether this machine can do everything, found out by doing it."""

import os
import platform
from collections.abc import Callable, Iterator
from ctypes.util import find_library
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from builder import __version__
from builder.api.files import OUTPUT_FOLDER
from builder.api.formats import render
from builder.api.generating import generate
from builder.api.resources import Resources
from builder.base import cache
from builder.base.errors import BuilderError, Cure, MachineError
from builder.engine.request import Request
from builder.games.registry import GAME_IDS, get_game
from builder.render.pango import pango_command, weasyprint


class Finding(NamedTuple):
    state: str
    text: str
    error: BuilderError | None = None


def examine(resources: Resources) -> Iterator[Finding]:
    yield Finding(
        "ok", f"Saga Builder {__version__} on Python {platform.python_version()}, {platform.system()}"
    )
    yield from (_tried(partial(_content, game, resources)) for game in GAME_IDS)
    yield _tried(partial(_pdf, resources))
    yield _tried(_output)
    if platform.system() == "Linux" and not find_library("harfbuzz-subset"):
        yield Finding(
            "slow", f"Without HarfBuzz's subsetter, PDFs take longer and their bytes vary: {pango_command()}"
        )
    if not os.access(cache.folder(), os.W_OK):
        yield Finding(
            "slow",
            f"The cache in {cache.folder()} cannot be written. Set BUILDER_CACHE to a folder that can.",
        )


def _tried(check: Callable[[], str]) -> Finding:
    try:
        return Finding("ok", check())
    except BuilderError as error:
        return Finding("FAILED", str(error), error)


def _content(game: str, resources: Resources) -> str:
    packs = resources.loaded(get_game(game)).content.packs
    return f"{get_game(game).title}: the packs {', '.join(pack.id for pack in packs)} are sound"


def _pdf(resources: Resources) -> str:
    without_packs = resources.with_settings(replace(resources.settings, usual_packs=()))
    render(generate(without_packs, Request(None, "roll", {"dice": "1d6"}), None), "pdf")
    return f"PDF: WeasyPrint {weasyprint().__version__} and Pango printed a test page"


def _output() -> str:
    folder = OUTPUT_FOLDER.resolve()
    if not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        raise MachineError(f"{folder} cannot be written.", Cure("other-place"))
    return f"Files go to {folder}"
