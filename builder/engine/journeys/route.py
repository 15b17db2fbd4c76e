"""A route as people type it: "2 known, 3 unknown forest forage, 1 mapped night"."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from builder.base import limits
from builder.base.errors import InputError
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain, spellings
from builder.engine.models.seasons import Season
from builder.engine.models.world import World

EXAMPLE = '"2 known, 3 unknown forest forage, 1 mapped night"'

_MODES = ("night", "forage")
_FILLERS = ("day", "days", "dag", "dage", "dagar")
# The Swedish labels are neuter, but it is "okänd skog".
_OTHER_WORDS = {
    "known": ("känd",),
    "mapped": ("kartlagd",),
    "unknown": ("okänd",),
    "forage": ("proviantering",),
}


class Stretch(NamedTuple):
    """Land that is explored `again` has given its XP."""

    days: int
    terrain: str
    landscape: str = ""
    night: bool = False
    forage: bool = False
    season: Season | None = None
    again: bool = False

    def __str__(self) -> str:
        modes = (mode for mode in _MODES if getattr(self, mode))
        return " ".join(filter(None, (str(self.days), self.terrain, self.landscape, *modes)))


def parse_route(raw: object, world: World, terrains: Collection[str]) -> list[Stretch]:
    text = ", ".join(map(plain, raw)) if isinstance(raw, list) else plain(raw, "a route")
    words = {slug(name): key for key in (*terrains, *_MODES) for name in _names(world, key)}
    words |= {name: entry.id for entry in world.landscapes.values() for name in entry.known_as}
    typed = [part.split() for part in re.split("[,;]", text) if part.strip()] or [[""]]
    route = [_stretch(each, words, terrains) for each in typed]
    if (days := sum(stretch.days for stretch in route)) > limits.ROUTE_DAYS:
        raise InputError(f"The route has {days:,} days, and the limit is {limits.ROUTE_DAYS}.")
    return route


def write_route(route: Sequence[Stretch]) -> str:
    return ", ".join(map(str, route))


def _names(world: World, key: str) -> Sequence[str]:
    return [key, *spellings(world.labels.get(key, key)), *_OTHER_WORDS.get(key, ())]


def _stretch(typed: Sequence[str], words: Mapping[str, str], terrains: Collection[str]) -> Stretch:
    whole = shown(" ".join(typed))
    if not re.fullmatch(r"\d{1,9}", typed[0], re.ASCII) or int(typed[0]) == 0:
        raise InputError(
            f"{whole} must start with a number of days, 1 or more, in figures. A route looks like {EXAMPLE}."
        )
    if any(word.isdecimal() for word in typed[1:]):
        raise InputError(f"{whole} has two numbers of days. Put a comma between stretches, as in {EXAMPLE}.")
    rest = "-".join(word for word in map(slug, typed[1:]) if word and word not in _FILLERS)
    meant: list[str] = []
    while rest:
        name = max((name for name in words if f"{rest}-".startswith(f"{name}-")), key=len, default=None)
        if name is None:
            raise InputError(
                f"In {whole}: {unknown('word', rest.split('-')[0], dict.fromkeys(words.values()))}"
            )
        meant.append(words[name])
        rest = rest[len(name) + 1 :]
    chosen = sorted({word for word in meant if word in terrains})
    landscapes = sorted({word for word in meant if word not in terrains and word not in _MODES})
    if len(chosen) != 1:
        raise InputError(f"{whole} needs exactly one of {', '.join(terrains)}. A route looks like {EXAMPLE}.")
    if len(landscapes) > 1:
        raise InputError(f"{whole} has both {' and '.join(landscapes)}. Make it two stretches.")
    return Stretch(int(typed[0]), chosen[0], "".join(landscapes), "night" in meant, "forage" in meant)
