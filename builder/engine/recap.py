"""The page that opens a game night: what happened last time, and the party as it stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from builder.base import limits
from builder.content.fields import plain
from builder.content.phrases import as_said
from builder.engine.kinds import Kind
from builder.engine.members import Member
from builder.engine.models.seasons import SEASONS, Season, read_season
from builder.engine.models.world import World
from builder.engine.parameters import Parameter
from builder.engine.played import Backdrop
from builder.engine.reading import several, whole
from builder.engine.results import Result
from builder.engine.walk import Walk


@dataclass(frozen=True)
class Recap(Result):
    lines: list[str]
    day: int | None
    season: Season | None
    place: str
    party: Sequence[Member]


def build_recap(world: World, walk: Walk) -> Recap:
    lines = walk.listed("line", several(_line))
    return Recap(
        lines=[as_said(each, world.language) for each in lines],
        day=walk.given("day", whole(0, limits.MONEY), None),
        season=walk.given("season", partial(read_season, world), None),
        place=walk.given("place", plain, ""),
        party=walk.party,
    )


def _line(raw: object) -> str | dict[str, str]:
    """One text, or one for each language."""
    return {str(key): plain(text) for key, text in raw.items()} if isinstance(raw, dict) else plain(raw)


def _from_the_log(backdrop: Backdrop) -> dict[str, object]:
    return {
        "line": list(backdrop.last_time),
        "day": backdrop.day,
        "season": backdrop.season,
        "place": backdrop.place,
    }


def recap_kind(party: tuple[Parameter, ...]) -> Kind[World, Recap]:
    return Kind(
        build_recap,
        "Last time, from a campaign's log, and the party as it stands.",
        (
            Parameter("line", "text", "What happened, instead of the log's lines.", repeatable=True),
            Parameter("day", "number", "The campaign's day."),
            Parameter("season", "text", "The season.", choices=SEASONS),
            Parameter("place", "text", "Where the party is."),
            party[0],
        ),
        ('--line "The miller paid." --format text',),
        in_campaign=_from_the_log,
        seeded=False,
    )
