"""A region's map: tap a hex to read it, or to go there."""

from contextlib import suppress
from urllib.parse import urlencode

from flask import Blueprint, Response, request, url_for

from builder.api import InputError, Problem, Run
from builder.api.regions.opening import opened_place, place_in, region_at
from builder.base.errors import BuilderError
from builder.engine.kinds import PLAYERS
from builder.engine.regions.region import TOWN, Noted, Place, Region
from builder.web import downloads, kept, regions, stock, ways
from builder.web.actions import action, tell, typed
from builder.web.folder import Stored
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
    sees_all = now.is_master and PLAYERS not in request.args
    if now.is_master and not sees_all:
        it = it.as_known()
    key, unfound = _chosen(it.region)
    data = {
        "it": it,
        "region": it.region,
        "chosen": it.region.by_id[key],
        "view": _view(it.region, key),
        "sees_all": sees_all,
        "unfound": unfound,
        "campaign": campaign,
        "version": version,
        "situation": now.campaign(campaign).situation() if campaign else None,
        "carried": now.campaign(campaign).map.carried() if campaign else 0,
        "under_way": None,
        "plan": None,
        "can_make_pdf": downloads.can_make_pdf(),
    }
    data |= _for_the_master(it, key) if sees_all else {}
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
    """Its page leads back to a campaign's map."""
    url = kept.store(_made(regions.shown(campaign, result), campaign, typed("what")))
    return url + f"?{urlencode({'for': campaign, 'hex': typed('hex')})}" * bool(campaign)


def _made(it: regions.Shown, campaign: str, what: str) -> Run[object]:
    """A place in full, an adventure there, or the journey to print."""
    now = visit()
    if what == "place":
        run = region_at(now.builder, it.save)
        return opened_place(run, place_in(run, typed("hex")))
    options: dict[str, object] = {"campaign": now.campaign(campaign)} if campaign else {"region": it.save}
    if what == "adventure":
        place = it.typed_place()
        options["town_called" if place.kind == TOWN else "called"] = place.hex
        return now.builder.generate(it.run.game.id, what, options)
    options |= {**ways.typed_way(request.form), "at_table": what == "at-table"}
    return now.builder.generate(it.run.game.id, "travel", options)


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


def _for_the_master(it: regions.Shown, key: str) -> dict[str, object]:
    file = visit().campaign(it.at["campaign"]) if "campaign" in it.at else None
    under_way = file.road.now() if file else None
    plan, problems = (None, []) if under_way else ways.way_to(it, key)
    return {
        "under_way": under_way,
        "plan": plan,
        "problems": problems,
        "start": ways.start_of(it),
        "provisions": file.road.provisions() if file and plan else None,
        "paints": list(it.paints.items()),
        "copies": _made_of(it.region, it.region.by_hex.get(key)),
    }


def _chosen(region: Region) -> tuple[str, list[Problem]]:
    try:
        return region.hex_of(request.args.get("hex") or region.here), []
    except InputError as error:
        return region.here, problems_of(error)


def _view(region: Region, chosen: str) -> str | None:
    """The hex in the middle of a large map, or None for all of it."""
    view = request.args.get("view", "")
    return None if view == "all" else view if view in region.by_id else chosen


def _made_of(region: Region, place: Place | None) -> list[stock.Card]:
    """The adventures that are set there, and the place's own pages that have been changed or kept."""
    folder = visit().folder
    if not (isinstance(place, Noted) and place.seed):
        return []

    def is_of_it(file: Stored) -> bool:
        if f"-{place.seed}" in file.path.stem:
            return file.shelf == "kept" or folder.can_undo(file)
        with suppress(BuilderError):
            items = stock.read_save(file).items if "-adventure-" in file.path.stem else ()
            return any((it.at("region/id"), it.at("place")) == (region.id, place.id) for it in items)
        return False

    return [stock.card_of(each) for each in folder.files("kept", "recent") if is_of_it(each)]
