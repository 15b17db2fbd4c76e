"""The folder's campaigns, heroes and results, as lists and choices show them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from flask import url_for

from builder.api import Campaign, Member, Save, Situation
from builder.api.files import read_file
from builder.base.errors import BuilderError, InputError
from builder.content.pack import read_pack
from builder.engine.answers import Answers, as_text
from builder.games.registry import RECAP
from builder.web.folder import Shelf, Stored, id_of
from builder.web.naming import entry_name
from builder.web.site import visit
from builder.web.words import say, say_first

_MOST_TITLED = 30


@dataclass(frozen=True)
class Card:
    """A file in a list. One that cannot be opened has no `kind`, and its page says why."""

    stored: Stored
    url: str
    title: str
    about: str = ""
    game: str | None = None
    kind: str = ""

    @property
    def full_title(self) -> str:
        return ": ".join(filter(None, (self.about, self.title)))


class Summary(NamedTuple):
    situation: Situation
    heroes: list[Member]
    has_map: bool


def summary_of(campaign: Campaign) -> Summary:
    """It needs no packs."""
    heroes = [each for each in campaign.members() if each.is_hero]
    return Summary(campaign.situation(), heroes, campaign.map.text() is not None)


def campaigns(game: str | None = None, shelf: Shelf = "campaigns") -> Iterator[tuple[Stored, Summary]]:
    """Those that can be opened."""
    for stored in visit().folder.files(shelf):
        try:
            summary = summary_of(visit().builder.campaign(stored.path))
        except BuilderError:
            continue
        if game in (None, summary.situation.game):
            yield stored, summary


def campaign_of(save: Save) -> str:
    """The id of the campaign whose heroes are this save's party, if there is one."""
    ids = {each.at("id") for each in save.party}
    found = (it.id for it, summary in campaigns(save.game) if ids & {each.id for each in summary.heroes})
    return next(found, "") if ids else ""


def newer_party(save: Save) -> tuple[Answers, ...] | None:
    """The party of its campaign as it stands, if that is not the save's."""
    now = visit()
    try:
        if not (home := campaign_of(save)):
            return None
        party = now.builder.generate(save.game, RECAP, {"campaign": now.campaign(home)}).built().saved().party
    except InputError:
        return None
    was, stands = ([as_text(dict(each.values)) for each in it] for it in (save.party, party))
    return party if party and was != stands else None


def read_save(stored: Stored) -> Save:
    return visit().load(read_file(stored.path), stored.path.name)


def packs_in_use() -> set[str]:
    """The ids of those that the campaigns, heroes and results use."""
    used = {each for _, it in (*campaigns(), *campaigns(shelf="heroes")) for each in it.situation.packs}
    for stored in visit().folder.files("kept", "recent", "drafts"):
        with suppress(BuilderError):
            used.update(read_save(stored).packs)
    return used


def card_of(stored: Stored) -> Card:
    is_campaign = stored.shelf in ("campaigns", "heroes")
    try:
        return _campaign_card(stored) if is_campaign else _save_card(stored)
    except BuilderError:
        return Card(stored, url_of(stored), stored.path.name, say("cannot_be_opened"))


def in_the_bin() -> list[tuple[Stored, str]]:
    """With their titles. The bin has no limit and each must be read, so the oldest go by their file names."""
    now = visit()

    def title(stored: Stored) -> str:
        return now.site.subjects.get(
            (stored.id, now.language), lambda: _title(stored), version=stored.changed
        )

    return [
        (each, title(each) if nth < _MOST_TITLED else each.path.name)
        for nth, each in enumerate(now.folder.discarded())
    ]


def _title(binned: Stored) -> str:
    with suppress(BuilderError):
        match binned.shelf:
            case "campaigns" | "heroes":
                now, heroes, _ = summary_of(visit().builder.campaign(binned.path))
                return heroes[0].name if binned.shelf == "heroes" and heroes else now.title
            case "kept" | "recent" | "drafts":
                # With the id that it had in the library, what was worked out there serves again.
                return _save_card(replace(binned, id=id_of(binned.path.name))).full_title
            case "packs":
                manifest = read_pack(binned.path).manifest()
                return manifest.name or manifest.id
    return binned.path.name


def url_of(stored: Stored) -> str:
    match stored.shelf:
        case "campaigns" | "heroes":
            return url_for("campaigns.page", campaign=stored.id)
        case "drafts":
            return url_for("making.page", draft=stored.id)
        case "kept" | "recent":
            return url_for("results.page", result=stored.id)
    return url_for("own.page")


def _campaign_card(stored: Stored) -> Card:
    campaign = visit().campaign_in(stored)
    now, heroes, _ = summary_of(campaign)
    if stored.shelf == "heroes" and heroes:
        hero = campaign.standing(heroes[0].id).hero
        calling = visit().screen(now.game).macros("sheet").calling(hero)  # type: ignore[attr-defined]
        return Card(stored, url_of(stored), hero.name, calling, now.game, "character")
    day = f"{say('field_day')} {now.day}"
    names = ", ".join(each.name.split()[0] for each in heroes if each.status == "active")
    return Card(
        stored, url_of(stored), now.title, f"{names or say('no_heroes_yet')} · {day}", now.game, "campaign"
    )


def _save_card(stored: Stored) -> Card:
    save = read_save(stored)
    kind = say_first(f"kind_{save.kind}") or save.kind
    subject = save.title or _subject(stored, save)
    if stored.shelf == "drafts":
        return Card(stored, url_of(stored), subject or say("a_new_hero"), "", save.game, save.kind)
    return Card(stored, url_of(stored), subject or kind, kind if subject else "", save.game, save.kind)


def _subject(stored: Stored, save: Save) -> str:
    """Fights are slow to build, and a draft has no name until it is given, so they go by their answers."""
    now = visit()
    if not save.items:
        return ""
    if save.kind == "character":
        return ", ".join(str(name) for each in save.items[:4] if (name := each.at("name")))
    if save.kind == "travel" and (ends := [save.items[0].at(each) for each in ("from", "to")])[1]:
        return " → ".join(map(str, filter(None, ends)))
    if keys := save.items[0].at("opponents") or save.items[0].at("landscapes"):
        ids = (keys.values() if save.kind == "travel" else keys) if isinstance(keys, dict) else ()
        return ", ".join(entry_name(now.screen(save.game), str(each).partition("@")[0]) for each in ids)

    def built() -> str:
        run = now.builder.open(replace(save, items=save.items[:1]))
        return "" if save.kind == "travel" else run.kind.subject(run.items[0])

    return now.site.subjects.get((stored.id, now.language), built, version=stored.changed)
