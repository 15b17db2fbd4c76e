"""What a region gives a command: itself, a place to open, or the land to cross."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.api.options import Options
from builder.api.regions.opening import opened_place, region_at
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.base.names import shown, suggestion, unknown
from builder.content.fields import plain
from builder.engine.adventures.setting import nearest_town
from builder.engine.guests import written
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CALLED, COUNT, REGION
from builder.engine.played import KnownTown
from builder.engine.reading import as_typed
from builder.engine.regions.region import SITE, TOWN, Lair, Place, Region, Settlement
from builder.engine.request import file_in
from builder.engine.savefile import Save
from builder.engine.towns.known import facts_of, with_facts
from builder.engine.towns.town import Town

_OFF_THE_MAP = ("route", "days")
_TOWN_CALLED = "town_called"


class InRegion:
    """A command that has a region: one that it names, or else its campaign's or its booklet's `land`.

    Faults go to its options.
    """

    def __init__(self, resources: Resources, options: Options, kind: AnyKind, land: Save | None) -> None:
        self._options, self._kind, self._given = options, kind, options.given
        self._is_named = REGION.name in options.given
        self._run = _region_of(resources, options, land)
        self._region = self._run.items[0]
        self._town: Place | None = None
        self.warnings: list[str] = []

    def opened(self, in_booklet: bool) -> Save | None:
        """The region, town or site that the command asks for, if it exists already."""
        if self._kind.opens == REGION.name:
            return self._itself(in_booklet)
        place = self._called(CALLED, self._kind.opens) if self._kind.opens else None
        return self._in_full(place) if isinstance(place, Settlement | Lair) else None

    def set_among_the_options(self) -> None:
        """Unless the command is off the map."""
        if self._kind.opens or not (self._is_named or self._given.keys().isdisjoint(_OFF_THE_MAP)):
            return
        if any(each.name == _TOWN_CALLED for each in self._kind.parameters):
            town = (
                self._called(_TOWN_CALLED, TOWN)
                if _TOWN_CALLED in self._given
                else nearest_town(self._region)
            )
            if town is None or (CALLED in self._given and self._called(CALLED, SITE) is None):
                return
            self._town, self._given[_TOWN_CALLED] = town, str(town.name)
        self._given[REGION.name] = written(self._run.saved().items[0])

    def with_its_town(self, save: Save, known: Sequence[KnownTown]) -> Save | None:
        """An adventure's, as the campaign knows it or else as it opens. No reroll of the story changes it."""
        if not isinstance(town := self._town, Settlement):
            return None
        facts = next((each for each in known if each.name == town.name), None)
        facts = facts or facts_of(opened_place(self._run, town).items_of(Town)[0])
        return replace(
            save, items=tuple(with_facts(f"{TOWN}/", facts, it, rolled=False) for it in save.items)
        )

    def _itself(self, in_booklet: bool) -> Save | None:
        """The players' map is of the land at hand, and so is a booklet's, unless it asks for a new one."""
        asked = [each.name for each in self._kind.parameters if each.name in self._given]
        is_new = asked or "seed" in self._given
        if not self._is_named and (is_new or not (in_booklet or self._kind.is_handout)):
            return None
        for name in asked:
            self._options.refuse_together(name, [REGION.name])
        return self._run.saved()

    def _in_full(self, place: Settlement | Lair) -> Save:
        given = [it for it in self._kind.parameters if it.name in self._given and it.name != CALLED]
        for each in (it for it in given if it.takes_file or it == COUNT):
            self._options.refuse_together(each.name, [REGION.name])
        names = {it.address: it.name for it in given if it.role == "answer" and not it.takes_file}
        run = opened_place(self._run, place, {key: as_typed(self._given[it]) for key, it in names.items()})
        origin = replace(self._options.request.origin, options=names)
        save = replace(run.save, items=(replace(run.save.items[0], origin=origin),))
        has_party = any(each.name in self._given for each in run.game.party)
        # Rolled now, so that what a booklet or a campaign has seen cannot make it another.
        return save if has_party else Run(save, run.resources).built().saved()

    def _called(self, option: str, kind: str) -> Place | None:
        """Unless the command names the region, a name that is not on the map is of a new place."""
        places = [each for each in self._region.places if each.kind == kind]
        names, typed = [each.name for each in places], self._given.get(option)
        if typed is None:
            if self._is_named:
                self._options.complain(option, f"This is missing. Choose from: {', '.join(names)}.")
            return None
        place = self._options.read(option, lambda raw: self._region.named(as_typed(plain(raw)), places), None)
        if place is None and self._is_named:
            self._options.complain(option, unknown(kind, typed, names))
        elif place is None:
            self.warnings.append(f"{shown(typed)} is not on the map.{suggestion(str(typed), names)}")
        return place


def _region_of(resources: Resources, options: Options, land: Save | None) -> Run[Region]:
    """It takes the option away, for a file is no answer."""
    request, named = options.request, options.given.pop(REGION.name, None)
    if named is None and land:
        return region_at(resources, land)
    try:
        source: Save | Path = named if isinstance(named, Save) else file_in(request.folder, named, "a region")
        return region_at(resources, source, request.game)
    except InputError as error:
        options.blame(REGION.name, error)
        raise InputError(*options.problems) from None
