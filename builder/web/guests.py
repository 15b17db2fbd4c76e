"""The game master's own people and the heroes, as choices wherever an opponent can be chosen."""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.api import Option, Save
from builder.base.errors import BuilderError
from builder.engine.members import own_name
from builder.web import kept, stock
from builder.web.folder import Stored
from builder.web.site import visit

_IN_CAMPAIGN, _IN_RESULT = "campaign/", "result/"
_MOST_OF_A_RESULT = 12


def options(game: str | None) -> list[Option]:
    """Those of every campaign, the heroes who have none, and the characters and NPCs that are kept."""
    now = visit()
    found = [
        Option(f"{_IN_CAMPAIGN}{stored.id}/{each.id}", each.name)
        for shelf in ("campaigns", "heroes")
        for stored, _ in stock.campaigns(game, shelf)
        for each in now.campaign_in(stored).members()
    ]
    found += (each for stored in now.folder.files("kept") for each in _in_result(stored, game))
    return sorted(found, key=lambda each: each.name)


def chosen(value: str) -> Save | None:
    """None if the value is an opponent's id."""
    source, _, who = value.partition("/")[2].partition("/")
    if value.startswith(_IN_CAMPAIGN):
        return visit().campaign(source).snapshot().party(who)[0]
    return visit().builder.pick(kept.read(source), who) if value.startswith(_IN_RESULT) else None


def _in_result(stored: Stored, game: str | None) -> Iterator[Option]:
    try:
        save = stock.read_save(stored)
        if save.game == game and save.kind in ("character", "npc") and len(save.items) <= _MOST_OF_A_RESULT:
            members: Sequence[Any] = [] if "blank" in save.layout else visit().builder.open(save).items
            for nth, each in enumerate(members, 1):
                yield Option(f"{_IN_RESULT}{stored.id}/{nth}", own_name(each))
    except BuilderError:
        return
