"""What can happen on a day of travel."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from builder.content.fields import Amount, Number, Positive, Rollable, Text, ref
from builder.content.model import Entry, Fault, Model, model
from builder.dice.notation import parse

Outcome = Literal["adventure", "good", "quiet", "incident"]
Incident = Literal["rendezvous", "lost", "mishap", "storm", "accident", "unsafe_road", "wonder"]
INCIDENTS: tuple[Incident, ...] = get_args(Incident)
OpponentKind = Literal["people", "beast", "spirit", "undead", "giant", "monster"]
Landscapes = tuple[Annotated[str, ref("landscapes")], ...]

_MOST_MET = 100


@model
class Weather(Entry):
    """`next` weighs what tomorrow may be. Below ground, the air and the dark are the weather."""

    underground: bool = False
    next: dict[Annotated[str, ref("weather")], Positive]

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
class Event(Entry):
    """`text` is read out, and `secret` is what only the game master knows.

    Without `landscapes` it fits anywhere above ground. `meets` brings a group of those kinds that fits
    the landscape and the party; `opponents` names exactly who is there.
    """

    kind: Literal["adventure", "good", "quiet", Incident]
    landscapes: Landscapes = ()
    time: Literal["any", "day", "night"] = "any"
    weather: tuple[Annotated[str, ref("weather")], ...] = ()
    secret: Text = ""
    options: tuple[EventOption, ...] = ()
    meets: tuple[OpponentKind, ...] = ()
    opponents: tuple[NamedOpponents, ...] = ()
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
