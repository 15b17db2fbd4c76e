"""What the engine needs to know of any game's characters and opponents."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from builder.engine.state import Play, State


@runtime_checkable
class Member(Protocol):
    """One of a party: a character or a hireling."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    def to_json(self) -> dict[str, object]: ...


@runtime_checkable
class Character(Member, Protocol):
    """A player's character. Its `id` is its own, and outlasts every change."""

    @property
    def state(self) -> State: ...

    @property
    def play(self) -> Play: ...


class Opponent(Member, Protocol):
    """A stat block. Its `id` names its entry in the tables."""

    @property
    def source(self) -> str: ...

    @property
    def text(self) -> str: ...


def taking_part(members: Sequence[object]) -> list[int]:
    """The places of all but the heroes who are away, retired or dead; or of all, if that leaves none."""
    absent = [isinstance(each, Character) and each.state.status != "active" for each in members]
    return [index for index, is_absent in enumerate(absent) if not is_absent or all(absent)]
