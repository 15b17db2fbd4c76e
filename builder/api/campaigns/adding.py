"""Heroes and people who join a campaign from files."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from builder.api.campaigns import lineage
from builder.api.campaigns.linked import take_link
from builder.api.campaigns.replacing import put_region
from builder.api.campaigns.returning import remember, take_back
from builder.api.found import Found, Wanted, in_save
from builder.api.opening import open_save
from builder.api.parties import members_at
from builder.api.regions.opening import region_at, regions_in
from builder.api.resources import Resources
from builder.base.errors import Cure, InputError, Problem
from builder.campaign.draft import Draft
from builder.campaign.roster import join
from builder.campaign.state import REGION
from builder.campaign.store import Store
from builder.campaign.telling import list_changes
from builder.content.textfile import split_address
from builder.engine.answers import Answers
from builder.engine.heroes import id_from
from builder.engine.links import LINK
from builder.engine.members import Character, own_name
from builder.engine.savefile import Save, read_save
from builder.games.registry import CHARACTER


class Newcomer(NamedTuple):
    """`printed` is the hero as the file was made, before anybody wrote in a PDF's fields."""

    id: str
    name: str
    is_hero: bool
    save: Save
    printed: Answers | None
    is_link: bool = False


class Arrivals(NamedTuple):
    """The first region `in_booklets` is taken by a campaign that has none."""

    people: list[Newcomer]
    regions: list[Save]
    in_booklets: list[Save]


def arrivals(sources: Iterable[Save | str | Path], wanted: Wanted) -> Arrivals:
    found, regions, in_booklets = list[Found](), list[Save](), list[Save]()
    for each in sources:
        save = _with_a_region(each)
        if save and not save.sections:
            regions.append(region_at(wanted.resources, each, wanted.game.id).saved())
            continue
        found += in_save(each, None, wanted) if isinstance(each, Save) else members_at(str(each), wanted)
        if save and (isinstance(each, Save) or split_address(str(each))[1] is None):
            in_booklets += regions_in(save)
    return Arrivals([_newcomer(each, wanted) for each in found], regions, in_booklets)


def _with_a_region(source: Save | str | Path) -> Save | None:
    """A folder or a plan is no save, and a faulty file is told of when its people are looked for."""
    with suppress(InputError):
        save = source if isinstance(source, Save) else open_save(split_address(str(source))[0])
        return save if regions_in(save) else None
    return None


def add_region(
    store: Store, draft: Draft, resources: Resources, new: Arrivals, replaces: bool
) -> list[Problem]:
    if len(new.regions) > 1:
        raise InputError("A campaign has one region. Give one of them.")
    regions = new.regions or ([] if store.has(REGION) else new.in_booklets)
    return put_region(store, draft, resources, regions[0], replaces) if regions else []


def _newcomer(found: Found, wanted: Wanted) -> Newcomer:
    member, answers = found.member, found.answers
    # A party that a booklet generated has the booklet's seed, and an NPC's own party is of no use here.
    save = Save(wanted.game.id, answers.kind or CHARACTER, found.save.seed, (replace(answers, kind=""),))
    if isinstance(member, Character):
        is_link = (document := found.save.origin.document) is not None and document.file == LINK
        save = replace(save, history=found.save.history)
        return Newcomer(member.id, member.name, True, save, _as_printed(found, member, wanted), is_link)
    key = id_from(f"{save.seed}/{answers.number}/{answers.at('who')}/{own_name(member)}")
    return Newcomer(key, own_name(member), False, save, None)


def _as_printed(found: Found, hero: Character, wanted: Wanted) -> Answers | None:
    document = found.save.origin.document
    if document is None or not {"kind", "format_version"} <= document.data.keys():
        return None
    printed = in_save(read_save(document), None, wanted)
    return next((each.answers for each in printed if getattr(each.member, "id", None) == hero.id), None)


def add(
    draft: Draft,
    joining: Sequence[Newcomer],
    replaces: bool,
    wage: int | None,
    store: Store,
    resources: Resources,
) -> None:
    if wage is not None and all(each.is_hero for each in joining):
        raise InputError(Problem("Heroes take no wage. It is for NPCs.", address="wage"))
    _refuse_known(draft, joining, replaces)
    for each in joining:
        if (known := draft.state.members.get(each.id)) is None:
            join(draft, each.id, each.save, each.is_hero, wage)
            remember(draft, each.printed, each.save.items[0])
            lineage.keep(draft, draft.state.members[each.id], each.save)
            continue
        start = len(draft.details)
        if each.is_link:
            take_link(draft, store, resources, known, each.save)
        elif each.is_hero:
            take_back(draft, store, known, each.save, each.printed)
        else:
            draft.put_save(replace(known, wage=known.wage if wage is None else wage), each.save)
        if draft.state.members[each.id] != known:
            draft.details.insert(start, draft.content.phrase("log_replaced", name=each.name))
            list_changes(draft, known)


def _refuse_known(draft: Draft, joining: Sequence[Newcomer], replaces: bool) -> None:
    ids = [each.id for each in joining]
    if twice := [each.name for each in joining if ids.count(each.id) > 1]:
        raise InputError(
            f"{twice[0]} is given twice. If each player has a copy of the party's PDF, give their "
            "folder, or FILE#name. If they are two heroes, delete the id in one of the files."
        )
    known = [draft.state.members[each.id].name for each in joining if each.id in draft.state.members]
    if known and not replaces:
        reason = f"The campaign has {', '.join(known)} already."
        raise InputError(Problem(reason, cure=Cure("replace")))
