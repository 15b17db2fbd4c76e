"""What dungeons are made of: sites, their past and present, rooms, and what is found in them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from builder.content.fields import Amount, Few, Number, Positive, Rollable, Text, ref
from builder.content.model import Entry, Fault, Model, model
from builder.games.ndd.models.effects import Ability

Role = Literal["entrance", "room", "heart"]
Shape = Literal["small", "medium", "large", "long", "round", "cave"]
SiteId = Annotated[str, ref("sites")]
MonsterIds = tuple[Annotated[str, ref("monsters")], ...]


def _empty(entry: Model, *keys: str) -> Iterator[Fault]:
    yield from (((key,), "Give at least one.") for key in keys if not getattr(entry, key))


@model
class Site(Entry):
    """A kind of dungeon. `titles` is a table of proper names, and `passages` what lies between rooms."""

    titles: Annotated[str, ref("tables")]
    passages: Text


@model
class History(Entry):
    """`text` is what happened here. A clue fits any room, and `heart` is in the last one."""

    site: SiteId
    clues: dict[str, Text]
    heart: Text

    def faults(self) -> Iterator[Fault]:
        yield from _empty(self, "clues")


@model
class Occupants(Entry):
    """Who holds a site now. Without `sites` they fit any. `levels` is the lowest and highest party level.

    Monsters are listed weakest first. `signs` are their traces, and `doings` what they are met doing.
    """

    sites: tuple[SiteId, ...] = ()
    levels: tuple[Few, Few]
    followers: MonsterIds
    leaders: MonsterIds
    signs: dict[str, Text]
    doings: dict[str, Text]

    def fits(self, site: str) -> bool:
        return not self.sites or site in self.sites

    def faults(self) -> Iterator[Fault]:
        yield from _empty(self, "followers", "leaders", "signs", "doings")
        if self.levels[0] > self.levels[1]:
            yield ("levels",), "Give the lowest level first."


@model
class Room(Entry):
    """`text` is read out, and `detail` is what a closer look gives. Without `sites` it fits any.

    `cache` says where treasure would be hidden: "under the anvil".
    """

    sites: tuple[SiteId, ...] = ()
    role: Role = "room"
    shape: Shape = "medium"
    detail: Text
    cache: Text

    def fits(self, site: str) -> bool:
        return not self.sites or site in self.sites


@model
class TrapCheck(Model):
    ability: Ability
    dc: Number
    text: Text


@model
class Trap(Entry):
    """It is found from `level`. `sign` is what the players notice before anything is rolled.

    A hero whose resistance roll with `resist` is below `attack` takes `damage`. `harm` is any other
    effect, and what a success gives. Surviving it gives `xp`, and disarming it `disarm_xp` more.
    """

    level: Few = 1
    sign: Text
    find: TrapCheck
    disarm: TrapCheck
    resist: Ability
    attack: Number
    damage: Rollable | None = None
    harm: Text = ""
    xp: Amount
    disarm_xp: Amount

    def faults(self) -> Iterator[Fault]:
        if self.damage is None and not self.harm:
            yield (), "Give it `damage`, `harm` or both."


@model
class Mystery(Entry):
    """`text` is read out. `secret` is how it works, and what each likely action does."""

    secret: Text
    xp: Amount


@model
class Wonder(Entry):
    """`text` is read out, and `gift` is what the heroes take with them."""

    gift: Text
    xp: Amount


@model
class SecretDoor(Entry):
    """`text` is how it is hidden and opened. A check with `ability` against `dc` finds it."""

    ability: Ability
    dc: Number


@model
class Valuable(Entry):
    """`worth` is in gold pieces."""

    worth: Positive

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "worth": self.worth}
