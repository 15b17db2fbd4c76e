"""Sharing a campaign with the players at the table."""

import segno
from flask import Blueprint, Response, abort, url_for

from builder.api.opening import is_one_hero
from builder.web import heroes, stock
from builder.web.access import player_of, shared_campaign
from builder.web.actions import action, tell, typed
from builder.web.site import visit
from builder.web.uploads import uploaded
from builder.web.views import show
from builder.web.words import refusal, say

pages = Blueprint("table", __name__, url_prefix="/table")


@pages.get("")
def page() -> str:
    sharing = visit().site.sharing
    addresses = sharing.addresses if sharing else []
    code = segno.make(addresses[0], error="m").svg_data_uri(border=3, light="#fff") if addresses else ""
    return show(
        "table", addresses=addresses, code=code, shared=shared_campaign(), campaigns=list(stock.campaigns())
    )


@action(pages, "/share")
def share() -> str:
    now = visit()
    with now.site.register.changing() as entries:
        entries.table = now.folder.find(typed("campaign"), "campaigns").id
    return url_for(".page")


@action(pages, "/renew")
def renew() -> None:
    (visit().site.sharing or abort(404)).renew()
    tell(say("key_renewed"))


def for_a_player() -> str:
    """A player's first page: the heroes' names, and nothing else of the campaign but its title."""
    now, version = visit(), _version()
    if not (campaign := shared_campaign()):
        return show("waiting", version=version)
    if not now.entries.table:
        # It was the only one. It stays on the table when the game master begins another.
        with now.site.register.changing() as entries:
            entries.table = entries.table or campaign
    file = now.campaign(campaign)
    situation, drafts = file.situation(), now.entries.drafts
    mine = {key for key, each in drafts.items() if (each.owner, each.campaign) == (now.visitor.id, campaign)}
    return show(
        "player",
        now.screen(situation.game),
        campaign=campaign,
        version=version,
        title=situation.title,
        has_map=file.map.text() is not None,
        heroes=[(each.hero, player_of(campaign, each.hero.id)) for each in file.standings()],
        drafts=[stock.card_of(each) for each in now.folder.files("drafts") if each.id in mine],
    )


@pages.get("/news")
def news() -> Response:
    return Response(_version(), mimetype="text/plain")


@action(pages, "/pick")
def pick() -> str:
    now, campaign, hero = visit(), heroes.chosen_campaign(), typed("hero")
    if hero not in _with_the_party(campaign):
        abort(404)
    with now.site.register.changing() as entries:
        if entries.players.setdefault(campaign, {}).setdefault(hero, now.visitor.id) != now.visitor.id:
            raise refusal("hero_is_taken")
    return url_for("sheet.page", campaign=campaign, hero=hero)


@action(pages, "/leave/<campaign>/<hero>")
def leave(campaign: str, hero: str) -> str:
    heroes.release(campaign, hero)
    return url_for("home.page")


@action(pages, "/bring")
def bring() -> str:
    """A player's own hero from a file."""
    campaign, [file, *others] = heroes.chosen_campaign(), uploaded()
    save = file.as_save()
    if others or not is_one_hero(save):
        raise refusal("one_hero_only", "file")
    return heroes.bring(save, campaign, "file")


def _version() -> str:
    campaign = shared_campaign()
    ids = _with_the_party(campaign) if campaign else []
    return " ".join([campaign or "-", *(each + "+" * bool(player_of(campaign, each)) for each in ids)])


def _with_the_party(campaign: str) -> list[str]:
    return [it.id for it in visit().campaign(campaign).members() if it.is_hero and it.status == "active"]
