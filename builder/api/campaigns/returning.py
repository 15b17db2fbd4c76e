"""A hero's sheet that comes back to a campaign, which may have moved on since it was printed."""

from collections.abc import Mapping
from dataclasses import replace

from builder.base.errors import InputError
from builder.campaign.draft import Draft
from builder.campaign.state import Member, hashed_key, save_key
from builder.campaign.store import Store
from builder.content.yamlfile import parse_document
from builder.content.yamlwriter import write_yaml
from builder.engine.answers import Answers, as_text
from builder.engine.kinds import Award
from builder.engine.parameters import PICTURE
from builder.engine.savefile import Save
from builder.games.registry import CHARACTER, get_game

SHEETS = "sheet"


def remember(draft: Draft, printed: Answers | None, filled: Answers) -> None:
    """A player may keep one PDF for weeks, so what was taken from it is kept, and is not taken twice."""
    if printed and _written(printed.values, filled.values):
        draft.records[_key(printed)] = write_yaml(but_the_picture(filled.values))
        _remember_picture(draft, printed)


def keep_taken(draft: Draft, sent: Answers) -> None:
    draft.records[_key(sent)] = write_yaml(but_the_picture(sent.values))


def was_taken(store: Store, sent: Answers) -> bool:
    return store.has(_key(sent))


def take_back(draft: Draft, store: Store, hero: Member, back: Save, printed: Answers | None) -> None:
    """A file that the campaign knows brings only what is newly written on it. Any other replaces the hero.

    A new picture counts as written. A file without one leaves the hero's, for a party in a save has none.
    """
    filled = back.items[0]
    alike = _versions_like(store, hero, printed) if printed else []
    last = _last_known(store, hero, printed, alike) if printed else None
    if printed is None or last is None or _was_undone(store, hero, printed, filled):
        hero = _replaced(draft, hero, back)
    else:
        if _written(printed.values, filled.values):
            hero = draft.answer(hero, _merged(draft, hero, last, _written(last, filled.values)))
        if picture := _new_picture(store, printed, alike):
            hero = draft.answer(hero, {PICTURE.address: picture})
            _remember_picture(draft, printed)
    remember(draft, printed, filled)
    if hero != draft.before.members[hero.id]:
        bring_level(draft, hero)


def bring_level(draft: Draft, hero: Member) -> Member:
    """The XP that a player wrote may have brought one."""
    if rules := get_game(draft.state.situation.game).kinds[CHARACTER].hero:
        return draft.answer(hero, rules.award(draft.content, draft.sheet(hero).result, Award()))
    return hero


def _versions_like(store: Store, hero: Member, printed: Answers) -> list[Answers]:
    versions = (Save.loads(each).items[0] for each in store.versions(save_key(hero.id)))
    return [each for each in versions if not _written(each.values, printed.values)]


def _was_undone(store: Store, hero: Member, printed: Answers, filled: Answers) -> bool:
    """A file that replaced the hero is known from then on, but after an undo it can be taken in again."""
    if _written(printed.values, filled.values):
        return False
    key = save_key(hero.id)
    for entry in store.newest_first():
        if entry.action == "add" and entry.step != "undo" and store.earlier(entry).get(key):
            text = store.left_by(entry, [key])[key]
            if text and not _written(Save.loads(text).items[0].values, printed.values):
                return not entry.stands
    return False


def _last_known(
    store: Store, hero: Member, printed: Answers, alike: list[Answers]
) -> Mapping[str, object] | None:
    """The file as it was last taken in, or else as it was printed, if the hero has ever been so."""
    if taken := store.get(_key(printed)):
        return dict(parse_document(taken, hero.name).data)
    return alike[0].values if alike else None


def _new_picture(store: Store, printed: Answers, alike: list[Answers]) -> object:
    """Not the one that it was printed with, nor one that has been taken from it before."""
    picture = printed.at(PICTURE.address)
    is_known = any(each.at(PICTURE.address) == picture for each in alike) or store.get(_picture_key(printed))
    return None if is_known else picture


def _remember_picture(draft: Draft, printed: Answers) -> None:
    if printed.at(PICTURE.address):
        draft.records[_picture_key(printed)] = "taken"


def _replaced(draft: Draft, hero: Member, back: Save) -> Member:
    picture = back.items[0].at(PICTURE.address) or draft.sheet(hero).answers.at(PICTURE.address)
    back = replace(back, items=(back.items[0].with_value(PICTURE.address, picture),))
    new, key = draft.put_save(hero, back), draft.rules.experience
    had, has = (getattr(draft.sheet(each).result, key) for each in (hero, new))
    if has < had:
        raise InputError(
            f"This is an older sheet: {hero.name} has {had:,} {key.upper()} now, and {has:,} here. "
            "Print a new one from the campaign, or ask for the hero as a link. "
            f"To go back to this one, remove {hero.name} first."
        )
    if new != hero:
        draft.detail("log_as_in_the_file", name=hero.name)
    return new


def _merged(
    draft: Draft, hero: Member, last: Mapping[str, object], written: Mapping[str, object]
) -> dict[str, object]:
    """Where both have changed, coin adds up, the higher experience stands, and else the player's figure."""
    now, merged = draft.sheet(hero).answers.values, dict(written)
    for key in written.keys() & {draft.rules.coin, draft.rules.experience}:
        was, ours, theirs = (int(str(each.get(key) or 0)) for each in (last, now, written))
        if ours in (was, theirs):
            continue
        if key == draft.rules.experience:
            merged[key] = max(ours, theirs)
        else:
            merged[key] = max(0, ours + theirs - was)
            draft.detail("log_both_changed", name=hero.name, was=was, ours=ours, theirs=theirs)
    return merged


def _written(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    keys = but_the_picture({**before, **after})
    return {key: after.get(key) for key in keys if as_text(after.get(key)) != as_text(before.get(key))}


def but_the_picture(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if key != PICTURE.address}


def values_text(answers: Answers) -> str:
    """The same for two that differ only in their picture."""
    return as_text(but_the_picture(answers.values))


def _key(printed: Answers) -> str:
    return hashed_key(SHEETS, values_text(printed))


def _picture_key(printed: Answers) -> str:
    return hashed_key("sheet-picture", as_text(dict(printed.values)))
