"""A campaign's party on its map: where it is, and what it has mapped and found."""

from collections.abc import Mapping
from dataclasses import replace

from builder.api.campaigns.awarding import bring_home
from builder.api.regions.editing import with_answers
from builder.api.regions.opening import region_at
from builder.api.resources import Resources
from builder.base.errors import InputError, Problem
from builder.base.names import shown, suggestion
from builder.campaign.draft import Draft
from builder.campaign.state import REGION
from builder.campaign.store import Store
from builder.campaign.traces import knows_town
from builder.content.phrases import to_store
from builder.engine.played import Footstep, Played, Trail
from builder.engine.regions.building import AWAY, PARTY, SEEN, TERRAIN
from builder.engine.regions.grid import as_hex
from builder.engine.regions.places import CLEARED, FOUND, STORY
from builder.engine.regions.region import MAPPED, UNKNOWN, Noted, Place, Region
from builder.engine.regions.ways import explored
from builder.engine.savefile import Save

_A_SLIP = 0.8


class Explorer:
    """What it learns goes into the region's own `save`, which the draft then stores."""

    def __init__(self, store: Store, draft: Draft, resources: Resources, save: Save) -> None:
        self._store, self._draft, self._resources = store, draft, resources
        run = region_at(resources, save)
        self.region: Region = run.items[0]
        self.save = run.saved()
        self.warnings: list[Problem] = []

    @property
    def is_in_a_settlement(self) -> bool:
        if self.region.is_away:
            return knows_town(self._store, self._draft.state.situation.place)
        return any(each.hex == self.region.party for each in self.region.towns)

    def follow(self, played: Played, seed: str) -> int:
        """Gives the XP of its reward that was given before. A town or a site is known by its `seed`."""
        if played.trail and played.trail.region == self.region.id:
            return self._walk(played.trail)
        if place := next(
            (it for it in self.region.places if isinstance(it, Noted) and it.seed == seed), None
        ):
            self._find(place)
            self.enter(Footstep(place.hex))
            if played.clears:
                self._clear(place)
        elif played.place:
            self._draft.detail("log_off_the_map")
            self.leave(played.place, is_settled=bool(played.towns))
        return 0

    def enter(self, step: Footstep) -> bool:
        """Whether this mapped the hex. One that has been painted over leaves them on the nearest shore."""
        key = next(it for it in self.region.grid.steps([step.hex]) if not self.region.by_id[it].is_water)
        land, explores = self.region.by_id[key], step.explores and key == step.hex
        maps = explores and land.terrain == UNKNOWN
        self.learn({PARTY: key, AWAY: None} | ({} if land.seen else {f"hex-{key}/{SEEN}": True}))
        if maps:
            self._draft.tell("log_mapped", hex=key)
            self.learn({f"hex-{key}/{TERRAIN}": MAPPED})
        if explores and key in self.region.by_hex:
            self._find(self.region.by_hex[key])
        self.region = replace(explored(self.region, [key] * explores), party=key, is_away=False)
        self._draft.situate(place=str(self.region.known_as(key)))
        if self.is_in_a_settlement:
            bring_home(self._store, self._draft, self._resources)
        return maps

    def move(self, typed: str) -> None:
        """To a place or a hex. Any other words take the party off the map."""
        place, names = self.region.named(typed), [each.name for each in self.region.by_hex.values()]
        if (key := self.region.look_up(typed)) is None:
            is_known = knows_town(self._store, typed)
            reason = f"{shown(typed)} is not on the map.{suggestion(typed, names, _A_SLIP)}"
            if suggestion(typed, names, _A_SLIP) and not is_known:
                raise InputError(Problem(reason, address="place"))
            self.warnings.append(Problem(reason))
            self.leave(typed, is_known)
            return
        if self.region.by_id[key].is_water:
            raise InputError(f"Hex {key} is water, and nothing can lie there.")
        if place and not as_hex(typed):
            self._find(place)
        self.enter(Footstep(key))

    def leave(self, place: str, is_settled: bool = False) -> None:
        """For a place off the map."""
        self.learn({AWAY: True})
        self.region = replace(self.region, is_away=True)
        self._draft.situate(place=place)
        if is_settled:
            bring_home(self._store, self._draft, self._resources)

    def learn(self, changes: Mapping[str, object]) -> None:
        self._draft.region = self.save = with_answers(self.save, changes)

    def _walk(self, trail: Trail) -> int:
        if trail.start != self.region.party:
            here, start = (self.region.name_of(each) for each in (self.region.party or "", trail.start))
            self.warnings.append(Problem(f"The party was at {here}, but this begins at {start}."))
        given = sum(step.xp for step in trail.steps if not self.enter(step))
        if site := next((each for each in self.region.sites if each.id == trail.clears), None):
            self._find(site)
            self._clear(site)
            self.learn({f"{site.id}/{STORY}": to_store(trail.story)})
        return given

    def _find(self, place: Place) -> None:
        if self.region.by_hex[place.hex].is_hidden_site:
            self.learn({f"{place.id}/{FOUND}": True})
            places = [replace(it, hidden=False) if it.id == place.id else it for it in self.region.places]
            self.region = replace(self.region, places=places)
            self._draft.tell("log_found_site", name=place.name, hex=place.hex)

    def _clear(self, site: Place) -> None:
        if site.cleared:
            self.warnings.append(Problem(f"{site.name} was cleared already."))
        self.learn({f"{site.id}/{CLEARED}": True})


def explorer_of(store: Store, draft: Draft, resources: Resources) -> Explorer | None:
    text = store.get(REGION)
    return Explorer(store, draft, resources, Save.loads(text, REGION)) if text else None


def go_to(draft: Draft, explorer: Explorer | None, place: str) -> None:
    if explorer:
        explorer.move(place)
    else:
        draft.situate(place=place)
