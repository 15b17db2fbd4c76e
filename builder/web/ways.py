"""The way that a game master taps out on a map."""

from flask import request
from werkzeug.datastructures import MultiDict

from builder.api import InputError, Problem
from builder.api.regions.planning import Planned, planned
from builder.engine.journeys.crossing import ALL
from builder.web.regions import Shown
from builder.web.words import problems_of, worded

_MANNERS = ("forage", "night", "straight")
_EXPLORED = "x"
"""After a stop's hex."""


def typed_way(form: "MultiDict[str, str]", goal: str = "") -> dict[str, object]:
    """As `travel` takes it."""
    goal = goal or form.get("hex", "")
    return {
        "from": form.get("from") or None,
        "to": goal,
        "via": [each.removesuffix(_EXPLORED) for each in form.getlist("stop")],
        "explore": _to_explore(form, goal),
        **{each: each in form for each in _MANNERS},
    }


def start_of(it: Shown) -> str:
    return request.args.get("from") or it.region.here


def way_to(it: Shown, goal: str) -> tuple[Planned | None, list[Problem]]:
    """None where they stand, unless they are to explore it."""
    if goal == start_of(it) and not (request.args.get("stop") or goal in _to_explore(request.args, goal)):
        return None, []
    try:
        plan = planned(it.run, it.region, typed_way(request.args, goal))
    except InputError as error:
        return None, problems_of(error)
    return plan._replace(warnings=list(map(worded, plan.warnings))), []


def _to_explore(form: "MultiDict[str, str]", goal: str) -> list[str]:
    stops = [each.removesuffix(_EXPLORED) for each in form.getlist("stop") if each.endswith(_EXPLORED)]
    return stops + {"goal": [goal], ALL: [ALL]}.get(form.get("explore", ""), [])
