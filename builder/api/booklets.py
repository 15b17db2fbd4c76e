"""A booklet that is put together a section at a time. Each function gives a new save."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from builder.api.backdrops import in_campaign
from builder.api.generating import new_seed, section_of
from builder.api.regions.opening import regions_in
from builder.api.resources import Resources
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.engine.request import Request
from builder.engine.savefile import BOOKLET, Save
from builder.engine.seen import Seen
from builder.games.registry import get_game


def with_new_section(
    resources: Resources,
    booklet: Save,
    kind: str,
    options: Mapping[str, object],
    campaign: object = None,
    folder: Path | None = None,
) -> Save:
    """For the booklet's party. A `campaign` gives the season and the level, as it does in a plan."""
    setting = None if campaign is None else in_campaign(resources, get_game(booklet.game), campaign, None)
    request = Request(booklet.game, kind, options, folder=folder)
    land = next(reversed(regions_in(booklet)), None)
    return with_section(booklet, section_of(resources, request, new_seed(), setting, land))


def with_section(booklet: Save, result: Save) -> Save:
    """A result that is made already keeps its own party. Of another booklet, all the sections are taken."""
    if result.game not in (None, booklet.game):
        theirs, ours = (get_game(each.game).title for each in (result, booklet))
        raise InputError(Problem(f"This file is for {theirs}, not for {ours}."))
    added = [replace(each, game=booklet.game, packs=(), seen=Seen()) for each in result.sections or [result]]
    return _with_sections(booklet, [*booklet.sections, *added])


def with_section_moved(booklet: Save, number: int, to: int) -> Save:
    sections = list(booklet.sections)
    sections.insert(_index(booklet, to), sections.pop(_index(booklet, number)))
    return _with_sections(booklet, sections)


def without_section(booklet: Save, number: int) -> Save:
    index = _index(booklet, number)
    return _with_sections(booklet, [*booklet.sections[:index], *booklet.sections[index + 1 :]])


def with_section_title(booklet: Save, number: int, title: str) -> Save:
    sections, index = list(booklet.sections), _index(booklet, number)
    sections[index] = replace(sections[index], title=title)
    return _with_sections(booklet, sections)


def _index(booklet: Save, number: int) -> int:
    return limits.within("The section's number", number, 1, len(booklet.sections)) - 1


def _with_sections(booklet: Save, sections: Sequence[Save]) -> Save:
    if booklet.kind != BOOKLET:
        raise InputError("Only a booklet has sections.")
    limits.within("The number of sections", len(sections), 1, limits.SECTIONS)
    return replace(booklet, sections=tuple(sections))
