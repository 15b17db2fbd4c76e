"""What can happen on a day of travel."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated, Literal, get_args

from builder.content.fields import Amount, Few, Number, Positive, Rollable, Text, ref
from builder.content.model import Entry, Fault, Model, model
from builder.dice.notation import parse
from builder.engine.models.seasons import Season, in_season

Outcome = Literal["adventure", "good", "quiet", "incident"]
Incident = Literal["rendezvous", "lost", "mishap", "storm", "accident", "unsafe_road", "wonder"]
INCIDENTS: tuple[Incident, ...] = get_args(Incident)
LOST: Incident = "lost"
OpponentKind = Literal["people", "beast", "spirit", "undead", "giant", "monster"]
Landscapes = tuple[Annotated[str, ref("landscapes")], ...]

_MOST_MET = 100


@model
class Weather(Entry):
    """`next` weighs what tomorrow may be. Below ground, the air and the dark are the weather.

    With `seasons` it comes only in those, and its weight is multiplied by the season's number.
    """

    underground: bool = False
    next: dict[str, Positive]
    seasons: dict[Season, Few] = field(default_factory=dict)

    def weight_in(self, season: Season | None) -> int:
        if not in_season(self.seasons, season):
            return 0
        return self.seasons.get(season, 1) if season else 1

    def faults(self) -> Iterator[Fault]:
        if not self.next:
            yield ("next",), "Name at least one weather that can follow."


@model
class EventCheck(Model):
    """`roll` is an ability in nd&d and a check in Omen; `against` is the DC or the Motstånd."""

    who: Literal["each", "one"] = "one"
    roll: str
    against: Number


@model
class EventOption(Model):
    """One thing that the players can do. `days` is the most days that it can cost."""

    text: Text
    check: EventCheck | None = None
    success: Text = ""
    failure: Text = ""
    days: Amount = 0

    def faults(self) -> Iterator[Fault]:
        if self.check and not self.failure:
            yield ("check",), "Say in `failure` what failing the check costs."


@model
class Spot(Model):
    """One place in an adventure's site."""

    name: Text
    text: Text


@model
class NamedOpponents(Model):
    id: str
    count: Rollable = parse("1")


@model
class Guardians(Model):
    """Those whom an event's text is true of, weakest first, and how many of one of them it can mean."""

    among: tuple[str, ...]
    least: Few = 1
    most: Few = 1

    def faults(self) -> Iterator[Fault]:
        if not self.among:
            yield ("among",), "Name at least one opponent."
        if self.least > self.most:
            yield ("most",), f"It must be at least {self.least}, as `least` is."


@model
class Event(Entry):
    """`text` is read out, and `secret` is what only the game master knows.

    Without `landscapes` it fits anywhere above ground, and without `seasons` all year. `meets` brings a
    group of those kinds that fits the landscape and the party, and `opponents` names exactly who is there.
    `guardians` adds those of its own who suit the party best.
    """

    kind: Literal["adventure", "good", "quiet", Incident]
    landscapes: Landscapes = ()
    time: Literal["any", "day", "night"] = "any"
    weather: tuple[Annotated[str, ref("weather")], ...] = ()
    seasons: tuple[Season, ...] = ()
    secret: Text = ""
    options: tuple[EventOption, ...] = ()
    meets: tuple[OpponentKind, ...] = ()
    opponents: tuple[NamedOpponents, ...] = ()
    guardians: Guardians | None = None
    places: tuple[Spot, ...] = ()
    danger: Text = ""
    treasure: Text = ""
    xp: Amount = 0
    mood: bool = True  # whether a rendezvous with opponents rolls their mood

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "kind": self.kind}

    def faults(self) -> Iterator[Fault]:
        if not self.text:
            yield (), "An event needs a `text` to read out."
        for index, group in enumerate(self.opponents):
            if group.count.low < 1 or group.count.high > _MOST_MET:
                yield ("opponents", index, "count"), f"The count must stay between 1 and {_MOST_MET}."
