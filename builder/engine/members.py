"""What the engine needs to know of any game's characters and opponents."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast, runtime_checkable

from builder.engine.state import Play, State

if TYPE_CHECKING:
    from builder.engine.personality import Persona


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


@runtime_checkable
class Opponent(Member, Protocol):
    """A stat block. Its `id` names its entry in the tables."""

    @property
    def source(self) -> str: ...

    @property
    def text(self) -> str: ...

    @property
    def folk(self) -> str | None:
        """The list that its names come from, if it can talk."""

    @property
    def rank(self) -> int:
        """Its level, or its EP."""

    @property
    def person(self) -> "Persona | None": ...


Foe = TypeVar("Foe", bound=Opponent)


def own_name(member: Member) -> str:
    """An opponent who can talk has a name besides its kind's."""
    person: Persona | None = getattr(member, "person", None)
    return person.name if person else member.name


def taking_part(members: Sequence[object]) -> list[int]:
    """The places of all but the heroes who are away, retired or dead; or of all, if that leaves none."""
    absent = [isinstance(each, Character) and each.state.status != "active" for each in members]
    return [index for index, is_absent in enumerate(absent) if not is_absent or all(absent)]


def with_person(member: Foe, person: "Persona | None") -> Foe:
    return cast(Foe, replace(cast(Any, member), person=person))


def known_name(member: Opponent) -> str:
    """Its own name if the user gave it one, and else its kind's."""
    return member.person.name if member.person and member.person.is_known else member.name
