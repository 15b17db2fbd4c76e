"""A layout as two lines of a save file: "0,0 1,0 1,1" and "1-2:door 2-3:secret"."""

import re
from collections.abc import Mapping
from typing import cast

from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain
from builder.engine.reading import mapping
from builder.engine.sites.digging import lay_out
from builder.engine.sites.layout import Cell, Layout, Link, LinkKind, layout_faults
from builder.engine.walk import Walk


def settle_layout(walk: Walk, rooms: int) -> Layout:
    def read(raw: object) -> dict[str, str]:
        layout = _parsed(mapping(raw, "cells", "links"))
        if len(layout.cells) != rooms:
            raise InputError(f"The map has {len(layout.cells)} rooms, and `rooms` says {rooms}.")
        if faults := list(layout_faults(layout)):
            raise InputError(" ".join(faults))
        return _written(layout)

    return _parsed(walk.answer("map", read, lambda draws: _written(lay_out(rooms, draws))))


def _written(layout: Layout) -> dict[str, str]:
    return {
        "cells": " ".join(f"{column},{row}" for column, row in layout.cells),
        "links": " ".join(f"{a}-{b}:{kind}" for a, b, kind in layout.links),
    }


def _parsed(lines: Mapping[str, object]) -> Layout:
    def matches(key: str, pattern: str, example: str) -> list[re.Match[str]]:
        found = []
        for typed in plain(lines.get(key) or "").split():
            if not (match := re.fullmatch(pattern, typed, re.ASCII)):
                raise InputError(f"In {key}, {shown(typed)} should look like {example}.")
            found.append(match)
        return found

    cells = (Cell(int(each[1]), int(each[2])) for each in matches("cells", r"(\d{1,3}),(\d{1,3})", "2,0"))
    links = matches("links", r"(\d{1,3})-(\d{1,3}):(\w+)", "1-2:door")
    return Layout(
        tuple(cells), tuple(Link(int(each[1]), int(each[2]), cast(LinkKind, each[3])) for each in links)
    )
