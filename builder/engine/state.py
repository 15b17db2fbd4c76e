"""What changes in play, in every game."""

from dataclasses import dataclass
from typing import Literal, get_args

from builder.engine.results import Result

Status = Literal["active", "away", "retired", "dead"]
STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(frozen=True)
class State(Result):
    """Each game adds its own wounds and resources."""

    status: Status
    rations: int


@dataclass(frozen=True)
class Play(Result):
    """The sheet as the player has filled it in. `fields` is what each form field holds; a tick is "x"."""

    rations: int
    notes: str
    fields: dict[str, str]
