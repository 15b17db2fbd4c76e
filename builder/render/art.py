"""The games' pictures: SVG files in `templates/GAME/art`, which a pack can replace or add to.

A template writes `src="art:class-bard,class"`, and the first of those names that has a file is used.
"""

import re
from collections.abc import Callable
from pathlib import Path

from builder.content.textfile import read_bytes
from builder.render.data_url import data_url

SCHEME = "art:"
OR = ","
SOURCE = re.compile(rf'(?<=\s)src="({SCHEME}[^"<>\s\\]*)"')


class Gallery:
    """`find` gives a template folder's file by its path."""

    def __init__(self, game: str | None, find: Callable[[str], Path | None]) -> None:
        self._game, self._find = game, find
        self._read: dict[str, bytes] = {}

    def svg(self, url: str) -> bytes:
        if url not in self._read:
            paths = (self._find(f"{self._game}/art/{name}.svg") for name in url[len(SCHEME) :].split(OR))
            path = next(filter(None, paths), None)
            self._read[url] = read_bytes(path) if path else b'<svg xmlns="http://www.w3.org/2000/svg"/>'
        return self._read[url]

    def used_in(self, html: str) -> dict[str, bytes]:
        return {url: self.svg(url) for url in SOURCE.findall(html)}


def as_url(svg: bytes) -> str:
    return data_url("image/svg+xml", svg)
