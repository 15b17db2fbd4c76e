"""A region's map: tap a hex to read it, or to go there."""

from flask import Blueprint, Response, request, url_for

from builder.api import InputError, Problem
from builder.api.regions.opening import opened_place, place_in, region_at
from builder.engine.regions.region import TOWN, Noted, Place, Region
from builder.web import downloads, kept, regions, stock, ways
from builder.web.actions import action, tell, typed
from builder.web.pages.campaigns import report, version_of
from builder.web.regions import IN_A_CAMPAIGN, IN_A_RESULT
from builder.web.site import visit
from builder.web.views import show
from builder.web.words import problems_of

pages = Blueprint("maps", __name__)


@pages.get(IN_A_CAMPAIGN)
@pages.get(IN_A_RESULT)
def page(campaign: str = "", result: str = "") -> str:
    now = visit()
    version = version_of(campaign) if campaign else ""
    if campaign and now.campaign(campaign).map.text() is None:
        return _no_map(campaign, version)
    it = regions.shown(campaign, result)
    key, problems = _chosen(it.region)
    data = {
        "it": it,
        "region": it.region,
        "chosen": it.region.by_id[key],
        "view": _view(it.region, key),
        "problems": problems,
        "campaign": campaign,
        "version": version,
        "situation": now.campaign(campaign).situation() if campaign else None,
        "carried": now.campaign(campaign).map.carried() if campaign else 0,
        "under_way": None,
        "plan": None,
        "can_make_pdf": downloads.can_make_pdf(),
    }
    data |= _for_the_master(it, key, problems) if now.is_master else {}
    return show("map", now.screen(it.run.game.id), **data)


@pages.get(IN_A_CAMPAIGN + "/news")
def news(campaign: str) -> Response:
    return Response(version_of(campaign), mimetype="text/plain")


@pages.get(IN_A_CAMPAIGN + "/as/<wanted>")
@pages.get(IN_A_RESULT + "/as/<wanted>")
def download(wanted: str, campaign: str = "", result: str = "") -> Response:
    return downloads.download(visit().builder.open(regions.shown(campaign, result).save), wanted)


@action(pages, IN_A_CAMPAIGN + "/new")
def new(campaign: str) -> None:
    now, file = visit(), visit().campaign(campaign)
    options = {"campaign": file, **{key: typed(key) or None for key in ("called", "size")}}
    run = now.builder.generate(file.situation().game, "region", options)
    report(file.add([run.built().saved()]), campaign)


@action(pages, IN_A_CAMPAIGN + "/remove")
def remove(campaign: str) -> None:
    report(visit().campaign(campaign).remove(regions.shown(campaign).region.name), campaign)


@action(pages, IN_A_CAMPAIGN + "/set-out")
def set_out(campaign: str) -> str:
    done = visit().campaign(campaign).road.set_out(seed=None, route=None, **ways.typed_way(request.form))
    tell(warnings=done.warnings)
    return url_for("road.page", campaign=campaign)


@regions.action_on_a_map(pages, "/make")
def make(campaign: str = "", result: str = "") -> str:
    """A place in full, an adventure there, or the journey to print."""
    now, it, what = visit(), regions.shown(campaign, result), typed("what")
    if what == "place":
        run = region_at(now.builder, it.save)
        return kept.store(opened_place(run, place_in(run, typed("hex"))))
    options: dict[str, object] = {"campaign": now.campaign(campaign)} if campaign else {"region": it.save}
    if what == "adventure":
        place = it.typed_place()
        options["town_called" if place.kind == TOWN else "called"] = place.hex
        return kept.store(now.builder.generate(it.run.game.id, what, options))
    options |= {**ways.typed_way(request.form), "at_table": what == "at-table"}
    return kept.store(now.builder.generate(it.run.game.id, "travel", options))


def _no_map(campaign: str, version: str) -> str:
    now = visit()
    situation = now.campaign(campaign).situation()
    cards = map(stock.card_of, now.folder.files("kept", "recent") if now.is_master else ())
    return show(
        "no-map",
        now.screen(situation.game),
        campaign=campaign,
        version=version,
        situation=situation,
        regions=[each for each in cards if (each.kind, each.game) == ("region", situation.game)],
    )


def _for_the_master(it: regions.Shown, key: str, problems: list[Problem]) -> dict[str, object]:
    file = visit().campaign(it.at["campaign"]) if "campaign" in it.at else None
    under_way = file.road.now() if file else None
    plan, problems = (None, problems) if under_way or problems else ways.way_to(it, key)
    return {
        "under_way": under_way,
        "plan": plan,
        "problems": problems,
        "start": ways.start_of(it),
        "provisions": file.road.provisions() if file and plan else None,
        "paints": list(it.paints.items()),
        "copies": _copies_of(it.region.by_hex.get(key)),
    }


def _chosen(region: Region) -> tuple[str, list[Problem]]:
    usual = region.party or region.home
    try:
        return region.hex_of(request.args.get("hex") or usual), []
    except InputError as error:
        return usual, problems_of(error)


def _view(region: Region, chosen: str) -> str | None:
    """The hex in the middle of a large map, or None for all of it."""
    view = request.args.get("view", "")
    return None if view == "all" else view if view in region.by_id else chosen


def _copies_of(place: Place | None) -> list[stock.Card]:
    """The game master may have opened it before, and changed or kept that."""
    folder = visit().folder
    if not (isinstance(place, Noted) and place.seed):
        return []
    named = (each for each in folder.files("kept", "recent") if f"-{place.seed}" in each.path.stem)
    return [stock.card_of(each) for each in named if each.shelf == "kept" or folder.can_undo(each)]
