"""A town as a stranger finds it. What is left out here can reach no page of the players'."""

from dataclasses import dataclass

from builder.engine.results import Result
from builder.engine.towns.market import Care, OpenShop
from builder.engine.towns.town import Lodging, Town


@dataclass(frozen=True)
class Offer(Result):
    """Who buys treasure, for a `percent` of its worth."""

    name: str
    percent: int


@dataclass(frozen=True)
class Hand(Result):
    """What a hireling is like shows only on the road."""

    name: str
    role: str
    wage: int


@dataclass(frozen=True)
class TownHandout(Result):
    name: str
    size: str
    inhabitants: int
    sight: str
    inn: Lodging
    shops: list[OpenShop]
    buyer: Offer
    healing: list[Care]
    hirelings: list[Hand]


def town_for_players(town: Town) -> TownHandout:
    """A plot's people are the first in a town, so the shops and the healers are put in order of name."""
    return TownHandout(
        name=town.name,
        size=town.size.name,
        inhabitants=town.inhabitants,
        sight=town.sight,
        inn=town.inn,
        shops=sorted(town.shops, key=lambda each: each.name),
        buyer=Offer(town.buyer.name, town.buyer.percent),
        healing=sorted(town.healing, key=lambda each: each.name),
        hirelings=[Hand(each.name, each.role, each.wage) for each in town.hirelings],
    )
