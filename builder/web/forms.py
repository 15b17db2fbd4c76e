"""A kind's parameters as the fields of a form, and the form as its options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path
from typing import Any, Literal, NamedTuple

from flask import request

from builder.api import Campaign, Kind, Option, Parameter, Save
from builder.api.screens import Piece, Screen
from builder.base import limits
from builder.engine.guests import GUESTS
from builder.engine.journeys.crossing import OVER_A_REGION
from builder.engine.parameters import COMPACT, NO_FINDS, OWN_CARDS, PICTURE
from builder.engine.reading import mapping, read_option, whole
from builder.engine.request import Counted
from builder.web import guests, own_tables, stock
from builder.web.actions import typed
from builder.web.site import visit
from builder.web.words import refusal, say, say_first

Widget = Literal["text", "number", "lines", "prose", "flag", "select", "ticks", "route", "lineup"]

_LARGEST = 10**9
_OWN_WIDGETS: dict[str, Widget] = {"route": "route", "with": "lineup", "text": "prose"}
# These have their own part of the form.
_APART = ("party", "character")
# These are on a region's map, on a hero's sheet and among the downloads.
ELSEWHERE = (*OVER_A_REGION, PICTURE, NO_FINDS)
# A booklet's download has no such choice.
_ONLY_IN_A_BOOKLET = (COMPACT, OWN_CARDS)
# A table's save embeds it, and rolled dice cannot become other dice.
_FIXED = ("table", "dice", "xp")
_SELDOM = ("count", "layout")
_SELDOM_NAMES = (
    "leader_gender",
    "patron_called",
    "prize_called",
    "prize_is",
    "town_called",
    "living",
    "towns",
    "sites",
    "pay",
    "visitor",
    "manner",
    "want",
)


@dataclass(frozen=True)
class Field:
    """A `seldom` one is folded away. `groups` are its options under their headings."""

    name: str
    label: str
    hint: str
    widget: Widget
    required: bool
    seldom: bool
    role: str
    groups: dict[str, Sequence[Option]]


class Asked(NamedTuple):
    """A `folder` is there only when the options name one of the group's own files."""

    options: dict[str, object]
    campaign: Campaign | None
    folder: Path | None


def fields_of(screen: Screen, kind: str, parameters: Sequence[Parameter]) -> list[Field]:
    own = guests.options(screen.game.id) if any(each.takes_file for each in parameters) else []
    return [
        _field(screen, kind, each, own)
        for each in parameters
        if each.role not in _APART and each not in ELSEWHERE
        if each not in _ONLY_IN_A_BOOKLET or "booklet" in request.args
    ]


def parties_of(game: str, wanted: bool) -> dict[str, object]:
    """Whom a result can be for. If one is `wanted`, the latest campaign with heroes is chosen already."""
    campaigns = [(each.id, summary) for each, summary in stock.campaigns(game)]
    usual = next((key for key, it in campaigns if any(hero.status == "active" for hero in it.heroes)), "")
    heroes = [
        Option(f"{stored.id}/{hero.id}", hero.name, summary.situation.title if shelf == "campaigns" else "")
        for shelf in ("campaigns", "heroes")
        for stored, summary in stock.campaigns(game, shelf)
        for hero in summary.heroes
        if hero.status == "active"
    ]
    return {
        "campaigns": campaigns,
        "chosen": request.args.get("for", usual if wanted else ""),
        "heroes": heroes,
    }


def given_of(screen: Screen, piece: Piece) -> list[tuple[Field, str, object]]:
    """What a result was asked for that the dice do not give: each field with its address and value."""
    kind, log = piece.run.kind, piece.run.logs["items", piece.position.nth]
    held = mapping(piece.answers.get(GUESTS) or {}).items()
    own = [
        Option(key, str(it.get("called") or it.get("name") or key))
        for key, each in held
        if (it := mapping(each))
    ]
    return [
        (_field(screen, piece.run.save.kind, each, own), each.address, piece.answers.get(each.address))
        for each in kind.with_role("answer")
        if each.address in log.read
        and each not in ELSEWHERE
        and not (each.repeatable or each.address in log.random or each.name in _FIXED)
    ]


def opponents_of(screen: Screen) -> dict[str, Sequence[Option]]:
    wanted = next(
        it for it in visit().builder.kinds(screen.game.id)["encounter"].parameters if it.name == "with"
    )
    return _groups(screen, wanted)


def for_hire(screen: Screen) -> Sequence[Option]:
    """The game's hirelings, or else its people."""
    sections = visit().builder.kinds(screen.game.id)["npc"].parameters[0].sections
    return _options(screen, "hirelings" if "hirelings" in sections else sections[0])


def _field(screen: Screen, kind: str, parameter: Parameter, own: Sequence[Option] = ()) -> Field:
    """`own` are the people that a parameter which takes a file can have."""
    name, groups = parameter.name, _groups(screen, parameter)
    if own and parameter.takes_file:
        groups = {say("your_people"): own, **groups}
    widget: Widget = (
        "flag" if parameter.type == "flag" else "number" if parameter.type == "number" else "text"
    )
    if groups:
        widget = "ticks" if parameter.repeatable else "select"
    elif parameter.repeatable:
        widget = "lines"
    return Field(
        name,
        say_first(f"field_{kind}_{name}", f"field_{name}") or name,
        say_first(f"hint_{kind}_{name}", f"hint_{name}"),
        _OWN_WIDGETS.get(name, widget),
        parameter.required,
        parameter.role in _SELDOM or name in _SELDOM_NAMES,
        parameter.role,
        groups,
    )


def _groups(screen: Screen, parameter: Parameter) -> dict[str, Sequence[Option]]:
    if parameter.choices:
        return {"": [Option(each, word_for(screen, each)) for each in parameter.choices]}
    groups: dict[str, Sequence[Option]] = {}
    if "tables" in parameter.sections and (own := own_tables.options()):
        groups[say("your_tables")] = own
    return groups | {word_for(screen, each): _options(screen, each) for each in parameter.sections}


def _options(screen: Screen, section: str) -> Sequence[Option]:
    options = visit().builder.choices(screen.game.id, Parameter("", "text", "", sections=(section,)))
    # Dangers, weights and the like stand in the order of their scale.
    return sorted(options, key=lambda it: it.name) if options[8:] else options


def word_for(screen: Screen, word: str) -> str:
    """The printed pages' own label for a list or a choice."""
    key, labels = word.replace("-", "_"), screen.content.labels
    return next((labels[each] for each in (f"list_{key}", key) if each in labels), word)


def route_choices(screen: Screen) -> dict[str, list[Option]]:
    content: Any = screen.content
    return {
        "terrains": [Option(each, word_for(screen, each).capitalize()) for each in content.terrains],
        "landscapes": [Option(key, each.name) for key, each in content.landscapes.items()],
    }


def asked(kind: Kind[Any, Any]) -> Asked:
    """The form as it was sent. What is left empty is left out."""
    if (optional_number("count") or 0) > limits.SHOWN and kind.with_role("count"):
        raise refusal("too_many_to_show", "count", n=limits.SHOWN)
    variant = typed("variant") if typed("variant") in kind.variants else ""
    options, campaign, folder = asked_for(kind.for_layout([variant]).parameters)
    if variant:
        options[variant.replace("-", "_")] = True
    if "table" in options and (own := own_tables.file_of(typed("table"))):
        folder, options["table"] = own
    return Asked(options, campaign, folder)


def asked_for(parameters: Sequence[Parameter]) -> Asked:
    """A campaign comes before heroes who are ticked, and they before a party that is described."""
    campaign = visit().campaign(typed("for")) if typed("for") else None
    options: dict[str, object] = {}
    for each in parameters:
        if each.role in _APART:
            keys = [] if campaign and each.role == "party" else request.form.getlist(each.name)
            options[each.name] = [save for key in filter(None, keys) for save in _party_of(key)]
        elif each not in ELSEWHERE and not (each.role.startswith("party-") and (campaign or typed("party"))):
            options[each.name] = _value(each)
    return Asked({key: value for key, value in options.items() if value}, campaign, None)


def _value(parameter: Parameter) -> object:
    name = parameter.name
    if name == "route":
        return typed_route()
    if name == "with":
        return list(_typed_lineup())
    if parameter.repeatable:
        lines = (line.strip() for each in request.form.getlist(name) for line in each.splitlines())
        return list(filter(None, lines))
    if parameter.required and not typed(name):
        raise refusal("this_is_needed", name)
    return (parameter.takes_file and guests.chosen(typed(name))) or typed(name)


def _party_of(key: str) -> list[Save]:
    """From `CAMPAIGN/HERO`."""
    campaign, _, hero = key.partition("/")
    return visit().campaign(campaign).snapshot().party(hero)


def _rows(field: str) -> Iterator[int]:
    return takewhile(lambda nth: f"{field}-{nth}" in request.form, count(1))


def typed_route() -> str:
    """From a row for each stretch."""
    stretches = []
    for nth in filter(lambda nth: typed(f"days-{nth}"), _rows("days")):
        days = whole_number("route", typed(f"days-{nth}"), 1, limits.ROUTE_DAYS)
        words = (typed(f"{each}-{nth}") for each in ("terrain", "landscape", "night", "forage"))
        stretches.append(" ".join(filter(None, (str(days), *words))))
    if not stretches:
        raise refusal("route_needs_days", "route")
    return ", ".join(stretches)


def _typed_lineup() -> Iterator[object]:
    for nth in _rows("who"):
        if who := typed(f"who-{nth}"):
            rank, many = typed(f"rank-{nth}"), typed(f"many-{nth}")
            guest = guests.chosen(who)
            yield Counted(guest, many) if guest else who + (rank and f"@{rank}") + (many and f":{many}")


def whole_number(address: str, text: str, low: int = -_LARGEST, high: int = _LARGEST) -> int:
    if not text:
        raise refusal("write_a_number", address)
    return read_option(address, whole(low, high), text.replace("−", "-"))


def optional_number(name: str) -> int | None:
    return whole_number(name, typed(name)) if typed(name) else None
