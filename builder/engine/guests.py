"""Characters and people from other files, whom a result holds whole so that it needs those files no more."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from builder.base.errors import InputError
from builder.content.fields import plain, whole_number
from builder.engine.answers import Answers
from builder.engine.logbook import Logbook
from builder.engine.members import Foe, with_person
from builder.engine.reading import BadPartError, mapping
from builder.engine.walk import Walk

T = TypeVar("T")

GUESTS = "guests"
_OWN = ("kind", "number", "rolled")


def written(guest: Answers) -> dict[str, object]:
    own = {"kind": guest.kind, "number": guest.number, "rolled": " ".join(sorted(guest.rolled))}
    return {**guest.values, **{key: value for key, value in own.items() if value}}


def read_guests(walk: Walk, hero: Callable[[Walk], T], npc: Callable[[Walk], T]) -> dict[str, T]:
    """By their keys. Each has a walk of its own, so no reroll of the result reaches them."""
    guests = {}

    def read(raw: object) -> dict[str, object]:
        for key, each in mapping(raw).items():
            try:
                guests[key] = walked_apart(walk, each, npc if mapping(each).get("kind") else hero)
            except InputError as error:
                raise BadPartError(key, str(error)) from None
        return mapping(raw)

    walk.given(GUESTS, read, None)
    return guests


def walked_apart(walk: Walk, raw: object, build: Callable[[Walk], T]) -> T:
    """What was `written` into another result's answers."""
    log = Logbook(walk.seed, _answers(mapping(raw)))
    result = build(Walk(log))
    log.close()
    return result


def _answers(typed: dict[str, object]) -> Answers:
    return Answers(
        whole_number(typed.get("number") or 1, 1, 10**9),
        {key: value for key, value in typed.items() if key not in _OWN},
        frozenset(plain(typed.get("rolled") or "").split()),
        kind=plain(typed.get("kind") or ""),
    )


def as_known(member: Foe) -> Foe:
    return with_person(member, member.person and replace(member.person, is_known=True))


def asked_guest(walk: Walk, guests: Mapping[str, Foe], *fixed: str) -> Foe | None:
    """The guest whom `who` names, if it is one. The `fixed` answers cannot be given for a guest."""
    if not isinstance(key := walk.recall("who"), str) or key not in guests:
        return None
    walk.given("who", plain, "")
    for name in fixed:
        if walk.recall(name) is not None:
            walk.stop(name, "Someone from a file keeps the figures and weapons that they have there.")
    return guests[key]
