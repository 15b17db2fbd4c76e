"""What regions are made of besides their towns and sites: landmarks, and powers at odds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from builder.content.fields import Few, Text, between, one_of, ref
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Landscapes
from builder.engine.models.signs import WHERE, Sign
from builder.engine.roles import Gender, role_faults

HOME, TOWN, SITE = "home", "town", "site"

_RAISED = ("sea", "lake", "mountains", "hills", "marsh", "forest")


@model
class Landmark(Entry):
    """Something small on the map, which may lie `by` a river, a road or the water.

    Its `text` is read out, `secret` is what there is to learn or do, and `rumour` what the towns say of it.
    """

    sign: Sign = "stone"
    landscapes: Landscapes = ()
    by: Literal["river", "road", "water"] | None = None
    secret: Text = ""
    rumour: Text = ""

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [], [WHERE])


@model
class Power(Model):
    """Its `seat` is a landmark of its own. Without one, it `lives_in` the home town or the feud's other.

    Its id is its leader's role. `wants` is what it wants of the others, and `offers` what heroes can earn.
    """

    name: Text
    text: Text
    seat: Landmark | None = None
    lives_in: Literal["home", "town"] = "home"
    folk: Annotated[str, ref("names")] | None = None
    gender: Gender | None = None
    wants: Text
    offers: Text
    rumour: Text


@model
class Feud(Entry):
    """Two or three `powers` that want something of each other. `text` is how things stand.

    `holds` lies in the last room of the feud's `{site}`. `omens` are what comes, in order, if nobody acts.
    """

    powers: dict[str, Power]
    holds: Text
    omens: tuple[Text, ...] = ()

    def faults(self) -> Iterator[Fault]:
        if not 2 <= len(self.powers) <= 3:
            yield ("powers",), "Give two or three."
        yield from role_faults(self, self.powers, [HOME, TOWN, SITE, WHERE])


@model
class Regions(Model):
    """The sites span so many `levels`, and have between so many `rooms`.

    `percent` is about how much of the map is sea, lake, mountains, hills, marsh and forest.
    """

    levels: Few
    rooms: tuple[Few, Few]
    percent: dict[Annotated[str, one_of("landscape", _RAISED)], Annotated[int, between(0, 40)]]
