"""A region's map: tap a hex to read it, to go there, or to change it."""

from collections.abc import Callable

from flask import Blueprint, Response, request, url_for
from werkzeug.datastructures import MultiDict

from builder.api import InputError, Problem
from builder.api.regions import editing
from builder.api.regions.opening import opened_place, place_in, region_at
from builder.api.regions.planning import Planned, planned
from builder.engine.journeys.crossing import ALL
from builder.engine.regions.geography import paints
from builder.engine.regions.region import TOWN, Place, Region
from builder.web import downloads, kept, regions, stock
from builder.web.actions import action, tell, typed
from builder.web.pages.campaigns import report
from builder.web.site import visit
from builder.web.views import show
from builder.web.words import problems_of, refusal, worded

pages = Blueprint("maps", __name__)

_CAMPAIGNS, _RESULTS = "/campaigns/<campaign>/map", "/results/<result>/map"
_MANNERS = ("forage", "night", "straight")
_EXPLORED = "x"
"""After a stop's hex."""


def _on_both(rule: str) -> Callable[[Callable[..., str | None]], None]:
    def register(change: Callable[..., str | None]) -> None:
        pages.post(_RESULTS + rule)(action(pages, _CAMPAIGNS + rule)(change))

    return register


@pages.get(_CAMPAIGNS)
@pages.get(_RESULTS)
def page(campaign: str = "", result: str = "") -> str:
    now, file = visit(), visit().campaign(campaign) if campaign else None
    version, situation = (file.version(), file.situation()) if file else (0, None)
    if file and situation and file.map.text() is None:
        made = (
            [it for it in map(stock.card_of, now.folder.files("kept", "recent")) if it.kind == "region"]
            if now.is_master
            else []
        )
        own = [each for each in made if each.game == situation.game]
        return show(
            "no-map",
            now.screen(situation.game),
            campaign=campaign,
            version=version,
            situation=situation,
            regions=own,
        )
    it = regions.shown(campaign, result)
    region, screen = it.region, now.screen(it.run.game.id)
    key, problems = _chosen(region)
    journey = file.road.now() if file and now.is_master else None
    plan = None
    if now.is_master and not journey and not problems:
        plan, problems = _planned(it, key)
    members = file.members() if file and now.is_master else []
    return show(
        "map",
        screen,
        it=it,
        region=region,
        chosen=region.by_id[key],
        campaign=campaign,
        version=version,
        situation=situation,
        under_way=journey,
        plan=plan,
        problems=problems,
        start=request.args.get("from") or region.party or region.home,
        travellers=sum(each.travels for each in members),
        rations=sum(
            each.hero.state.rations for each in file.standings() if each.hero.state.status == "active"
        )
        if file and members
        else 0,
        carried=file.map.carried() if file else 0,
        paints=list(paints(screen.content).items()),  # type: ignore[arg-type]
        can_make_pdf=downloads.can_make_pdf(),
    )


@pages.get(_CAMPAIGNS + "/news")
def news(campaign: str) -> Response:
    return Response(str(visit().campaign(campaign).version()), mimetype="text/plain")


@pages.get(_CAMPAIGNS + "/as/<wanted>")
@pages.get(_RESULTS + "/as/<wanted>")
def download(wanted: str, campaign: str = "", result: str = "") -> Response:
    return downloads.download(visit().builder.open(regions.shown(campaign, result).save), wanted)


@action(pages, _CAMPAIGNS + "/new")
def new(campaign: str) -> None:
    now, file = visit(), visit().campaign(campaign)
    options = {"campaign": file, **{key: typed(key) or None for key in ("called", "size")}}
    report(
        file.add([now.builder.generate(file.situation().game, "region", options).built().saved()]), campaign
    )


@action(pages, _CAMPAIGNS + "/remove")
def remove(campaign: str) -> None:
    report(visit().campaign(campaign).remove(regions.shown(campaign).region.name), campaign)


@action(pages, _CAMPAIGNS + "/set-out")
def set_out(campaign: str) -> str:
    tell(
        warnings=visit().campaign(campaign).road.set_out(seed=None, route=None, **_way(request.form)).warnings
    )
    return url_for("road.page", campaign=campaign)


@_on_both("/make")
def make(campaign: str = "", result: str = "") -> str:
    """A place in full, an adventure there, or the journey to print."""
    now, it, what = visit(), regions.shown(campaign, result), typed("what")
    if what == "place":
        run = region_at(now.builder, it.save)
        return kept.store(opened_place(run, place_in(run, typed("hex"))))
    options: dict[str, object] = {"campaign": now.campaign(campaign)} if campaign else {"region": it.save}
    if what == "adventure":
        place = _place(it.region)
        options["town_called" if place.kind == TOWN else "called"] = place.hex
    else:
        options |= {**_way(request.form), "at_table": what == "at-table"}
    return kept.store(
        now.builder.generate(it.run.game.id, what if what == "adventure" else "travel", options)
    )


@_on_both("/hex")
def change_hex(campaign: str = "", result: str = "") -> None:
    it = regions.shown(campaign, result)
    land = it.region.by_id[it.region.grid.read(typed("hex"))]
    was = {"landscape": land.landscape, "terrain": land.terrain, "note": land.note}
    changes = {f"hex-{land.id}/{key}": typed(key) or None for key, each in was.items() if typed(key) != each}
    it.change(lambda save: editing.with_answers(save, changes, it.position))


@_on_both("/place")
def change_place(campaign: str = "", result: str = "") -> str | None:
    it, do = regions.shown(campaign, result), typed("do")
    if do.startswith("add-"):
        it.change(
            lambda save: editing.with_new_place(save, do.removeprefix("add-"), typed("hex"), it.position)
        )
        return None
    place = _place(it.region)
    if do == "remove":
        it.change(lambda save: editing.without_place(save, place.id, it.position))
    elif do == "reroll":
        it.change(lambda save: editing.with_place_rerolled(visit().builder, save, place.id, it.position))
    else:
        goal = it.region.grid.read(typed("move") or place.hex) if typed("move") != place.hex else place.hex
        changes = editing.changes_to(
            place, typed("called"), goal, typed("note"), "hidden" in request.form, "cleared" in request.form
        )
        it.change(lambda save: editing.with_answers(save, changes, it.position))
        return url_for(".page", **it.at, hex=goal)  # type: ignore[arg-type]
    return None


def _place(region: Region) -> Place:
    """The form has its id too, for another may have moved there since."""
    place = region.by_hex.get(typed("hex"))
    if not (place and place.id == typed("place")):
        raise refusal("changed_elsewhere")
    return place


def _chosen(region: Region) -> tuple[str, list[Problem]]:
    usual = region.party or region.home
    try:
        return region.hex_of(request.args.get("hex") or usual), []
    except InputError as error:
        return usual, problems_of(error)


def _planned(it: regions.Shown, key: str) -> tuple[Planned | None, list[Problem]]:
    """None where they stand, unless they are to explore it."""
    options = _way(request.args, key)
    start = options["from"] or it.region.party or it.region.home
    if key == start and not (options["via"] or key in options["explore"]):  # type: ignore[operator]
        return None, []
    try:
        plan = planned(it.run, it.region, options)
    except InputError as error:
        return None, problems_of(error)
    return plan._replace(warnings=list(map(worded, plan.warnings))), []


def _way(form: "MultiDict[str, str]", goal: str = "") -> dict[str, object]:
    """As `travel` takes it."""
    goal, stops = goal or form.get("hex", ""), form.getlist("stop")
    explore = [each.removesuffix(_EXPLORED) for each in stops if each.endswith(_EXPLORED)]
    explore += {"goal": [goal], ALL: [ALL]}.get(form.get("explore", ""), [])
    return {
        "from": form.get("from") or None,
        "to": goal,
        "via": [each.removesuffix(_EXPLORED) for each in stops],
        "explore": explore,
        **{each: each in form for each in _MANNERS},
    }
