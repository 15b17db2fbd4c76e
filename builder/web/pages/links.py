"""A hero who is sent as a link, or who comes as one."""

import secrets
from dataclasses import replace

from flask import Blueprint, abort, request, url_for

from builder.api import InputError, Save
from builder.api.links import read_site
from builder.api.opening import refuse_another_game
from builder.render.data_url import data_url
from builder.web import heroes, stock
from builder.web.access import player_of
from builder.web.actions import action, typed
from builder.web.pages.sheet import holding
from builder.web.site import visit
from builder.web.views import show
from builder.web.words import refusal

pages = Blueprint("links", __name__)


@pages.get("/campaigns/<campaign>/heroes/<hero>/link")
def send(campaign: str, hero: str) -> str:
    """A server's own address is of no use to others, so its links lead to the site that is named, if any."""
    now, there = visit(), holding(campaign, hero)
    site = request.url_root if now.site.in_browser else now.entries.site
    standing, link = there.standing(hero), there.link(hero, site)
    code = link.code() if site else None
    screen = now.screen(standing.save.game)
    # Whoever lacks a pack is told its id.
    names = {each.id: f"{each.name} ({each.id})" if each.name else each.id for each in screen.content.packs}
    return show(
        "link-out",
        screen,
        at={"campaign": campaign, "hero": hero},
        c=standing.hero,
        site=site,
        link=link,
        packs=[names[each] for each in link.packs],
        code=code and data_url("image/png", code),
    )


@action(pages, "/links/site")
def name_site() -> None:
    site = typed("site") and read_site(typed("site"))
    with visit().site.register.changing() as entries:
        entries.site = site


@action(pages, "/links")
def look() -> str:
    """Nothing is stored before the visitor has said so. Until then the link waits in memory."""
    now, key = visit(), secrets.token_hex(6)
    try:
        _hero_in(typed("link"))
    except InputError as error:
        faults = (replace(each, file=None, line=None, address="link") for each in error.problems)
        raise InputError(*faults) from None
    now.site.links.put((now.visitor.id, key), typed("link"))
    return url_for(".page", key=key)


@pages.get("/links/<key>")
def page(key: str) -> str:
    now = visit()
    if not (link := now.site.links.find((now.visitor.id, key))):
        return show("link-gone")
    save = _hero_in(link)
    hero = heroes.hero_in(save)
    homes, campaigns = heroes.homes_of(save.game, hero.id), list(stock.campaigns(save.game))
    if not now.is_master:
        table = heroes.chosen_campaign()
        homes, campaigns = ([each for each in it if each[0].id == table] for it in (homes, campaigns))
    return show("link-in", now.screen(save.game), c=hero, link=link, homes=homes, campaigns=campaigns)


@action(pages, "/links/take")
def take() -> str:
    now, campaign, save = visit(), heroes.chosen_campaign(), _hero_in(typed("link"))
    if not now.is_master:
        return heroes.bring(save, campaign, "link")
    # The page may be an old one, from before the hero came.
    if homes := [stored.id for stored, _ in heroes.homes_of(save.game, heroes.id_in(save))]:
        return heroes.renew(save, campaign if campaign in homes else homes[0])
    if campaign and all(each.id != campaign for each in now.folder.files("campaigns")):
        abort(404)
    return heroes.settle(save, campaign)


def _hero_in(link: str) -> Save:
    """One that this visitor can take in."""
    now = visit()
    save = heroes.without_secrets(now.builder.load_link(link))
    now.need(save.packs)
    if now.is_master:
        heroes.hero_in(save)
        return save
    campaign = heroes.chosen_campaign()
    there = now.campaign(campaign)
    refuse_another_game(save, there.situation().game)
    hero = heroes.id_in(save)
    if any(each.id == hero for each in there.members()) and player_of(campaign, hero) != now.visitor.id:
        raise refusal("pick_it_first")
    return save
