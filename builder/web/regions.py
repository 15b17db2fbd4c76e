"""The region that a request is about: a campaign's, or one among the results."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from flask import Blueprint, abort, request, url_for

from builder.api import Region, Run, Save
from builder.api.positions import Position, item_at
from builder.api.regions.editing import ONLY
from builder.api.regions.telling import changes_between
from builder.api.screens import pieces_of
from builder.engine.kinds import PLAYERS
from builder.engine.models.world import World
from builder.engine.regions.geography import paints
from builder.engine.regions.region import Place
from builder.web import heroes, kept
from builder.web.actions import action, tell, typed
from builder.web.site import visit
from builder.web.words import refusal, say

IN_A_CAMPAIGN, IN_A_RESULT = "/campaigns/<campaign>/map", "/results/<result>/map"


@dataclass(frozen=True)
class Shown:
    """`save` holds this region alone, and `at` is what its pages' addresses need. A player gets no secret."""

    run: Run[object]
    region: Region
    save: Save
    at: dict[str, str]
    position: Position = ONLY
    version: str = ""

    @property
    def paints(self) -> dict[str, str]:
        return paints(cast(World, self.run.content))

    def as_known(self) -> "Shown":
        """For a game master who turns the screen to the players."""
        run = _opened(self.save.dumps(), "", players=True)
        return Shown(run, run.items_of(Region)[0], run.save, {**self.at, PLAYERS: "1"})

    def typed_place(self) -> Place:
        """The form has its id too, for another may have moved to its hex since."""
        place = self.region.by_hex.get(typed("hex"))
        if not (place and place.id == typed("place")):
            raise refusal("changed_elsewhere")
        return place

    def change(self, make: Callable[[Save], Save]) -> Region:
        """Tells what came of it, and gives the region as it is then."""
        if campaign := self.at.get("campaign"):
            done = visit().campaign(campaign).map.change(make)
            heroes.tell_done(done, url_for("campaigns.undo", campaign=campaign))
            return shown(campaign).region
        kept.change(self.at["result"], make, say("map_changed"))
        now = _in_result(self.at["result"]).region
        tell(*changes_between(self.run.content, self.region, now))
        return now


def action_on_a_map(pages: Blueprint, rule: str) -> Callable[[Callable[..., str | None]], None]:
    def register(change: Callable[..., str | None]) -> None:
        pages.post(IN_A_RESULT + rule)(action(pages, IN_A_CAMPAIGN + rule)(change))

    return register


def shown(campaign: str = "", result: str = "") -> Shown:
    return (in_campaign(campaign) or abort(404)) if campaign else _in_result(result)


def in_campaign(campaign: str) -> Shown | None:
    now = visit()
    if (text := now.campaign(campaign).map.text()) is None:
        return None
    run = _opened(text, campaign, players=not now.is_master)
    return Shown(run, run.items_of(Region)[0], run.save, {"campaign": campaign})


def _opened(text: str, name: str, players: bool) -> Run[object]:
    """The same run from tap to tap, for its drawn map is kept with it."""
    now, data = visit(), text.encode()
    return now.opened(
        data + b"players" * players, lambda: now.builder.open(now.load(data, name), players=players)
    )


def _in_result(result: str) -> Shown:
    (top, version), wanted = kept.opened(kept.find(result)), request.args.get("item")
    pieces = (each for each in pieces_of(top) if each.run.template == "region")
    piece = next((each for each in pieces if wanted in (None, each.address)), None) or abort(404)
    run, region = piece.run, piece.run.items_of(Region)[piece.position.nth - 1]
    item = item_at(top.saved(), piece.position)
    save = Save(run.game.id, run.save.kind, run.save.seed, (item,), packs=top.save.packs)
    return Shown(run, region, save, {"result": result, "item": piece.address}, piece.position, version)
