"""A hero's way into a campaign. One who has none gets a campaign of their own, with its log and undo."""

from dataclasses import replace

from flask import url_for

from builder.api import Character, Done, Save
from builder.engine.seen import Seen
from builder.games.registry import CHARACTER
from builder.web import stock
from builder.web.access import shared_campaign
from builder.web.actions import Offer, tell, typed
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
    now, hero = visit(), _hero_in(save)
    if campaign:
        tell(warnings=now.campaign(campaign).add([save]).warnings)
    else:
        stored = now.folder.new("heroes", hero.name, ".saga")
        own = now.builder.new_campaign(stored.path, str(save.game), title=hero.name[:100])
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


def is_one(save: Save) -> bool:
    """Not a party, nor a blank sheet."""
    return save.kind == CHARACTER and len(save.items) == 1 and "blank" not in save.layout


def id_in(save: Save) -> str:
    return _hero_in(save).id


def _hero_in(save: Save) -> Character:
    return visit().builder.open(save).items_of(Character)[0]  # type: ignore[type-abstract]


def home_of(save: Save) -> tuple[str, str] | None:
    """The campaign and the id, if this hero is here already. Two of one would soon be mixed up."""
    hero = id_in(save)
    places = (each for shelf in ("heroes", "campaigns") for each in stock.campaigns(save.game, shelf))
    found = (stored.id for stored, summary in places if hero in (each.id for each in summary.heroes))
    return next(((each, hero) for each in found), None)


def without_secrets(save: Save) -> Save:
    """A save that was made for a campaign knows the names of the game master's people."""
    return replace(save, seen=Seen())


def tell_done(done: Done, undo: str, text: str = "") -> None:
    """What the log says of a change, or else the `text`, with a button that posts its number to `undo`."""
    offer = Offer(say("undo"), undo, {"number": done.item.number}) if done.item.step != "undo" else None
    first, *rest = (text or done.item.text).splitlines() or [""]
    # The figures are left to the log.
    story = [line for line in rest if "→" not in line][:_LINES_TOLD]
    tell(first, *story, offer=offer, warnings=done.warnings)
