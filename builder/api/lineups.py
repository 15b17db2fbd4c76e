"""Changing who is in an encounter. Its danger is then measured, and no longer asked for."""

from collections import Counter
from dataclasses import replace

from builder.api.positions import Position, item_at, with_item
from builder.base.errors import Cure, InputError, Problem
from builder.engine.answers import COMMAND_LINE
from builder.engine.reading import mapping
from builder.engine.savefile import Save


def lineup_at(save: Save, position: Position) -> dict[str, int]:
    """How many there are of each, by `id` or `id@rank`."""
    opponents = mapping(item_at(save, position).at("opponents") or {})
    return {key: int(str(count)) for key, count in opponents.items()}


def with_opponents(save: Save, position: Position, key: str, more: int) -> Save:
    """With so many `more` of one opponent, or fewer."""
    counts = Counter(lineup_at(save, position))
    counts[key] += more
    if not (lineup := +counts):
        raise InputError(Problem("There is nobody to fight.", cure=Cure("name-opponent")))
    item = item_at(save, position)
    members = {name: each for name, each in mapping(item.at("members") or {}).items() if name in lineup}
    item = item.with_value("with", [f"{name}:{count}" for name, count in lineup.items()])
    item = item.with_value("danger", None).with_value("opponents", None).with_value("members", members)
    return with_item(save, position, replace(item, origin=COMMAND_LINE))
