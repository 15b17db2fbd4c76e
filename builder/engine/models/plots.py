"""A plot: roles, what each needs, and texts that name them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from builder.base.names import unknown
from builder.content.fields import Amount, Few, Text, formula, ref
from builder.content.formula import Formula
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import EventOption, Landscapes
from builder.engine.models.sites import OpponentId, Percent, Shape, SiteId, Suits, misordered, none_in
from builder.engine.models.things import Thing
from builder.engine.models.towns import INN, TOWN, Rumour, Sizes, TradeId
from builder.engine.roles import Gender, role_faults

PATRON, LEADER, PRIZE = "patron", "leader", "prize"
SITE, BAND, PAY, DEADLINE = "site", "band", "pay", "deadline"
_GIVEN = (TOWN, INN, SITE, BAND, PAY, DEADLINE)

Goal = Literal["rescue", "bargain", "hunt", "escort", "expose", "lay-to-rest", "hold-out", "recover", "steal"]
Where = Literal["town", "party", "road", "site", "heart"]
Stage = Literal["town", "road", "gate", "heart", "exit", "home", "return"]


@model
class Part(Model):
    """A role. A thing has a `name`, in its definite form. A person has a `trade`, or is `among` creatures.

    `about` is what anyone would say that it is, and `text` what the game master knows. One in the site is
    `found` so. A person shares the byname of `kin`. The texts hold for any thing in an `open` role.
    One in town has a `tie` to another role, and keeps the trade's shop or inn unless `idle`.
    """

    where: Where
    about: Text
    text: Text
    name: Text = ""
    open: bool = False
    trade: TradeId | None = None
    among: tuple[OpponentId, ...] = ()
    gender: Gender | None = None
    kin: str = ""
    manner: Text = ""
    want: Text = ""
    found: Text = ""
    tie: Text = ""
    idle: bool = False

    @property
    def is_person(self) -> bool:
        return not self.name

    def faults(self) -> Iterator[Fault]:
        if sum(map(bool, (self.name, self.trade, self.among))) != 1:
            yield (), "Give a thing a `name`, and a person a `trade` or `among`: one of the three."
        elif self.is_person and not (self.manner and self.want):
            yield (), "A person needs a `manner` and a `want`."
        if self.where in ("site", "heart") and not self.found:
            yield (), "Say in `found` how the heroes come upon it in the site."


@model
class Hurry(Model):
    """The heroes must reach the site, or be home, in the days of the road and so many `spare` ones.

    `late_pay` is the percentage of an ending's pay that they get if they are late.
    """

    by: Literal["site", "home"]
    spare: Amount = 1
    text: Text
    late: Text
    late_pay: Percent = 100


@model
class Clue(Model):
    """`text` is what is found, and `shows` what follows from it."""

    name: Text
    text: Text
    shows: Text


@model
class Clues(Model):
    town: Clue
    road: Clue
    site: Clue


@model
class Setting(Model):
    """`sight` follows the town's own first sight, and `trouble` is what everyone there knows.

    Without `sizes` or `livings`, any will do. `fare` takes the place of the inn's own.
    """

    sizes: Sizes = ()
    livings: tuple[Annotated[str, ref("livings")], ...] = ()
    fare: Text = ""
    sight: Text
    trouble: Text


@model
class FixedScene(Model):
    """It is met whatever the dice say. With `fight`, some of the band are there, or else of the `foes`.

    On a road it comes in the last days, unless it is `early`. One foe who is `alone` suits the party in rank.
    """

    at: Stage
    name: Text
    text: Text
    secret: Text = ""
    options: tuple[EventOption, ...] = ()
    early: bool = False
    fight: bool = False
    foes: tuple[OpponentId, ...] = ()
    alone: bool = False

    @property
    def has_fight(self) -> bool:
        return self.fight or bool(self.foes)


@model
class Band(Model):
    """The leader's followers. `name` is plural and definite. If it is `open`, any creatures will do."""

    name: Text
    text: Text
    followers: tuple[OpponentId, ...]
    signs: dict[str, Text]
    doings: dict[str, Text]
    penniless: bool = False
    open: bool = False

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "followers", "signs", "doings")


@model
class Lair(Model):
    """The last room, with the keys of any other."""

    name: Text
    shape: Shape = "large"
    text: Text
    detail: Text
    cache: Text
    key_words: Text = ""
    things: tuple[Thing, ...] = ()


@model
class Place(Model):
    """The site is one of the kinds `among`. `past` is what happened there, and `traces` show it."""

    among: tuple[SiteId, ...]
    past: Text
    traces: dict[str, Text]
    band: Band
    lair: Lair
    suits: Suits | None = None

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "among", "traces")


@model
class LooseEnd(Model):
    """How the person `who` turns up on a later night."""

    who: str
    text: Text


@model
class Ending(Model):
    """`pay` is the percentage of the promised pay that the heroes get."""

    name: Text
    text: Text
    pay: Percent = 100
    loose_end: LooseEnd | None = None


@model
class Plot(Entry):
    """`text` is a line for lists. `hook` is read out, and `terms` are the patron's answers.

    `peace` is how it can end without a fight. Its own `loose_end` holds however it ended. A story
    whose own sums would look odd beside a great reward has a `most_pay`.
    """

    goal: Goal
    levels: tuple[Few, Few]
    landscapes: Landscapes
    roles: dict[str, Part]
    truth: Text
    course: tuple[Text, ...]
    hook: Text
    terms: Text
    most_pay: Amount | None = None
    hurry: Hurry
    town: Setting
    rumours: tuple[Rumour, ...]
    clues: Clues
    scenes: dict[str, FixedScene]
    site: Place
    peace: Text
    endings: dict[str, Ending]
    loose_end: LooseEnd

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "goal": self.goal}

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "landscapes", "course", "rumours", "endings")
        yield from misordered(self.levels)
        if missing := [key for key in (PATRON, LEADER, PRIZE) if key not in self.roles]:
            yield ("roles",), f"Add the role {missing[0]!r}."
            return
        people = [key for key, each in self.roles.items() if each.is_person]
        yield from role_faults(self, people, [*(key for key in self.roles if key not in people), *_GIVEN])
        yield from self._cast_faults(people)
        if not any(scene.at == "road" for scene in self.scenes.values()):
            yield ("scenes",), "The road's clue needs a scene with `at: road`."

    def _cast_faults(self, people: list[str]) -> Iterator[Fault]:
        patron, leader = self.roles[PATRON], self.roles[LEADER]
        if not patron.is_person or patron.where not in ("town", "party"):
            yield ("roles", PATRON), "The patron is a person with `where: town` or `where: party`."
        if not leader.among or leader.where != "heart":
            yield ("roles", LEADER), "The leader has `among` and `where: heart`."
        for key, each in self.roles.items():
            if key in _GIVEN:
                yield ("roles", key), f"Every plot has the role {key!r} already. Give yours another id."
            if each.kin and each.kin not in people[: people.index(key) if key in people else 0]:
                yield ("roles", key, "kin"), unknown("earlier role", each.kin, people)
        ends = {("endings", key, "loose_end"): each.loose_end for key, each in self.endings.items()}
        for path, end in (*ends.items(), (("loose_end",), self.loose_end)):
            if end and end.who not in people:
                yield (*path, "who"), unknown("role", end.who, people)


@model
class Adventures(Model):
    """The usual `rooms` and `days` each way, the party's `pay`, and what the story gives in experience."""

    rooms: Few
    days: Few
    pay: Annotated[Formula, formula("level", "heroes")]
    xp: Amount = 0
    clue_xp: Amount = 0
    ep: Amount = 0
