"""The four seasons, and what belongs in which."""

from collections.abc import Collection
from typing import Literal, get_args

from builder.base.errors import InputError
from builder.base.names import slug, unknown
from builder.content.fields import Number, Positive, plain, spellings
from builder.content.library import Library
from builder.content.model import Model, model

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)


@model
class Seasons(Model):
    """Each lasts so many `days`. `forage` adds to the rations found in nd&d, and to Omen's Motstånd."""

    days: Positive
    forage: dict[Season, Number]


def in_season(seasons: Collection[Season], season: Season | None) -> bool:
    """What names no seasons fits them all. A journey in no season lacks only what is winter's alone."""
    if season is None:
        return set(seasons) != {"winter"}
    return not seasons or season in seasons


def read_season(content: Library, raw: object) -> Season:
    """By its name in any language."""
    for season in SEASONS:
        if slug(plain(raw)) in (season, *map(slug, spellings(content.say(season)))):
            return season
    raise InputError(unknown("season", raw, SEASONS))
