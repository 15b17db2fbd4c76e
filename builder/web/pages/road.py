"""A journey played day by day from the players' own dice."""

from flask import Blueprint, request

from builder.api.campaigns.road import Road
from builder.web.actions import action
from builder.web.forms import optional_number, route_choices, typed_route
from builder.web.pages.campaigns import to_award, told, version_of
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
        journey=Road(file).now(),
        route=route_choices(screen),
        standings=[each for each in file.standings() if each.hero.state.status == "active"],
    )


@action(pages, "/set-out")
def set_out(campaign: str) -> None:
    told(_road(campaign).set_out(typed_route()), campaign)


@action(pages, "/roll")
def roll(campaign: str) -> None:
    dice = {key: request.form.get(key, "").strip() or None for key in request.form.getlist("asked")}
    told(_road(campaign).roll(dice, optional_number("turn")), campaign)


@action(pages, "/lose-day")
def lose_day(campaign: str) -> None:
    told(_road(campaign).lose_day(optional_number("turn")), campaign)


@action(pages, "/arrive")
def arrive(campaign: str) -> str:
    return to_award(_road(campaign).arrive(optional_number("turn")), campaign)


def _road(campaign: str) -> Road:
    return Road(visit().campaign(campaign))
