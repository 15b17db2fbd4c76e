"""A campaign's region while a change is made: where the party is, and what it has mapped and found."""

from collections.abc import Iterator, Sequence

from builder.api.campaigns.awarding import bring_home
from builder.api.regions.editing import with_answers
from builder.api.regions.opening import region_at
from builder.api.resources import Resources
from builder.base.errors import Cure, InputError, Problem
from builder.base.names import shown, slug, suggestion
from builder.campaign.draft import Draft
from builder.campaign.state import REGION
from builder.campaign.store import Store
from builder.campaign.traces import knows_town
from builder.engine.answers import Answers
from builder.engine.played import Footstep, Played
from builder.engine.regions.building import PARTY, SEEN, TERRAIN
from builder.engine.regions.grid import as_hex
from builder.engine.regions.places import CLEARED, FOUND
from builder.engine.regions.region import MAPPED, SITE, TOWN, UNKNOWN, Place, Region
from builder.engine.savefile import Save


class Explorer:
    """All that it learns goes into the region's own save, which the draft then stores."""

    def __init__(self, store: Store, draft: Draft, resources: Resources, save: Save) -> None:
        self._store, self._draft, self._resources = store, draft, resources
        run = region_at(resources, save)
        self.region: Region = run.items[0]
        self._save = run.saved()
        self._changes: dict[str, object] = {}

    def follow(self, played: Played) -> int:
        """Gives the XP of its reward that was given before, for land that was mapped already."""
        trail, given = played.trail, 0
        if trail and trail.region == self.region.id:
            given = sum(step.xp for step in trail.steps if not self.enter(step))
            self._clear(self.region.by_hex.get(trail.clears))
        elif place := self._named(played.place):
            self.enter(Footstep(place.hex))
            self._clear(place if played.clears else None)
        elif played.place:
            self._draft.detail("log_off_the_map")
            self._draft.situate(place=played.place)
            self._arrive(is_settled=bool(played.towns))
        return given

    def enter(self, step: Footstep) -> bool:
        """Whether this mapped the hex."""
        land, place = self.region.by_id[step.hex], self.region.by_hex.get(step.hex)
        at = f"hex-{step.hex}"
        maps = step.explores and land.terrain == UNKNOWN and f"{at}/{TERRAIN}" not in self._changes
        if maps:
            self._draft.tell("log_mapped", hex=step.hex)
        self._learn({PARTY: step.hex} | ({f"{at}/{TERRAIN}": MAPPED} if maps else {}))
        self._learn({} if land.seen else {f"{at}/{SEEN}": True})
        if step.explores:
            self._find(place)
        self._draft.situate(place=self._name_of(step.hex))
        self._arrive(is_settled=place is not None and place.kind == TOWN)
        return maps

    def move(self, typed: str) -> Sequence[Problem]:
        """To a place or a hex. Any other words take the party off the map, and give a warning."""
        if self.region.named(typed) or as_hex(typed):
            key = self.region.hex_of(typed)
            if self.region.by_id[key].is_water:
                raise InputError(f"Hex {key} is water, and nothing can lie there.")
            self._find(self.region.named(typed) if not as_hex(typed) else None)
            self.enter(Footstep(key))
            return ()
        self._draft.situate(place=typed)
        self._arrive(is_settled=knows_town(self._store, typed))
        near = suggestion(typed, (each.name for each in self.region.by_hex.values()))
        return [Problem(f"{shown(typed)} is not on the map.{near}")]

    def settle_in(self, was: "Explorer | None", keeps: bool = True) -> None:
        """On the same land the party stays where it `was`, and `keeps` what it found. Else it begins anew."""
        named, before = self._named(self._draft.state.situation.place), was and was.region
        if was and before and before.id == self.region.id:
            self._learn(dict(_learned(was._save.items[0], self._save.items[0])) if keeps else {})
            self.region = region_at(self._resources, self._save).items[0]
            is_on_map = was._is_on_the_map()
            stood = before.by_hex.get(before.party or "")
            places = (it.hex for it in self.region.places if stood and it.id == stood.id)
            key = next(places, before.party or before.home)
        else:
            is_on_map, key = True, self.region.party or (named.hex if named else self.region.home)
        key = self.region.home if self.region.by_id[key].is_water else key
        if is_on_map:
            self.enter(Footstep(key))
        else:
            self._learn({PARTY: key})

    def _is_on_the_map(self) -> bool:
        """The place was stored in whichever language was in use."""
        key, place = self.region.party or self.region.home, self._draft.state.situation.place
        return place == self._name_of(key) or self._named(place) is not None

    def _named(self, name: str) -> Place | None:
        try:
            return self.region.named(name, self.region.places) if name else None
        except InputError:
            return next(
                (it for it in self.region.places if it.hex == self.region.party and it.name == name), None
            )

    def _name_of(self, key: str) -> str:
        """As the players may hear it."""
        land, place = self.region.by_id[key], self.region.by_hex.get(key)
        if place and not (place.kind == SITE and self._is_hidden(place)):
            return str(place.name)
        feature = next(iter(self.region.features_at(key)), None)
        return f"{feature.name} ({key})" if feature and feature.kind == land.landscape else key

    def _is_hidden(self, place: Place) -> bool:
        return place.hidden and f"{place.id}/{FOUND}" not in self._changes

    def _find(self, place: Place | None) -> None:
        if place and place.kind == SITE and self._is_hidden(place):
            self._learn({f"{place.id}/{FOUND}": True})
            self._draft.tell("log_found_site", name=place.name, hex=place.hex)

    def _clear(self, place: Place | None) -> None:
        if place and place.kind == SITE:
            self._find(place)
            self._learn({f"{place.id}/{CLEARED}": True})
            if place.hex == self._changes.get(PARTY):
                self._draft.situate(place=str(place.name))

    def _arrive(self, is_settled: bool) -> None:
        if is_settled:
            bring_home(self._store, self._draft, self._resources)

    def _learn(self, changes: dict[str, object]) -> None:
        self._changes |= changes
        self._save = with_answers(self._save, changes)
        self._draft.region = self._save


def explorer_of(store: Store, draft: Draft, resources: Resources) -> Explorer | None:
    text = store.get(REGION)
    return Explorer(store, draft, resources, Save.loads(text, REGION)) if text else None


def is_settled(store: Store, draft: Draft, resources: Resources) -> bool:
    """Whether the party is in a settlement. Without a region, it is taken to be."""
    explorer, place = explorer_of(store, draft, resources), draft.state.situation.place
    if explorer is None or knows_town(store, place):
        return True
    return any(slug(each.name) == slug(place) for each in explorer.region.towns)


def put_region(store: Store, draft: Draft, resources: Resources, save: Save, replaces: bool) -> Region:
    was, new = explorer_of(store, draft, resources), Explorer(store, draft, resources, save)
    if was and not replaces:
        raise InputError(Problem(f"The campaign has {was.region.name} already.", cure=Cure("replace")))
    new.settle_in(was)
    draft.situate(packs=list(dict.fromkeys([*draft.state.situation.packs, *save.packs])))
    return new.region


def _learned(was: Answers, now: Answers) -> Iterator[tuple[str, object]]:
    """What the party has found out, where a new version says nothing of it. A rerolled site is a new one."""
    for key in was.values:
        is_same = was.at(f"{key}/seed") == now.at(f"{key}/seed")
        for address in (f"{key}/{each}" for each in (TERRAIN, SEEN, FOUND, CLEARED) if is_same):
            if was.at(address) is not None and now.at(address) is None:
                yield address, was.at(address)


def go_to(draft: Draft, explorer: Explorer | None, place: str) -> Sequence[Problem]:
    if explorer:
        return explorer.move(place)
    draft.situate(place=place)
    return ()
