"""The travel command, which is the same in every game."""

from collections.abc import Callable
from typing import TypeVar

from builder.engine.encounters.bestiary import Bestiary
from builder.engine.journeys.at_table import TableJourney, build_table_journey
from builder.engine.journeys.crossing import OVER_A_REGION
from builder.engine.journeys.journey import Journey, build_journey
from builder.engine.journeys.playing import play_at_table, play_rolled
from builder.engine.journeys.procedure import Procedure
from builder.engine.journeys.unrolled import RouteTables, build_route_tables
from builder.engine.kinds import AnyKind, Kind, Neighbours
from builder.engine.members import Character, Foe, Opponent
from builder.engine.models.seasons import SEASONS
from builder.engine.models.world import World
from builder.engine.parameters import COUNT, Parameter
from builder.engine.played import Backdrop
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)

_ROUTE = Parameter(
    "route",
    "text",
    "Stretches of days and words: known, mapped, unknown or explore; a landscape; night; forage.",
    required=True,
    unless=("to", "via", "explore"),
)
SEASON = Parameter("season", "text", "It steers the weather, the foraging and the events.", choices=SEASONS)
_RATIONS = Parameter("rations", "number", "The rations at the start. Default: what the characters have.")


def travel_kind(
    bestiary: Callable[[W, Walk], Bestiary[Foe]],
    procedure: Callable[[W, Walk], Procedure],
    help: str,
    party: tuple[Parameter, ...],
    example: str,
) -> Kind[W, Journey]:
    def rolled(world: W, walk: Walk, neighbours: Neighbours) -> Journey:
        return build_journey(bestiary(world, walk), procedure(world, walk), *travellers(walk), neighbours)

    def at_table(world: W, walk: Walk, neighbours: Neighbours) -> TableJourney:
        return build_table_journey(
            bestiary(world, walk), procedure(world, walk), *travellers(walk), neighbours
        )

    def tables(world: W, walk: Walk) -> RouteTables:
        return build_route_tables(bestiary(world, walk), procedure(world, walk), walk.party)

    parameters = (_ROUTE, SEASON, _RATIONS, *OVER_A_REGION, COUNT, *party)
    variants: dict[str, AnyKind] = {
        "tables": Kind(
            tables,
            "Print the route's tables unrolled, for real dice.",
            (_ROUTE, SEASON, *OVER_A_REGION, COUNT, *party),
            needs_party=True,
            in_campaign=_in_its_season,
            per_pdf_part=1,
        ),
        "at-table": Kind(
            lambda world, walk: at_table(world, walk, Neighbours()),
            "Leave the dice to the players: a log to fill in, and scenes for each outcome.",
            parameters,
            build_among=at_table,
            needs_party=True,
            in_campaign=_in_its_season,
            played=play_at_table,
            rerolled_whole=("scene-",),
            per_pdf_part=1,
        ),
    }
    return Kind(
        lambda world, walk: rolled(world, walk, Neighbours()),
        help,
        parameters,
        (
            example,
            '--route "3 unknown hills forage" --season winter --at-table',
            "--region region.yaml --to 0607 --explore 0607",
        ),
        build_among=rolled,
        variants=variants,
        exclusive=("tables", "at_table"),
        rerolled_whole=("day-",),
        asks=Parameter("live", "flag", "Ask for each day's dice, and show the day."),
        needs_party=True,
        in_campaign=_in_its_season,
        played=play_rolled,
        per_pdf_part=1,
    )


def travellers(walk: Walk) -> tuple[list[Character], list[Opponent]]:
    heroes = [each for each in walk.party if isinstance(each, Character)]
    return heroes, [each for each in walk.party if isinstance(each, Opponent)]


def _in_its_season(backdrop: Backdrop) -> dict[str, object]:
    return {SEASON.name: backdrop.season}
