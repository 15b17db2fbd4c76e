"""One generating command, whether from the command line, a plan or a program."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain
from builder.engine.answers import COMMAND_LINE, Origin
from builder.engine.links import has_link
from builder.engine.savefile import Save


@dataclass(frozen=True)
class Request:
    """`options` are named as on the command line, with _ for -. Without `folder`, no file is read."""

    game: str | None
    kind: str
    options: Mapping[str, object] = field(default_factory=dict)
    origin: Origin = COMMAND_LINE
    folder: Path | None = None


class Counted(NamedTuple):
    """A save for an option that takes `NAME:COUNT`."""

    save: Save
    how_many: str


def is_file(value: object) -> bool:
    """Whether it is a save, a link or a file's name, and is no id. The name may end in #someone."""
    if isinstance(value, Save | Counted | Path) or (isinstance(value, str) and has_link(value)):
        return True
    name = value.partition("#")[0].strip().lower() if isinstance(value, str) else ""
    return bool(re.search(r"\.(ya?ml|pdf|saga)(:\d+)?$|^[.~]*[/\\]|[/\\]$", name))


def file_in(folder: Path | None, raw: object, what: str = "a file") -> Path:
    name = raw if isinstance(raw, Path) else plain(raw, what)
    if not name:
        raise InputError(f"Expected {what}, not nothing.")
    if folder is None:
        raise InputError(f"{shown(name)} cannot be opened, for no files are read here.")
    return folder / name
