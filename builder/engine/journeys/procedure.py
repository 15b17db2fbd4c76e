"""What a game's travel rules must tell the journey builder."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Protocol

from builder.engine.journeys.route import Stretch
from builder.engine.models.events import Incident
from builder.engine.regions.region import Region
from builder.engine.walk import Walk

INCIDENT = "incident"


class Planning(Protocol):
    @property
    def success(self) -> bool:
        """Whether the party may ignore one incident."""


class Rolls(Protocol):
    """One leg's dice. `kind` is the outcome, or the incident if there is one."""

    @property
    def kind(self) -> str: ...
    @property
    def other_kind(self) -> str | None:
        """What the leg would be if the players used an ability to change it."""

    @property
    def rations_found(self) -> int: ...
    def to_json(self) -> dict[str, object]: ...


class Procedure(Protocol):
    @property
    def terrains(self) -> Collection[str]: ...
    @property
    def rations_per_day(self) -> int: ...
    def region(self, walk: Walk) -> Region:
        """The game's own builder of one."""

    def legs_per_day(self, stretch: Stretch) -> int: ...
    def xp_per_day(self, stretch: Stretch) -> int: ...
    def plan(self, walk: Walk, route: Sequence[Stretch], live: bool) -> Planning: ...
    def roll_leg(self, walk: Walk, stretch: Stretch, title: str) -> Rolls:
        """With a `title`, a person at the table is asked for the dice."""

    def roll_incident(self, walk: Walk, title: str) -> tuple[int, str]:
        """The die, and the kind of incident."""

    def leg_odds(self, stretch: Stretch) -> Mapping[frozenset[str], Fraction]:
        """The exact chance of each outcome. Where the players may choose, it is a set of several."""

    def incident_odds(self) -> Mapping[Incident, Fraction]: ...
    def terms(self, stretch: Stretch) -> dict[str, object]:
        """What to roll on a leg of this stretch."""

    def instructions(self, route: Sequence[Stretch]) -> dict[str, object]:
        """What to roll on this route, for real dice."""
