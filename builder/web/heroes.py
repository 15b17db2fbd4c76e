"""A hero's way into a campaign. One who has none gets a campaign of their own, with its log and undo."""

from dataclasses import replace

from flask import url_for

from builder.api import Character, Done, Save
from builder.api.campaigns.comparing import LONGEST_TITLE
from builder.engine.seen import Seen
from builder.web import stock
from builder.web.access import player_of, shared_campaign
from builder.web.actions import Offer, tell, typed
from builder.web.folder import Stored
from builder.web.site import visit
from builder.web.words import refusal, say

_LINES_TOLD = 6


def chosen_campaign() -> str:
    """The one that a new hero is for: a player's is always the one on the table."""
    if visit().is_master:
        return typed("campaign")
    if not (key := shared_campaign()):
        raise refusal("nothing_on_the_table")
    return key


def settle(save: Save, campaign: str = "") -> str:
    """Takes in one finished hero, and gives the address of the sheet."""
    now, hero = visit(), hero_in(save)
    if campaign:
        tell(warnings=now.campaign(campaign).add([save]).warnings)
    else:
        stored = now.folder.new("heroes", hero.name, ".saga")
        own = now.builder.new_campaign(stored.path, str(save.game), title=hero.name[:LONGEST_TITLE])
        try:
            tell(warnings=own.add([save]).warnings)
        except BaseException:
            now.folder.delete(stored)
            raise
        campaign = stored.id
    if not now.is_master:
        with now.site.register.changing() as entries:
            entries.players.setdefault(campaign, {})[hero.id] = now.visitor.id
    return url_for("sheet.page", campaign=campaign, hero=hero.id)


def release(campaign: str, hero: str) -> None:
    with visit().site.register.changing() as entries:
        entries.players.get(campaign, {}).pop(hero, None)


def id_in(save: Save) -> str:
    return hero_in(save).id


def hero_in(save: Save) -> Character:
    return visit().builder.open(save).items_of(Character)[0]  # type: ignore[type-abstract]


def home_of(save: Save) -> tuple[str, str] | None:
    """The campaign and the id, if this hero is here already. Two of one would soon be mixed up."""
    hero = id_in(save)
    return next(((stored.id, hero) for stored, _ in homes_of(save.game, hero)), None)


def homes_of(game: str | None, hero: str) -> list[tuple[Stored, stock.Summary]]:
    places = (each for shelf in ("heroes", "campaigns") for each in stock.campaigns(game, shelf))
    return [(stored, summary) for stored, summary in places if hero in (each.id for each in summary.heroes)]


def renew(save: Save, campaign: str, remark: str = "") -> str:
    """Takes in what is new of a hero who is there, and gives the address of the sheet."""
    now, hero = visit(), id_in(save)
    there = now.campaign(campaign)
    before, done = there.version(hero), there.add([save], replace=True)
    if there.version(hero) == before:
        lines = done.item.text.splitlines() if done.item.number else [say("nothing_new")]
        tell(*lines, warnings=done.warnings, is_long=bool(done.item.number))
    else:
        tell(*filter(None, [remark]))
        if now.is_master:
            tell_done(done, url_for("campaigns.undo", campaign=campaign))
        else:
            tell_done(done, url_for("sheet.undo", campaign=campaign, hero=hero))
    return url_for("sheet.page", campaign=campaign, hero=hero)


def bring(save: Save, campaign: str, field: str) -> str:
    """A player's own hero. Of those that the campaign has, only their own is taken."""
    now, save = visit(), without_secrets(save)
    hero = id_in(save)
    if all(each.id != hero for each in now.campaign(campaign).members()):
        return settle(save, campaign)
    if player_of(campaign, hero) != now.visitor.id:
        raise refusal("pick_it_first", field)
    return renew(save, campaign)


def without_secrets(save: Save) -> Save:
    """A save that was made for a campaign knows the names of the game master's people."""
    return replace(save, seen=Seen())


def tell_done(done: Done, undo: str, text: str = "") -> None:
    """What the log says of a change, or else the `text`, with a button that posts its number to `undo`."""
    item = done.item
    first, *rest = (text or item.text).splitlines() or [""]
    if item.step == "undo" or not item.number:
        tell(first, warnings=done.warnings)
        return
    # The figures are left to the log, unless they came from outside, where nobody here saw them change.
    is_long = item.action == "add" and bool(rest)
    lines = rest if is_long else [line for line in rest if "→" not in line][:_LINES_TOLD]
    offer = Offer(say("undo"), undo, {"number": item.number})
    tell(first, *lines, offer=offer, warnings=done.warnings, is_long=is_long)
