"""The game master's changes to a region. Each gives a new save, in which all else follows."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from builder.api.positions import Position, address_of, item_at, with_item
from builder.api.rerolling import reroll
from builder.api.resources import Resources
from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.engine.answers import COMMAND_LINE
from builder.engine.regions.places import REMOVED
from builder.engine.regions.region import LANDMARK, SITE, TOWN
from builder.engine.regions.siting import HEX
from builder.engine.savefile import Save

ONLY = Position(0, "items", 1)


def with_answers(save: Save, changes: Mapping[str, object], position: Position = ONLY) -> Save:
    """By their addresses, such as `site-3/called` and `hex-0304/landscape`. None withdraws one."""
    item = item_at(save, position)
    for address, value in changes.items():
        item = item.with_value(address, value)
    return with_item(save, position, replace(item, origin=COMMAND_LINE))


def with_new_place(save: Save, kind: str, at: str, position: Position = ONLY) -> Save:
    """The dice give all but its hex."""
    if kind not in (TOWN, SITE, LANDMARK):
        raise InputError(Problem(unknown("kind", kind, (TOWN, SITE, LANDMARK)), address="kind"))
    item = item_at(save, position)
    key = next(each for each in (f"{kind}-{nth}" for nth in count(1)) if item.at(each) is None)
    return with_answers(save, {f"{key}/{HEX}": at}, position)


def without_place(save: Save, key: str, position: Position = ONLY) -> Save:
    return with_answers(save, {key: {REMOVED: True}}, position)


def with_part_rerolled(resources: Resources, save: Save, key: str, position: Position = ONLY) -> Save:
    return reroll(resources.for_saves(save), save, address_of(save, position, key), None).run.saved()
