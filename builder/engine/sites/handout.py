"""A site and a hoard as the players get them. What is left out here can reach no page of theirs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from builder.content.library import Library
from builder.engine.cards import Card, cards_among, cards_of
from builder.engine.members import Member
from builder.engine.models.sites import Valuable
from builder.engine.results import Result
from builder.engine.sites.geometry import Map
from builder.engine.sites.hoards import Hoard
from builder.engine.sites.site import KeyedSite


@dataclass(frozen=True)
class SiteHandout(Result):
    """`sight` is from outside. `cards` are the heroes' own, and `finds` are held back until found."""

    name: str
    kind: str
    sight: str
    map: Map
    cards: list[Card]
    finds: list[Card]
    printed_only = ("map",)


@dataclass(frozen=True)
class Booty(Result):
    name: str
    worth: int


@dataclass(frozen=True)
class TreasureHandout(Result):
    """A valuable's text is left out, for it tells who else wants it."""

    coins: int
    valuables: list[Booty]
    cards: list[Card]


def site_for_players(content: Library, site: KeyedSite, heroes: Sequence[Member]) -> SiteHandout:
    things = (thing for room in site.rooms if room.treasure for thing in room.treasure.things)
    return SiteHandout(
        site.name,
        site.site.id,
        site.site.text,
        site.players_map,
        cards_of(heroes, content),
        cards_among(things, content),
    )


def site_without_finds(site: SiteHandout) -> SiteHandout:
    return replace(site, finds=[])


def treasure_for_players(content: Library, hoard: Hoard, heroes: Sequence[Member]) -> TreasureHandout:
    valuables = [Booty(each.name, each.worth) for each in hoard.things if isinstance(each, Valuable)]
    return TreasureHandout(hoard.coins, valuables, cards_among(hoard.things, content))
