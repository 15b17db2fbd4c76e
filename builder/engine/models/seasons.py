"""The four seasons, and what belongs in which."""

from collections.abc import Collection
from typing import Literal, get_args

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)


def in_season(seasons: Collection[Season], season: Season | None) -> bool:
    """What names no seasons fits them all. A journey in no season lacks only what is winter's alone."""
    if season is None:
        return set(seasons) != {"winter"}
    return not seasons or season in seasons
