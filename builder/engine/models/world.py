"""Landscapes, names, dangers and rule texts: the sections that every game's library has."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import field
from typing import Annotated, get_args

from builder.base.names import slug, unknown
from builder.content.fields import Text, ref
from builder.content.library import Library
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Event, Weather
from builder.engine.models.plots import Plot
from builder.engine.models.regions import Feud, Landmark
from builder.engine.models.signs import Ground
from builder.engine.models.sites import Habits, History, Occupants, Role, Room, Site, Valuable
from builder.engine.models.towns import Gossip, Hand, Inn, Living, Tie, TownSize, Trade, Trouble

PERSONAL_TABLES = ("looks", "drives", "bonds", "manners", "wants", "moods")
TOWN_NAMES, TOWN_MANNERS, VISITOR_ERRANDS = "town-names", "town-manners", "visitor-errands"
REGION_NAMES = {
    **{each: f"{each}-names" for each in ("region", "sea", "lake", "river", "forest", "marsh")},
    **{each: f"{each[:-1]}-names" for each in ("mountains", "hills", "plains")},
}


@model
class Landscape(Entry):
    """Below ground, only events that name the landscape fit. A region's map has it `drawn_as` another."""

    underground: bool = False
    drawn_as: Ground | None = None


@model
class NameList(Entry):
    """A person's name is one given name and one byname.

    `women` says which given names are women's. It may have more, as `men` has, to know a typed name by.
    """

    given: tuple[str, ...]
    bynames: tuple[str, ...] = ()
    women: tuple[str, ...] = ()
    men: tuple[str, ...] = ()

    def faults(self) -> Iterator[Fault]:
        if not self.given:
            yield ("given",), "Give at least one name."


@model
class Outlook(Model):
    """Shares of fights, from 0 to 1."""

    win: float
    someone_down: float


@model
class Danger(Entry):
    """A fight has the first danger that it is safe enough for. A built encounter comes near `aim`."""

    win_at_least: float = 0
    someone_down_at_most: float = 1
    aim: Outlook


@model
class Company(Entry):
    """Opponents who are met together. A built encounter mixes those who share a company."""

    members: tuple[str, ...]


@model
class Chapter(Entry):
    """A chapter of the rules reference."""


@model
class Topic(Entry):
    """One rule in the full reference. With `glance`, that shorter text is in the two-page reference."""

    chapter: Annotated[str, ref("chapters")]
    glance: Text = ""


@model
class World(Library):
    landscapes: dict[str, Landscape] = field(default_factory=dict)
    names: dict[str, NameList] = field(default_factory=dict)
    dangers: dict[str, Danger] = field(default_factory=dict)
    companies: dict[str, Company] = field(default_factory=dict)
    weather: dict[str, Weather] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    chapters: dict[str, Chapter] = field(default_factory=dict)
    topics: dict[str, Topic] = field(default_factory=dict)
    sites: dict[str, Site] = field(default_factory=dict)
    histories: dict[str, History] = field(default_factory=dict)
    occupants: dict[str, Occupants] = field(default_factory=dict)
    habits: dict[str, Habits] = field(default_factory=dict)
    rooms: dict[str, Room] = field(default_factory=dict)
    valuables: dict[str, Valuable] = field(default_factory=dict)
    town_sizes: dict[str, TownSize] = field(default_factory=dict)
    trades: dict[str, Trade] = field(default_factory=dict)
    livings: dict[str, Living] = field(default_factory=dict)
    troubles: dict[str, Trouble] = field(default_factory=dict)
    gossip: dict[str, Gossip] = field(default_factory=dict)
    ties: dict[str, Tie] = field(default_factory=dict)
    inns: dict[str, Inn] = field(default_factory=dict)
    hands: dict[str, Hand] = field(default_factory=dict)
    plots: dict[str, Plot] = field(default_factory=dict)
    landmarks: dict[str, Landmark] = field(default_factory=dict)
    feuds: dict[str, Feud] = field(default_factory=dict)

    @property
    def least_danger(self) -> Danger:
        return next(iter(self.dangers.values()))

    @property
    def usual_danger(self) -> Danger:
        """The second mildest."""
        return list(self.dangers.values())[:2][-1]

    def faults(self) -> Iterator[Fault]:
        for table in (*PERSONAL_TABLES, TOWN_NAMES, TOWN_MANNERS, VISITOR_ERRANDS, *REGION_NAMES.values()):
            if table not in self.tables:
                yield ("tables", table), "The generators need this table. Replace it instead of removing it."
        for section in ("landscapes", "names", "dangers", "weather"):
            if not getattr(self, section):
                yield (section,), "At least one entry must be left."
        for key, sky in self.weather.items():
            for name in self._never_known(sky.next, self.weather):
                yield ("weather", key, "next", name), unknown("id in weather", name, (), self.weather)

    def site_faults(self, keys: Iterable[str]) -> Iterator[Fault]:
        for key in keys:
            roles = {room.role for room in self.rooms.values() if room.fits(key)}
            for role in get_args(Role):
                if role not in roles:
                    yield ("sites", key), f"Add to `rooms` one that fits this site and has `role: {role}`."
            if not any(history.site == key for history in self.histories.values()):
                yield ("sites", key), f"Add to `histories` one that has `site: {key}`."
            if not any(occupants.fits(key) for occupants in self.occupants.values()):
                yield ("sites", key), "Add to `occupants` some that fit this site."

    def reference_faults(self, rolls: Collection[str], opponents: Collection[str]) -> Iterator[Fault]:
        """Events and companies name checks and opponents, which each game defines in its own way."""
        for key, company in self.companies.items():
            for index, member in enumerate(company.members):
                if member not in opponents:
                    yield ("companies", key, "members", index), unknown("opponent", member, (), opponents)
        for key, event in self.events.items():
            for index, option in enumerate(event.options):
                if option.check and option.check.roll not in rolls:
                    yield ("events", key, "options", index), unknown("roll", option.check.roll, rolls)
            for index, group in enumerate(event.opponents):
                if group.id not in opponents:
                    yield ("events", key, "opponents", index), unknown("opponent", group.id, (), opponents)
            for name in self._never_known(event.guardians.among if event.guardians else (), opponents):
                yield ("events", key, "guardians", "among"), unknown("opponent", name, (), opponents)

        for key, plot in self.plots.items():
            for name, scene in plot.scenes.items():
                for index, option in enumerate(scene.options):
                    if option.check and option.check.roll not in rolls:
                        where = ("plots", key, "scenes", name, "options", index)
                        yield where, unknown("roll", option.check.roll, rolls)

    def _never_known(self, names: Collection[str], known: Collection[str]) -> list[str]:
        """In a list to choose from, what a pack has removed is only passed over."""
        removed = {each.entry.id for each in self.former}
        return [name for name in names if slug(name) not in known and slug(name) not in removed]
