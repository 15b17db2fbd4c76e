"""A campaign as its game master sees it."""

from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from builder.api import Done, InputError, Option, Save
from builder.api.screens import pieces_of
from builder.web import copies, downloads, heroes, kept, stock
from builder.web.access import shared_campaign
from builder.web.actions import action, page_before, tell, typed
from builder.web.forms import for_hire, optional_number
from builder.web.site import visit
from builder.web.uploads import uploaded
from builder.web.views import show
from builder.web.words import problems_of, refusal, say

pages = Blueprint("campaigns", __name__, url_prefix="/campaigns")

_LATEST = 6
_LOG_PAGE = 100


@action(pages, "")
def new() -> str:
    now = visit()
    if not typed("title"):
        raise refusal("give_it_a_name", "title")
    stored = now.folder.new("campaigns", typed("title"), ".saga")
    now.builder.new_campaign(stored.path, typed("game"), title=typed("title"), season=typed("season") or None)
    return url_for(".page", campaign=stored.id)


@pages.get("/<campaign>")
def page(campaign: str) -> str | AnyResponse:
    now = visit()
    stored = now.folder.find(campaign, "campaigns", "heroes")
    file = now.campaign_in(stored)
    members = file.members()
    if stored.shelf == "heroes" and members:
        return redirect(url_for("sheet.page", campaign=campaign, hero=members[0].id))
    version, situation = version_of(campaign), file.situation()
    earned = request.args.get("earned", type=int)
    return show(
        "campaign",
        now.screen(situation.game),
        campaign=campaign,
        version=version,
        situation=situation,
        standings=file.standings(),
        people=[each for each in members if not each.is_hero],
        players=now.entries.players.get(campaign, {}),
        is_shared=now.site.sharing is not None and shared_campaign() == campaign,
        journey=file.road.now(),
        has_map=file.map.text() is not None,
        carried=file.map.carried(),
        log=file.log(_LATEST)[::-1],
        to_redo=file.to_redo(),
        earned=request.args if earned and _is_unawarded(campaign, earned) else {},
        for_hire=for_hire(now.screen(situation.game)),
        loose=[stock.card_of(it) for it, _ in stock.campaigns(situation.game, "heroes")],
        copy=copies.status_of(stored),
        can_make_pdf=downloads.can_make_pdf(),
    )


@pages.get("/<campaign>/news")
def news(campaign: str) -> Response:
    return Response(version_of(campaign), mimetype="text/plain")


def version_of(campaign: str) -> str:
    """Changes with the campaign, and when a player takes a hero or leaves one."""
    now = visit()
    return " ".join([str(now.campaign(campaign).version()), *sorted(now.entries.players.get(campaign, {}))])


@pages.get("/<campaign>/log")
def log(campaign: str) -> str:
    file, version = visit().campaign(campaign), version_of(campaign)
    most = max(_LOG_PAGE, request.args.get("last", 0, type=int))
    items, situation = file.log(most), file.situation()
    return show(
        "log",
        visit().screen(situation.game),
        campaign=campaign,
        version=version,
        situation=situation,
        log=items[::-1],
        to_redo=file.to_redo(),
        more=most * 2 if len(items) == most else 0,
    )


@pages.get("/<campaign>/people/<person>")
def person(campaign: str, person: str) -> str:
    now, file = visit(), visit().campaign(campaign)
    member = next((each for each in file.members() if each.id == person and not each.is_hero), None) or abort(
        404
    )
    run = now.builder.open(Save.loads(member.save, member.name))
    return show(
        "person",
        now.screen(run.game.id),
        campaign=campaign,
        situation=file.situation(),
        member=member,
        pieces=pieces_of(run),
    )


@pages.get("/<campaign>/as/<wanted>")
def download(campaign: str, wanted: str) -> Response:
    """The campaign itself, its log, or its active heroes' sheets."""
    now = visit()
    stored = now.folder.find(campaign, "campaigns", "heroes")
    file = now.campaign_in(stored)
    if wanted == "saga":
        data = file.copy()
        copies.note([stored])
        return downloads.attachment(data, stored.path.name)
    if wanted == "log":
        return downloads.attachment(file.text("log", "md").encode(), "log.md", "text/markdown")
    return downloads.download(now.builder.open(file.snapshot().as_save()), wanted)


@action(pages, "/<campaign>/add")
def add(campaign: str) -> str | None:
    """Heroes and people from files, from a result, or from among the heroes who have no campaign."""
    now, file = visit(), visit().campaign(campaign)
    if typed("loose"):
        stored = now.folder.find(typed("loose"), "heroes")
        tell(file.add(now.campaign_in(stored).snapshot().party()).item.text, say("old_sheet_in_bin"))
        now.folder.discard(stored)
        return url_for(".page", campaign=campaign)
    if "who" in request.form and not typed("who"):
        raise refusal("this_is_needed", "who")
    if typed("who"):
        options = {"name": typed("who"), "campaign": file}
        saves = [now.builder.generate(file.situation().game, "npc", options).built().saved()]
    elif typed("result"):
        saves = [kept.read(typed("result"))]
    else:
        saves = [each.as_save() for each in uploaded()]
    report(file.add(saves, replace="replace" in request.form, wage=optional_number("wage")), campaign)
    return url_for("maps.page" if saves[0].kind == "region" else ".page", campaign=campaign)


@action(pages, "/<campaign>/members/<member>")
def set_member(campaign: str, member: str) -> str | None:
    file = visit().campaign(campaign)
    if typed("do") == "remove":
        report(file.remove(member), campaign)
        return url_for(".page", campaign=campaign)
    if typed("do") == "release":
        heroes.release(campaign, member)
        tell(say("hero_released"))
    else:
        report(file.set(member, **{key: typed(key) or None for key in ("status", "wage", "owed")}), campaign)
    return None


@action(pages, "/<campaign>/award")
def award(campaign: str) -> str:
    if typed("earned") and not _is_unawarded(campaign, optional_number("earned")):
        raise refusal("awarded_already")
    xp, gold, ep = (optional_number(each) or 0 for each in ("xp", "gold", "ep"))
    things = [line.strip() for line in typed("item").splitlines() if line.strip()]
    report(visit().campaign(campaign).award(xp=xp, gold=gold, ep=ep, items=things), campaign)
    return _its_page(campaign)


@action(pages, "/<campaign>/rest")
def rest(campaign: str) -> None:
    days = optional_number("days")
    done = visit().campaign(campaign).rest(1 if days is None else days, comfort=optional_number("comfort"))
    report(done, campaign)


@action(pages, "/<campaign>/note")
def note(campaign: str) -> None:
    report(visit().campaign(campaign).note(typed("text")), campaign)


@action(pages, "/<campaign>/move")
def move(campaign: str) -> None:
    report(visit().campaign(campaign).move(typed("place") or None, season=typed("season") or None), campaign)


@action(pages, "/<campaign>/night")
def night(campaign: str) -> None:
    report(visit().campaign(campaign).night(), campaign)


@action(pages, "/<campaign>/undo")
def undo(campaign: str) -> None:
    report(visit().campaign(campaign).undo(optional_number("number")), campaign)


@action(pages, "/<campaign>/redo")
def redo(campaign: str) -> None:
    report(visit().campaign(campaign).redo(optional_number("number")), campaign)


@pages.get("/<campaign>/played/<result>")
def playing(campaign: str, result: str) -> str:
    now, file = visit(), visit().campaign(campaign)
    save, situation = kept.read(result), file.situation()
    try:
        playable, problems = file.playable(save), []
    except InputError as error:
        playable, problems = None, problems_of(error)
    return show(
        "played",
        now.screen(situation.game),
        campaign=campaign,
        result=result,
        situation=situation,
        playable=playable,
        endings=[Option(str(number), name) for number, name in playable.endings.items()] if playable else [],
        problems=problems,
    )


@action(pages, "/<campaign>/played/<result>")
def played(campaign: str, result: str) -> str:
    file, save = visit().campaign(campaign), kept.read(result)
    sections = request.form.getlist("sections", type=int) if "choosing" in request.form else None
    if sections == []:
        raise refusal("tick_a_section", "sections")
    playable = file.playable(save, sections=sections)
    known = playable.scenes
    scenes = [each for each in request.form.getlist("scenes", type=int) if each in known] if known else None
    days, found = optional_number("days"), optional_number("found")
    ending = optional_number("ending") if playable.endings else None
    done = file.played(
        save,
        days=days,
        scenes=scenes,
        found=found,
        sections=sections,
        ending=ending,
        unfinished="unfinished" in request.form,
    )
    return to_award(done, campaign)


def to_award(done: Done, campaign: str) -> str:
    """The campaign's page, with what was earned filled in but not yet given."""
    report(done, campaign)
    xp, gold, things, besides = done.reward
    tell(*besides)
    sums = {"xp": xp or "", "ep": done.ep or "", "gold": gold or "", "item": "\n".join(things)}
    earned = urlencode({"earned": done.item.number, **sums})
    return url_for("campaigns.page", campaign=campaign) + f"?{earned}" * any(sums.values())


def _is_unawarded(campaign: str, earned: int | None) -> bool:
    """Whether that change stands, with no award after it. Back leads to the filled-in form again."""
    since = [
        each
        for each in visit().campaign(campaign).log(_LOG_PAGE)
        if each.stands and each.number >= (earned or 0)
    ]
    return bool(since) and since[0].number == earned and all(each.action != "award" for each in since)


def report(done: Done, campaign: str) -> None:
    heroes.tell_done(done, url_for("campaigns.undo", campaign=campaign))


def _its_page(campaign: str) -> str:
    """Without what was filled in, which would invite a second award."""
    own, before = url_for(".page", campaign=campaign), page_before().partition("?")[0]
    return before if before.startswith(own) else own
