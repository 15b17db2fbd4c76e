"""Landscapes, names, dangers and rule texts: the sections that every game's library has."""

from collections.abc import Collection, Iterator
from dataclasses import field
from typing import Annotated

from builder.base.names import slug, unknown
from builder.content.fields import Text, ref
from builder.content.library import Library
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Event, Weather

PERSONAL_TABLES = ("looks", "drives", "bonds", "manners", "wants", "moods")


@model
class Landscape(Entry):
    """Below ground, only events that name the landscape fit."""

    underground: bool = False


@model
class NameList(Entry):
    """A person's name is one given name and one byname. `women` says which of the given names are theirs."""

    given: tuple[str, ...]
    bynames: tuple[str, ...] = ()
    women: tuple[str, ...] = ()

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

    @property
    def usual_danger(self) -> Danger:
        """The second mildest."""
        return list(self.dangers.values())[:2][-1]

    def faults(self) -> Iterator[Fault]:
        for table in PERSONAL_TABLES:
            if table not in self.tables:
                yield ("tables", table), "The generators need this table. Replace it instead of removing it."
        for section in ("landscapes", "names", "dangers", "weather"):
            if not getattr(self, section):
                yield (section,), "At least one entry must be left."
        for key, sky in self.weather.items():
            for name in self._never_known(sky.next, self.weather):
                yield ("weather", key, "next", name), unknown("id in weather", name, (), self.weather)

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

    def _never_known(self, names: Collection[str], known: Collection[str]) -> list[str]:
        """In a list to choose from, what a pack has removed is only passed over."""
        removed = {each.entry.id for each in self.former}
        return [name for name in names if slug(name) not in known and slug(name) not in removed]
