"""What sites are made of: their kinds, their past and present, rooms, and what is found in them."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated, Literal, get_args

from builder.content.fields import Amount, Few, Positive, Text, between, one_of, ref
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Landscapes
from builder.engine.models.signs import WHERE, Sign
from builder.engine.models.things import Thing
from builder.engine.roles import role_faults

Role = Literal["entrance", "room", "heart"]
Shape = Literal["small", "medium", "large", "long", "round", "cave"]
Holds = Literal["opponents", "trap", "mystery", "wonder", "treasure", "quiet"]
Stocked = Annotated[str, one_of("kind of room", (*get_args(Holds), "heart"))]
Percent = Annotated[int, between(0, 1000)]
SiteId = Annotated[str, ref("sites")]
OpponentId = Annotated[str, ref("monsters", "hirelings", "classes", "npcs", "creatures")]


def none_in(entry: Model, *keys: str) -> Iterator[Fault]:
    yield from (((key,), "Give at least one.") for key in keys if not getattr(entry, key))


def misordered(levels: tuple[int, int]) -> Iterator[Fault]:
    if levels[0] > levels[1]:
        yield ("levels",), "Give the lowest level first."


def rumour_faults(rumour: str) -> Iterator[Fault]:
    yield from ((("rumour",), fault) for _, fault in role_faults(rumour, [], [WHERE]))


@model
class Site(Entry):
    """A kind of dungeon. `titles` is a table of proper names, and `passages` what lies between rooms.

    In a region it lies in one of its `landscapes`, and is drawn as its `sign`.
    """

    titles: Annotated[str, ref("tables")]
    passages: Text
    landscapes: Landscapes = ()
    sign: Sign = "cave"


@model
class History(Entry):
    """`text` is what happened here. A clue fits any room, and `heart` is in the last one.

    `rumour` is what a region's towns say of it.
    """

    site: SiteId
    clues: dict[str, Text]
    heart: Text
    rumour: Text = ""

    def faults(self) -> Iterator[Fault]:
        yield from rumour_faults(self.rumour)
        yield from none_in(self, "clues")


@model
class Habits(Entry):
    """`signs` are the traces that a kind of creature leaves, and `doings` what they are met doing."""

    signs: dict[str, Text]
    doings: dict[str, Text]

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "signs", "doings")


@model
class Occupants(Habits):
    """Who holds a site now. Without `sites` they fit any. `levels` is the lowest and highest party level.

    Creatures are listed weakest first. `chief` is how their leader is met, and each of `keeps` is something
    that `text` mentions, which gets a room. The `penniless` have no treasure where they are. `rumour` is
    what a region's towns say of them.
    """

    sites: tuple[SiteId, ...] = ()
    levels: tuple[Few, Few]
    followers: tuple[OpponentId, ...]
    leaders: tuple[OpponentId, ...]
    chief: Text = ""
    keeps: dict[str, Text] = field(default_factory=dict)
    penniless: bool = False
    rumour: Text = ""

    def fits(self, site: str) -> bool:
        return not self.sites or site in self.sites

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "followers", "leaders")
        yield from super().faults()
        yield from misordered(self.levels)
        yield from rumour_faults(self.rumour)


@model
class Indoors(Model):
    """What a site prints for a creature, in place of those of its texts that need a road or open sky."""

    text: Text = ""
    tactics: Text = ""
    parley: Text = ""


@model
class Room(Entry):
    """`text` is read out, and `detail` is what a closer look gives. Without `sites` it fits any.

    `cache` says where treasure would be hidden: "under the anvil". `key_words` are the words of `text` that
    are set in bold, with commas between, and `things` are drawn on the map.
    """

    sites: tuple[SiteId, ...] = ()
    role: Role = "room"
    shape: Shape = "medium"
    detail: Text
    cache: Text
    key_words: Text = ""
    things: tuple[Thing, ...] = ()

    def fits(self, site: str) -> bool:
        return not self.sites or site in self.sites


@model
class Hazard(Entry):
    """It is found from `level`. `sign` is what the players notice before anything is rolled."""

    level: Few = 1
    sign: Text


@model
class Mystery(Entry):
    """`text` is read out. `secret` is how it works, and what each likely action does."""

    secret: Text


@model
class Wonder(Entry):
    """`text` is read out, and `gift` is what the heroes take with them."""

    gift: Text


@model
class Suits(Model):
    """What agrees with a story. Other rooms come when these run out, but no other trap, mystery or wonder."""

    rooms: tuple[Annotated[str, ref("rooms")], ...] = ()
    traps: tuple[Annotated[str, ref("traps")], ...] = ()
    mysteries: tuple[Annotated[str, ref("mysteries")], ...] = ()
    wonders: tuple[Annotated[str, ref("wonders")], ...] = ()


@model
class Valuable(Entry):
    """`worth` is in the game's coin."""

    worth: Positive

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "worth": self.worth}


@model
class Stocking(Model):
    """`mix` is what the rooms between entrance and heart hold: a small site uses its beginning.

    `gold_shares` weighs each room's part of the treasure, which comes to between the two `percent_of_worth`
    of that part. A magic item may be found `magic_levels_early` before its own level, and a trap is used
    for `trap_levels` levels, its own first.
    """

    usual_rooms: Few
    mix: tuple[Holds, ...]
    gold_shares: dict[Stocked, float]
    percent_of_worth: tuple[Percent, Percent]
    valuables_share: float
    most_valuables: Amount
    magic_percent: dict[Stocked, Amount]
    magic_levels_early: Amount
    trap_levels: Few

    def faults(self) -> Iterator[Fault]:
        if not self.mix:
            yield ("mix",), "Name at least one thing that a room can hold."
        if self.percent_of_worth[0] > self.percent_of_worth[1]:
            yield ("percent_of_worth",), "Give the lowest first."
