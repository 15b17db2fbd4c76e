"""Heroes and people who join a campaign from files, and sheets that come back filled in."""

from base64 import b32encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from builder.api.found import Found, Wanted, in_save
from builder.api.parties import members_at
from builder.base.errors import Cure, InputError, Problem
from builder.campaign.draft import Draft
from builder.campaign.roster import join
from builder.campaign.state import Member
from builder.engine.answers import Answers, as_text
from builder.engine.kinds import Award
from builder.engine.members import Character, own_name
from builder.engine.parameters import FILLABLE
from builder.engine.savefile import Save, read_save
from builder.games.registry import CHARACTER, get_game


class Newcomer(NamedTuple):
    """`printed` is the hero as a PDF was made, if it had fields or somebody has written on it."""

    id: str
    name: str
    is_hero: bool
    save: Save
    printed: Answers | None


def newcomers(sources: Iterable[Save | str | Path], wanted: Wanted) -> list[Newcomer]:
    found: list[Found] = []
    for each in sources:
        found += in_save(each, None, wanted) if isinstance(each, Save) else members_at(str(each), wanted)
    return [_newcomer(each, wanted) for each in found]


def _newcomer(found: Found, wanted: Wanted) -> Newcomer:
    member, answers = found.member, found.answers
    # A party that a booklet generated has the booklet's seed, and an NPC's own party is of no use here.
    save = Save(wanted.game.id, answers.kind or CHARACTER, found.save.seed, (replace(answers, kind=""),))
    if isinstance(member, Character):
        return Newcomer(member.id, member.name, True, save, _as_printed(found, member, wanted))
    made_from = f"{save.seed}/{answers.number}/{answers.at('who')}"
    key = b32encode(blake2b(made_from.encode(errors="replace"), digest_size=5).digest()).decode().lower()
    return Newcomer(key, own_name(member), False, save, None)


def _as_printed(found: Found, hero: Character, wanted: Wanted) -> Answers | None:
    document = found.save.origin.document
    if document is None or not {"kind", "format_version"} <= document.data.keys():
        return None
    save = read_save(document)
    has_fields = any(FILLABLE.name in each.layout for each in (save, *save.sections))
    for each in in_save(save, None, wanted):
        if getattr(each.member, "id", None) == hero.id and (
            has_fields or _written(each.answers, found.answers)
        ):
            return each.answers
    return None


def add(
    draft: Draft,
    joining: Sequence[Newcomer],
    replaces: bool,
    wage: int | None,
    versions: Callable[[Member], Iterable[str]],
) -> None:
    """`versions` gives the saves that a member has had, newest first."""
    if wage is not None and all(each.is_hero for each in joining):
        raise InputError(Problem("Heroes take no wage. It is for NPCs.", address="wage"))
    _refuse_known(draft, joining, replaces)
    for each in joining:
        if (known := draft.state.members.get(each.id)) is None:
            join(draft, each.id, each.save, each.is_hero, wage)
            continue
        draft.detail("log_replaced", name=each.name)
        if each.is_hero:
            _take_back(draft, known, each, versions(known))
        else:
            draft.put_save(replace(known, wage=known.wage if wage is None else wage), each.save)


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


def _take_back(draft: Draft, known: Member, back: Newcomer, versions: Iterable[str]) -> None:
    """A sheet that was printed from an earlier state brings only what the player wrote on it.

    Otherwise an award, or the days on the road, would be lost for being entered before the sheet came back.
    """
    earlier = (as_text(dict(Save.loads(each).items[0].values)) for each in versions)
    if back.printed and as_text(dict(back.printed.values)) in earlier:
        hero = draft.answer(known, _written(back.printed, back.save.items[0]))
    else:
        hero = draft.put_save(known, back.save)
    rules = get_game(back.save.game).kinds[CHARACTER].hero
    if rules:
        # The XP that a player wrote may have brought a level.
        draft.answer(hero, rules.award(draft.content, draft.sheet(hero).result, Award()))


def _written(printed: Answers, filled: Answers) -> dict[str, object]:
    keys = dict.fromkeys([*printed.values, *filled.values])
    return {key: filled.at(key) for key in keys if as_text(filled.at(key)) != as_text(printed.at(key))}
