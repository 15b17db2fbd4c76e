"""What a region gives a command: the place to open, or the land to cross."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.api.backdrops import InCampaign
from builder.api.options import Options
from builder.api.regions.opening import opened_place, region_at
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.base.names import shown, suggestion, unknown
from builder.content.fields import plain
from builder.engine.adventures.setting import nearest_town
from builder.engine.answers import Answers
from builder.engine.guests import written
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CALLED, REGION
from builder.engine.played import KnownTown
from builder.engine.reading import as_typed
from builder.engine.regions.region import SITE, TOWN, Lair, Place, Region, Settlement
from builder.engine.request import file_in
from builder.engine.savefile import Save
from builder.engine.towns.known import facts_of, recalled
from builder.engine.towns.town import Town

_OFF_THE_MAP = ("route", "days")
_TOWN_CALLED = "town_called"


class InRegion:
    """A command that has a region: the one that it names, or its campaign's."""

    def __init__(self, run: Run[Region], options: Options, kind: AnyKind, is_named: bool) -> None:
        self._run, self._region, self._options, self._kind = run, run.items[0], options, kind
        self._is_named = is_named
        self.warnings: list[str] = []

    def place(self) -> Save | None:
        """The town or site in full, if the command asks for one of the region's."""
        options, kind = self._options, self._kind
        if not kind.opens or not isinstance(place := self._called(CALLED, kind.opens), Settlement | Lair):
            return None
        names = {
            each.name: each.address
            for each in kind.with_role("answer")
            if each.name not in (CALLED, REGION.name)
        }
        more = {
            address: as_typed(options.given[name]) for name, address in names.items() if name in options.given
        }
        if any(each.takes_file and each.name in options.given for each in kind.parameters):
            raise InputError("A region's site has its own occupants. Change them in the region.")
        run = opened_place(self._run, place, more)
        origin = replace(options.request.origin, options={address: name for name, address in names.items()})
        save = replace(run.save, items=(replace(run.save.items[0], origin=origin),))
        has_party = any(each.name in options.given for each in run.game.party)
        # Rolled now, so that what a booklet or a campaign has seen cannot make it another.
        return save if has_party else Run(save, run.resources).built().saved()

    def give(self) -> Settlement | None:
        """Puts the region among the answers, unless the command is off the map. Gives an adventure's town."""
        given, has_town = (
            self._options.given,
            any(each.name == _TOWN_CALLED for each in self._kind.parameters),
        )
        given.pop(REGION.name, None)
        town: Place | None = None
        if self._kind.opens or (not self._is_named and not given.keys().isdisjoint(_OFF_THE_MAP)):
            return None
        if has_town:
            town = self._called(_TOWN_CALLED, TOWN) if _TOWN_CALLED in given else nearest_town(self._region)
            if town is None or (CALLED in given and self._called(CALLED, SITE) is None):
                return None
            given[_TOWN_CALLED] = str(town.name)
        given[REGION.name] = written(self._run.saved().items[0])
        return town if isinstance(town, Settlement) else None

    def with_town(self, item: Answers, town: Settlement, known: Sequence[KnownTown]) -> Answers:
        """As the campaign knows it, or else as it opens. No reroll of the story changes it."""
        [facts] = [each for each in known if each.name == town.name] or map(
            facts_of, opened_place(self._run, town).items_of(Town)
        )
        return recalled(f"{TOWN}/", [facts], item, rolled=False)

    def _called(self, option: str, kind: str) -> Place | None:
        """In a campaign, a name that is not on the map is of a new place."""
        places, typed = (
            [each for each in self._region.places if each.kind == kind],
            self._options.given.get(option),
        )
        names = [each.name for each in places]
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


def in_region(resources: Resources, options: Options, kind: AnyKind, campaign: InCampaign | None) -> InRegion:
    request, named = options.request, options.given.get(REGION.name)
    if named is None and campaign:
        return InRegion(region_at(resources, campaign.campaign.its_region()), options, kind, False)
    try:
        source: Save | Path = named if isinstance(named, Save) else file_in(request.folder, named, "a region")
        return InRegion(region_at(resources, source, request.game), options, kind, True)
    except InputError as error:
        options.blame(REGION.name, error)
        raise InputError(*options.problems) from None
