"""What a campaign gives a command or a plan: its party, its season and level, and what it has seen."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from builder.api.options import Options
from builder.api.resources import Resources
from builder.base.errors import InputError, Problem
from builder.content.yamlfile import Document
from builder.engine.game import Game
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CAMPAIGN
from builder.engine.played import Backdrop
from builder.engine.request import file_in
from builder.engine.seen import NAMES, Seen
from builder.games.registry import get_game

if TYPE_CHECKING:
    from builder.api.campaigns.reading import Snapshot


class InCampaign(NamedTuple):
    campaign: "Snapshot"
    backdrop: Backdrop
    seen: Seen

    def give_options(self, options: Options, kind: AnyKind, exclusive: tuple[str, ...]) -> None:
        """Only where the user gave none, nor one that excludes it."""
        for key, value in (kind.in_campaign(self.backdrop) if kind.in_campaign else {}).items():
            rivals = exclusive if key in exclusive else (key,)
            if value not in (None, "", []) and options.given.keys().isdisjoint(rivals):
                options.given[key] = value

    def give_party(self, options: Options, game: Game, needed: bool) -> None:
        """A party that the user names or describes comes first, as when the heroes split up."""
        if options.given.keys().isdisjoint(each.name for each in game.party) and (
            needed or self.campaign.state.heroes
        ):
            options.given[game.party[0].name] = self.campaign.party()

    def seen_by(self, kind: AnyKind) -> Seen:
        """A save carries it, so one that can draw nothing else gets only the names."""
        if kind.joins_party:
            return self.seen.only(NAMES)
        return self.seen if kind.played or kind.for_players else Seen()


def in_campaign(resources: Resources, game: Game, given: object, folder: Path | None) -> InCampaign:
    """`given` is a `Campaign`, or the name of its file."""
    from builder.api.campaigns.reading import backdrop_of

    campaign = _snapshot(given, folder)
    if (its_own := get_game(campaign.state.situation.game)) is not game:
        raise InputError(
            Problem(f"This campaign is for {its_own.title}, not for {game.title}.", campaign.name)
        )
    return InCampaign(campaign, *backdrop_of(resources, campaign))


def with_its_game(plan: Document, folder: Path | None, given: object = None) -> Document:
    """A plan that has a campaign need not say which game it is for."""
    if (
        isinstance(plan.data, dict)
        and plan.data.get("game") is None
        and (named := given or plan.data.get(CAMPAIGN.name))
    ):
        return replace(plan, data={**plan.data, "game": _snapshot(named, folder).state.situation.game})
    return plan


def _snapshot(given: object, folder: Path | None) -> "Snapshot":
    from builder.api.campaigns.campaign import Campaign
    from builder.api.campaigns.reading import snapshot

    return given.snapshot() if isinstance(given, Campaign) else snapshot(file_in(folder, given, "a campaign"))
