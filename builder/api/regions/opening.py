"""The region in a file, and each of its places in full."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from builder.api.opening import is_campaign, number_picked, open_save, refuse_another_game
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.content.phrases import to_store
from builder.content.textfile import split_address
from builder.engine.answers import Answers
from builder.engine.parameters import REGION, USUAL_PARTY
from builder.engine.regions.region import Lair, Region, Settlement
from builder.engine.savefile import Save
from builder.engine.sites.story import HOLDS
from builder.engine.towns.town import HEARD, NOTABLES


def regions_in(save: Save) -> list[Save]:
    """Each once, though a booklet may have it for the game master and again for the players."""
    regions = (
        replace(each, items=(item,), packs=save.packs, layout=(), title="")
        for each in (save, *save.sections)
        if each.kind == REGION.name and not any(map(each.is_handout_of, save.sections))
        for item in each.items
    )
    return list(dict.fromkeys(regions))


def region_at(resources: Resources, source: Save | str | Path, game: str | None = None) -> Run[Region]:
    """From a save, a booklet or a campaign. `FILE#2` picks one of several."""
    path, picked = (Path(), None) if isinstance(source, Save) else split_address(str(source))
    if not isinstance(source, Save) and is_campaign(path):
        from builder.api.campaigns.reading import snapshot

        source = snapshot(path).its_region()
    save = source if isinstance(source, Save) else open_save(path)
    if game:
        refuse_another_game(save, game)
    if not (regions := regions_in(save)):
        raise InputError(save.problem(f"This file holds no region: its kind is {save.kind!r}."))
    if picked is None and len(regions) > 1:
        raise InputError(save.problem(f"This holds {len(regions)} regions. Pick one, as in FILE#2."))
    number = number_picked(save, picked, len(regions)) or 1
    run: Run[Region] = Run(regions[number - 1], resources.for_saves(save))
    return run.built()


def place_in(run: Run[Region], typed: str) -> Settlement | Lair:
    """By its name or its hex."""
    region = run.items[0]
    place = region.by_hex.get(key := region.hex_of(typed))
    if not isinstance(place, Settlement | Lair):
        raise InputError(f"Hex {key} has no settlement or site to open.")
    return place


def opened_place(
    run: Run[Region], place: Settlement | Lair, more: Mapping[str, object] | None = None
) -> Run[object]:
    """From the place's own seed, and for heroes of its own level, so that it is the same every time."""
    kind = next(name for name, each in run.game.kinds.items() if each.opens == place.kind)
    party: tuple[Answers, ...] = ()
    if isinstance(place, Settlement):
        heard = [{"text": to_store(each.text), "note": to_store(each.note)} for each in place.rumours]
        notables = [
            {"name": to_store(it.leader), "note": to_store(it.name), "text": to_store(it.text)}
            for it in run.items[0].powers
            if it.hex == place.hex
        ]
        answers = place.answers.with_value(HEARD, heard).with_value(NOTABLES, notables or None)
    else:
        answers = place.answers.with_value(HOLDS, list(map(to_store, place.holds)))
        party = tuple(Answers(number, place.heroes) for number in range(1, USUAL_PARTY + 1))
    for address, value in (more or {}).items():
        answers = answers.with_value(address, value)
    return Run(Save(run.game.id, kind, place.seed, (answers,), party), run.resources)
