"""One generating command, whether from the command line, a plan or a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain
from builder.engine.answers import COMMAND_LINE, Origin


@dataclass(frozen=True)
class Request:
    """`options` are named as on the command line, with _ for -. Without `folder`, no file is read."""

    game: str | None
    kind: str
    options: Mapping[str, object] = field(default_factory=dict)
    origin: Origin = COMMAND_LINE
    folder: Path | None = None


def file_in(folder: Path | None, raw: object, what: str = "a file") -> Path:
    name = raw if isinstance(raw, Path) else plain(raw, what)
    if not name:
        raise InputError(f"Expected {what}, not nothing.")
    if folder is None:
        raise InputError(f"{shown(name)} cannot be opened, for no files are read here.")
    return folder / name
