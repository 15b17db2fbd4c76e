"""One generating command, whether from the command line, a plan or a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from builder.engine.answers import COMMAND_LINE, Origin


@dataclass(frozen=True)
class Request:
    """`options` are named as on the command line, with _ for -. Files are found from `folder`."""

    game: str | None
    kind: str
    options: Mapping[str, object] = field(default_factory=dict)
    origin: Origin = COMMAND_LINE
    folder: Path = Path()
