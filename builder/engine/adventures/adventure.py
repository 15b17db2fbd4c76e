"""A whole night, as it is printed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.engine.adventures.casting import Cast
from builder.engine.adventures.roads import DAYS_AT_SITE, Road
from builder.engine.adventures.visitors import Visitor
from builder.engine.encounters.peril import Perils
from builder.engine.journeys.at_table import PreparedScene
from builder.engine.journeys.scenes import Scene
from builder.engine.members import Member, Opponent
from builder.engine.models.plots import Plot
from builder.engine.results import Result
from builder.engine.sites.site import KeyedSite
from builder.engine.towns.town import Town


@dataclass(frozen=True)
class Deadline(Result):
    """The heroes must be at the `site`, or `home`, when so many `days` have passed."""

    by: str
    days: int
    text: str
    late: str


@dataclass(frozen=True)
class PlacedClue(Result):
    """`place` is town, road or site, and in the site it has a `room`."""

    place: str
    room: int | None
    name: str
    text: str
    shows: str


@dataclass(frozen=True)
class Outcome(Result):
    """`pay` is what the party gets, and `late_pay` what they get if they are late."""

    number: int
    name: str
    text: str
    pay: int
    late_pay: int


@dataclass(frozen=True)
class Rewards(Result):
    """`pay` and XP are the party's, and `ep` each hero's. The site has its own."""

    pay: int
    xp: int
    clue_xp: int
    ep: int


@dataclass(frozen=True)
class Adventure(Result):
    """`scenes` are the fixed ones that are on neither road, by where they come."""

    title: str
    plot: Plot
    truth: str
    course: Sequence[str]
    deadline: Deadline
    cast: list[Cast]
    clues: list[PlacedClue]
    hook: str
    terms: str
    peace: str
    visitors: list[Visitor]
    town: Town
    there: Road
    site: KeyedSite
    home: Road
    scenes: dict[str, list[Scene]]
    endings: list[Outcome]
    rewards: Rewards
    party: Sequence[Member]
    members: list[Opponent]
    perils: Perils = field(compare=False)
    printed_only = ("members", "perils")

    @property
    def days(self) -> int:
        return len(self.there.ledger) + DAYS_AT_SITE + len(self.home.ledger)

    @property
    def numbered(self) -> dict[int, PreparedScene]:
        return self.there.numbered | self.home.numbered
