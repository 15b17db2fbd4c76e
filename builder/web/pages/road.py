"""A journey played day by day from the players' own dice."""

from flask import Blueprint, request

from builder.web import regions
from builder.web.actions import action, typed
from builder.web.forms import optional_number, route_choices, typed_route
from builder.web.pages.campaigns import report, to_award, version_of
from builder.web.site import visit
from builder.web.views import show

pages = Blueprint("road", __name__, url_prefix="/campaigns/<campaign>/road")


@pages.get("")
def page(campaign: str) -> str:
    file, version = visit().campaign(campaign), version_of(campaign)
    situation = file.situation()
    screen = visit().screen(situation.game)
    return show(
        "road",
        screen,
        campaign=campaign,
        version=version,
        situation=situation,
        journey=file.road.now(),
        map=regions.in_campaign(campaign),
        latest=file.log(1),
        route=route_choices(screen),
        standings=[each for each in file.standings() if each.hero.state.status == "active"],
    )


@action(pages, "/set-out")
def set_out(campaign: str) -> None:
    visit().campaign(campaign).road.set_out(typed_route())


@action(pages, "/roll")
def roll(campaign: str) -> None:
    dice = {key: request.form.get(key, "").strip() or None for key in request.form.getlist("asked")}
    # The page itself shows what came of them, and has their undo.
    visit().campaign(campaign).road.roll(dice, optional_number("turn"))


@action(pages, "/lose-day")
def lose_day(campaign: str) -> None:
    report(visit().campaign(campaign).road.lose_day(optional_number("turn")), campaign)


@action(pages, "/instead")
def instead(campaign: str) -> None:
    visit().campaign(campaign).road.play_instead(typed("way"), optional_number("turn"))


@action(pages, "/arrive")
def arrive(campaign: str) -> str:
    return to_award(visit().campaign(campaign).road.arrive(optional_number("turn")), campaign)
