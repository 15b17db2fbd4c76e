"""Python's files in a few large parts, which are quicker to fetch and unpack than a thousand small ones."""

import gzip
import json
import re
from collections import defaultdict
from pathlib import Path

from builder.browser.parts import LIBRARIES
from scripts.build_site.places import ROOT, files_in
from scripts.build_site.steps import Compiled

_NOT_FOR_PYTHON = ("builder/cli/", "builder/server/", "templates/site/", "templates/fonts/")
_OF_A_GAME = re.compile(r"tables/(\w+)/(?:book|house)/")


def write_parts(compiled: Compiled, folder: Path) -> None:
    """`library` and `app` start Python, and `builder.browser.parts` asks for the others."""
    parts = defaultdict(dict, {each.name: _placed(each, ".") for each in compiled.content.iterdir()})
    parts |= {"library": _placed(compiled.library, "."), "packs": _placed(compiled.documents, ".")}
    files = _placed(ROOT, "tables", "templates")
    for each in (compiled.packages, compiled.code, compiled.templates):
        files |= _placed(each, ".")
    for place, path in files.items():
        if not (place.startswith(_NOT_FOR_PYTHON) or ".dist-info/" in place):
            parts[_part_for(place)][place] = path
    folder.mkdir()
    for name, part in parts.items():
        # Some hosts would tell the browser to unpack a file that ends in .gz.
        (folder / f"{name}.bin").write_bytes(_packed(part))


def _part_for(place: str) -> str:
    if game := _OF_A_GAME.match(place):
        return game[1]
    return next((part for part, modules in LIBRARIES.items() if place.partition("/")[0] in modules), "app")


def _placed(root: Path, *folders: str) -> dict[str, Path]:
    return {each.relative_to(root).as_posix(): each for each in files_in(*map(root.joinpath, folders))}


def _packed(files: dict[str, Path]) -> bytes:
    contents = {place: path.read_bytes() for place, path in files.items()}
    sizes = json.dumps([(place, len(data)) for place, data in contents.items()])
    return gzip.compress(b"".join([f"{sizes}\n".encode(), *contents.values()]), 6, mtime=0)
