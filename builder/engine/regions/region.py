"""A region, as it is printed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from builder.base.errors import InputError
from builder.base.memory import lazy
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain, spellings
from builder.content.model import Entry
from builder.engine.answers import Answers
from builder.engine.models.regions import HOME
from builder.engine.models.regions import SITE as SITE
from builder.engine.models.regions import TOWN as TOWN
from builder.engine.models.sites import Site
from builder.engine.regions.grid import Grid, as_hex, grid_of
from builder.engine.regions.land import WATERS
from builder.engine.results import Result
from builder.engine.towns.town import Hearsay

LANDMARK = "landmark"
KNOWN, MAPPED, UNKNOWN = TERRAINS = ("known", "mapped", "unknown")
EXPLORE = "explore"

_WORDS_FOR_HOME = (HOME, "hjem", "hem")
_WITH_ITS_HEX = re.compile(r"\(([0-9]{4})\)$")


@dataclass(frozen=True)
class Hex(Result):
    """The players have `seen` one that is not unknown, or that they have crossed. It is drawn as `ground`."""

    id: str
    landscape: str | None
    terrain: str
    neighbours: Sequence[str]
    seen: bool = False
    road: bool = False
    river: bool = False
    note: str = ""
    ground: str = ""
    printed_only = ("ground",)

    @property
    def is_water(self) -> bool:
        return self.landscape in WATERS


@dataclass(frozen=True)
class Feature(Result):
    """`kind` is a landscape, or river. A river's hexes run downstream, and a small one has no name."""

    id: str
    kind: str
    name: str
    hexes: Sequence[str]


@dataclass(frozen=True)
class Place(Result):
    """All that players may know of one. `id` is its address in the save, and `what` its kind in words."""

    id: str
    kind: str
    name: str
    hex: str
    hidden: bool
    sign: str
    what: str
    text: str
    cleared: bool = False

    @property
    def is_hidden_site(self) -> bool:
        """Only exploring finds it. A hidden landmark is seen in passing."""
        return self.kind == SITE and self.hidden

    def as_known(self) -> "Place":
        return Place(
            self.id, self.kind, self.name, self.hex, False, self.sign, self.what, self.text, self.cleared
        )


@dataclass(frozen=True, kw_only=True)
class Noted(Place):
    """`days` are from home, if one can walk there. `answers` are those that its full page begins with."""

    days: int | None
    note: str
    mark: str
    rumour: str = ""
    seed: str = ""
    answers: Answers = field(default_factory=lambda: Answers(1))
    printed_only: ClassVar[tuple[str, ...]] = ("mark", "rumour", "answers")


@dataclass(frozen=True, kw_only=True)
class Settlement(Noted):
    size: Entry
    inhabitants: int
    living: Entry
    inn: str
    trouble: str
    rumours: Sequence[Hearsay] = ()


@dataclass(frozen=True, kw_only=True)
class Lair(Noted):
    """`rank` is its `level` in the game's words, and the `creatures` may be met near it.

    It `was_hidden` before it was found. `heroes` are the answers of those whom its fights are built for.
    The `story` of an adventure that was played here has taken the place of its history and its occupants.
    """

    site: Site
    level: int
    rank: str
    rooms: int
    history: Entry
    occupants: Entry
    creatures: Sequence[str]
    was_hidden: bool
    story: str
    heroes: Mapping[str, int]
    holds: Sequence[str] = ()
    printed_only = (*Noted.printed_only, "was_hidden", "heroes")


@dataclass(frozen=True, kw_only=True)
class Spot(Noted):
    secret: str


@dataclass(frozen=True)
class Faction(Result):
    """`seat` is the name of the place in its `hex`."""

    id: str
    name: str
    leader: str
    seat: str
    hex: str
    text: str
    wants: str
    offers: str


@dataclass(frozen=True)
class Strife(Result):
    """The `site` holds what could settle it, and the `omens` come if nobody acts."""

    id: str
    name: str
    source: str
    mark: str
    text: str
    site: str
    hex: str
    holds: str
    omens: Sequence[str]
    printed_only = ("mark",)


@dataclass(frozen=True)
class Region(Result):
    """`places` are the towns and sites. `home` is a hex, and so is `party`, where a campaign has one.

    Its `id` is that of its land, and outlasts all other changes. A party that `is_away` has left the map.
    `ranks` are the game's words for the levels that a site can have.
    """

    name: str
    size: str
    home: str
    party: str | None
    hexes: Sequence[Hex]
    places: Sequence[Place]
    landmarks: Sequence[Place]
    features: Sequence[Feature]
    rivers: Sequence[Feature]
    roads: Sequence[Sequence[str]]
    feud: Strife | None = None
    powers: Sequence[Faction] = ()
    id: str = ""
    is_away: bool = False
    ranks: Sequence[str] = ()
    printed_only = ("id", "is_away", "ranks")

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @property
    def here(self) -> str:
        """Where the party is, or else home."""
        return self.party or self.home

    @lazy
    def by_id(self) -> dict[str, Hex]:
        return {each.id: each for each in self.hexes}

    @lazy
    def by_hex(self) -> dict[str, Place]:
        """No hex has two."""
        return {each.hex: each for each in (*self.places, *self.landmarks)}

    @property
    def towns(self) -> list[Place]:
        return [each for each in self.places if each.kind == TOWN]

    @property
    def sites(self) -> list[Place]:
        return [each for each in self.places if each.kind == SITE]

    def days_from(self, start: str) -> dict[str, int]:
        """The fewest, to each hex that one can walk to."""
        return self.grid.steps([start], {each.id for each in self.hexes if not each.is_water})

    def named(self, typed: str, among: Sequence[Place] | None = None) -> Place | None:
        """By its hex, or by its whole name in any language, with or without The."""
        found = [
            each
            for each in (self.by_hex.values() if among is None else among)
            if as_hex(typed) == each.hex
            or typed == each.id
            or _bare(typed) in map(_bare, spellings(each.name))
        ]
        if len(found) > 1:
            choices = ", ".join(each.hex for each in found)
            raise InputError(f"Several are called {shown(typed)}. Give the hex: {choices}.")
        return next(iter(found), None)

    def hex_of(self, raw: object) -> str:
        """As `look_up`, and also from a part of one name alone."""
        typed = plain(raw, "a place")
        if key := self.look_up(typed):
            return key
        hexes, wanted = dict(self._names()), _bare(typed)
        found = {key for name, key in hexes.items() if len(wanted) > 3 and wanted in slug(name)}
        if len(found) != 1:
            raise InputError(unknown("place on the map", typed, [each.name for each in self.towns], hexes))
        return found.pop()

    def look_up(self, typed: str) -> str | None:
        """A hex, from its number, `home`, or the whole name of anything on the map."""
        if place := self.named(typed):
            return place.hex
        if as_hex(number := match[1] if (match := _WITH_ITS_HEX.search(typed)) else typed):
            return self.grid.read(number)
        if slug(typed) in _WORDS_FOR_HOME:
            return self.home
        return next((key for name, key in self._names() if _bare(name) == _bare(typed)), None)

    def _names(self) -> Iterator[tuple[str, str]]:
        """A forest or a river goes by a hex in its middle."""
        named = [(it.name, it.hexes[len(it.hexes) // 2]) for it in (*self.features, *self.rivers) if it.name]
        named += [(it.name, it.hex) for it in self.powers]
        named += [(it.name, it.hex) for it in self.by_hex.values()]
        return ((each, key) for name, key in named for each in spellings(name))

    def name_of(self, key: str) -> str:
        """Of what is in a hex, or else its number."""
        return self.by_hex[key].name if key in self.by_hex else key

    def known_as(self, key: str) -> str:
        """What a party that is in this hex would call it."""
        place = self.by_hex.get(key)
        if place and not place.is_hidden_site:
            return place.name
        lands = (each for each in self.features_at(key) if each.kind == self.by_id[key].landscape)
        return next((f"{each.name} ({key})" for each in lands), key)

    def label_of(self, key: str) -> str:
        return f"{self.by_hex[key].name} ({key})" if key in self.by_hex else key

    def features_at(self, key: str) -> list[Feature]:
        return [each for each in (*self.features, *self.rivers) if each.name and key in each.hexes]


def _bare(name: str) -> str:
    return slug(name).removeprefix("the-") or name
