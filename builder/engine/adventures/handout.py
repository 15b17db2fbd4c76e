"""An adventure as the patron tells it. What is left out here can reach no page of the players'."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from builder.content.model import Entry
from builder.engine.adventures.adventure import Adventure
from builder.engine.members import Member
from builder.engine.models.plots import PATRON
from builder.engine.models.world import World
from builder.engine.results import Result
from builder.engine.roles import mid_sentence
from builder.engine.sites.handout import SiteHandout, site_for_players, site_without_finds
from builder.engine.towns.handout import TownHandout, town_for_players


@dataclass(frozen=True)
class AdventureHandout(Result):
    """The plot's title can give its twist away, so it goes by the town. `days` are to the deadline."""

    patron: str
    hook: str
    pay: int
    days: int
    town: TownHandout
    site: SiteHandout
    landscape: Entry | None
    printed_only = ("landscape",)


def adventure_for_players(world: World, adventure: Adventure, heroes: Sequence[Member]) -> AdventureHandout:
    """The site has its name only if the patron says it."""
    site = site_for_players(world, adventure.site, heroes)
    return AdventureHandout(
        patron=next(each.name for each in adventure.cast if each.role == PATRON),
        hook=adventure.hook,
        pay=adventure.rewards.pay,
        days=adventure.deadline.days,
        town=town_for_players(adventure.town),
        site=site if mid_sentence(site.name).lower() in adventure.hook.lower() else replace(site, name=""),
        landscape=world.landscapes.get(adventure.there.stretches[0].landscape),
    )


def adventure_without_finds(adventure: AdventureHandout) -> AdventureHandout:
    return replace(adventure, site=site_without_finds(adventure.site))
