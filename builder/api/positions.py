"""Where an item is in a save, and the addresses that lead to it: `2/name`, `party/1`, `section-3/day-3`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from builder.engine.answers import Answers
from builder.engine.savefile import Save

Role = Literal["items", "party"]
ROLES: tuple[Role, ...] = ("party", "items")


class Position(NamedTuple):
    """`section` is 0 outside a booklet's sections, and `nth` counts from 1."""

    section: int
    role: Role
    nth: int


def positions(save: Save) -> Iterator[Position]:
    for section, part in enumerate((save, *save.sections)):
        for role in ROLES:
            yield from (Position(section, role, nth) for nth in range(1, len(_all(part, role)) + 1))


def addresses(save: Save, position: Position) -> list[str]:
    """The first is the shortest: an only item needs no number."""
    section = [f"section-{position.section}"] if position.section else []
    found = [[*section, *(["party"] if position.role == "party" else []), str(position.nth)]]
    if position.role == "items" and len(_part(save, position).items) == 1:
        found.insert(0, section)
    return ["/".join(each) for each in found]


def address_of(save: Save, position: Position, path: str) -> str:
    return f"{addresses(save, position)[0]}/{path}".strip("/")


def tidied(address: str) -> str:
    return str(address).strip().strip("/").lower().replace("_", "-").replace(" ", "-")


def item_at(save: Save, position: Position) -> Answers:
    return _all(_part(save, position), position.role)[position.nth - 1]


def with_item(save: Save, position: Position, item: Answers) -> Save:
    section, role, nth = position
    if section:
        changed = with_item(save.sections[section - 1], Position(0, role, nth), item)
        return replace(save, sections=(*save.sections[: section - 1], changed, *save.sections[section:]))
    items = (*_all(save, role)[: nth - 1], item, *_all(save, role)[nth:])
    return replace(save, items=items) if role == "items" else replace(save, party=items)


def _part(save: Save, position: Position) -> Save:
    return save.sections[position.section - 1] if position.section else save


def _all(save: Save, role: Role) -> tuple[Answers, ...]:
    return save.items if role == "items" else save.party
