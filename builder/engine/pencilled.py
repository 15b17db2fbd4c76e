"""What a player has noted on the sheet."""

from dataclasses import dataclass
from typing import Any

from builder.content.fields import plain
from builder.engine.reading import mapping
from builder.engine.results import Result
from builder.engine.walk import Walk

_MOST_RATIONS = 10_000


@dataclass(frozen=True)
class Pencilled(Result):
    """What changes in play. `fields` is what was typed into a fillable sheet."""

    rations: int
    notes: str
    fields: dict[str, str]


def pencilled(walk: Walk, rations: int) -> Pencilled:
    return Pencilled(
        walk.number("rations", 0, _MOST_RATIONS, rations),
        walk.given("notes", plain, ""),
        walk.given("sheet", _read_fields, {}),
    )


def _read_fields(raw: Any) -> dict[str, str]:
    return {key: plain(value) for key, value in mapping(raw).items() if value is not None}
