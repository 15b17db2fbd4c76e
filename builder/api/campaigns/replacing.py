"""Giving a campaign a region, or a new version of the one that it has."""

from collections.abc import Iterator

from builder.api.campaigns.exploring import Explorer, explorer_of
from builder.api.campaigns.progress import read_progress
from builder.api.regions.editing import with_answers
from builder.api.regions.telling import changes_between
from builder.api.resources import Resources
from builder.base.errors import Cure, InputError, Problem
from builder.campaign.draft import Draft
from builder.campaign.store import Store
from builder.engine.answers import Answers
from builder.engine.played import Footstep
from builder.engine.regions.building import AWAY, PARTY, SEEN, TERRAIN
from builder.engine.regions.places import CLEARED, FOUND, SEED, STORY
from builder.engine.regions.region import UNKNOWN, Region
from builder.engine.savefile import Save


def put_region(
    store: Store, draft: Draft, resources: Resources, save: Save, replaces: bool, is_current: bool = False
) -> list[Problem]:
    """On the same land, the party keeps what it has found. Unless the save `is_current`, it may lack some."""
    was, now = explorer_of(store, draft, resources), Explorer(store, draft, resources, save)
    if was and not replaces:
        raise InputError(Problem(f"The campaign has {was.region.name} already.", cure=Cure("replace")))
    draft.situate(packs=list(dict.fromkeys([*draft.state.situation.packs, *now.save.packs])))
    if not (was and was.region.id == now.region.id):
        region, place = now.region, draft.state.situation.place
        named = next((each.hex for each in region.towns if each.name == place and not was), region.home)
        now.enter(Footstep(region.party or named))
        draft.tell("log_region", name=region.name, place=draft.state.situation.place)
        lost = (
            f"This is another land, so what was found in {was.region.name} does not count here."
            if was
            else ""
        )
        return [Problem(lost)] if lost else []
    kept = {} if is_current else dict(_found(was.save.items[0], now.save.items[0]))
    kept = dict(_still_known(was.region, now)) | kept
    now = Explorer(store, draft, resources, with_answers(now.save, kept))
    changes = list(changes_between(draft.content, was.region, now.region))
    draft.details += changes or [draft.content.phrase("log_region_changed", name=now.region.name)]
    if changes and (road := read_progress(store)) and road.region == now.region.id:
        now.warnings.append(Problem("The journey under way goes by the map as it was when they set out."))
    if was.region.is_away:
        now.learn({PARTY: was.region.party, AWAY: True})
    else:
        now.enter(Footstep(_where(was.region, now.region)))
    return now.warnings


def _where(was: Region, now: Region) -> str:
    """A party that is in a place moves with it, but not with one that it has yet to find."""
    place = was.by_hex.get(was.here)
    return next((it.hex for it in now.places if place and not place.hidden and it.id == place.id), was.here)


def _found(was: Answers, now: Answers) -> Iterator[tuple[str, object]]:
    """What the party has found out, where the new version is silent. A rerolled site is a new one."""
    for key in (each for each in was.values if was.at(f"{each}/{SEED}") == now.at(f"{each}/{SEED}")):
        for address in (f"{key}/{each}" for each in (TERRAIN, SEEN, FOUND, CLEARED, STORY)):
            if was.at(address) is not None and now.at(address) is None:
                yield address, was.at(address)


def _still_known(was: Region, now: Explorer) -> Iterator[tuple[str, object]]:
    """Land is not forgotten because a road has moved."""
    for land in (each for each in now.region.hexes if each.terrain == UNKNOWN and not each.is_water):
        address, before = f"hex-{land.id}/{TERRAIN}", was.by_id.get(land.id)
        if (
            before
            and before.terrain != UNKNOWN
            and not before.is_water
            and now.save.items[0].at(address) is None
        ):
            yield address, before.terrain
