"""The log's words: what a change did to each member, and what happened on the last night."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, takewhile

from builder.campaign.draft import Draft
from builder.campaign.state import Member
from builder.campaign.store import Entry, Line, Store
from builder.content.library import Library
from builder.content.phrases import capitalised, joined, times, translated, translations_of
from builder.engine.figures import figure_changes
from builder.engine.forms import SHEET, read_fields
from builder.games.registry import get_game

NIGHT = "night"


def tell_of_members(draft: Draft) -> None:
    """Every change ends with this, so that none can alter a sheet in silence."""
    new = [
        it.name for key, it in draft.state.members.items() if it.is_hero and key not in draft.before.members
    ]
    if new:
        draft.story.insert(0, draft.content.phrase("log_joined", name=joined(", ", new)))
    for member in draft.state.members.values():
        was = draft.before.members.get(member.id)
        if was is None or was == member:
            continue
        if member.status != was.status:
            draft.tell(f"log_now_{member.status}", name=member.name)
        if member.is_hero and member.save != was.save:
            milestone = draft.rules.milestone(draft.sheet(was).result, draft.sheet(member).result)
            draft.story += [milestone] if milestone else []
        changes = list(_changes(draft, was, member))
        if len(changes) > draft.told.get(member.id, 0):
            draft.details.append(joined(": ", (member.name, joined("; ", changes))))
    if not (draft.story or draft.details):
        draft.detail("log_unchanged")


def list_changes(draft: Draft, was: Member) -> None:
    """A line for each, under a heading that names the member."""
    member = draft.state.members[was.id]
    changes = list(_changes(draft, was, member))
    draft.details += map(capitalised, changes)
    draft.told[was.id] = len(changes)
    if member.is_hero:
        _tell_of_the_weapon(draft, was, member)


def _tell_of_the_weapon(draft: Draft, was: Member, hero: Member) -> None:
    had, has = (str(draft.sheet(each).answers.at("weapon")) for each in (was, hero))
    names = {each.key: each.name for each in draft.rules.belongings(draft.sheet(hero).result)}
    if has != had and has in names:
        draft.detail("log_wields", name=hero.name, thing=names[has])


def _changes(draft: Draft, was: Member, member: Member) -> Iterator[str]:
    before, after = _condition(draft, was), _condition(draft, member)
    for label, value in after.items():
        if value != before.get(label):
            yield from_and_to(label, before.get(label), value)
    if member.is_hero and member.save != was.save:
        if (picture := draft.sheet(member).result.picture) != draft.sheet(was).result.picture:
            yield draft.content.phrase("log_new_picture" if picture else "log_no_picture")
        for each in figure_changes(draft.sheet(was).result, draft.sheet(member).result, draft.content):
            if each.gained or each.lost:
                yield _gained_and_lost(each.label, each.gained, each.lost)
            else:
                yield from_and_to(each.label, each.before, each.after)
        had, has = (_lines_of_notes(draft, each) for each in (was, member))
        if had != has:
            gained, lost = ([f'"{it}"' for it in each.elements()] for each in (has - had, had - has))
            yield _gained_and_lost(draft.content.say("notes"), gained, lost)


def _lines_of_notes(draft: Draft, hero: Member) -> Counter[str]:
    return Counter(filter(None, draft.sheet(hero).result.play.notes.splitlines()))


def _gained_and_lost(label: str, gained: Sequence[str], lost: Sequence[str]) -> str:
    lists = (joined(" ", (sign, _counted(names))) for sign, names in (("+", gained), ("−", lost)) if names)
    return joined(" ", (label, *lists))


def _condition(draft: Draft, member: Member) -> dict[str, object]:
    say = draft.content.say
    if not member.is_hero:
        return {say("daily_wage"): member.wage, say("wages_owed"): member.owed}
    sheet = draft.sheet(member)
    words = read_fields(sheet.answers.values.get(SHEET) or {})
    return {
        **draft.rules.condition(sheet.result),
        say("rations"): sheet.result.state.rations,
        say("in_words"): ", ".join(words.values()),
        **{say(key): text for key, text in sheet.result.personality.to_json().items()},
    }


def from_and_to(label: str, before: object, after: object) -> str:
    shown = ("–" if each in (None, "") else each for each in (before, after))
    return joined(" ", (label, joined(" → ", shown)))


def _counted(names: Iterable[str]) -> str:
    return joined(", ", (times(count, name) for name, count in Counter(names).items()))


def text_of(entry: Entry, content: Library) -> str:
    first, *rest = [translated(line, content.language) for line in (*entry.story, *entry.details)] or [""]
    if entry.step == "do":
        return "\n".join([first, *rest])
    return "\n".join([content.say(f"log_{entry.step}", change=first), *rest])


def last_time(store: Store) -> list[Line]:
    """The story of the last night that has ended, without what was undone."""
    since_its_end = dropwhile(lambda entry: entry.action != NIGHT, store.standing())
    next(since_its_end, None)
    entries = list(takewhile(lambda entry: entry.action != NIGHT, since_its_end))
    return [line for entry in reversed(entries) for line in entry.story]


def loose_ends(draft: Draft) -> Iterator[Line]:
    """What "Last time" ends with, for the table of heroes does not show it."""
    for each in draft.state.members.values():
        if each.owed:
            yield in_all_languages(
                draft, draft.content.phrase("log_owed", name=each.name, sum=draft.coins(each.owed))
            )


def in_all_languages(draft: Draft, text: str) -> Line:
    return translations_of(
        text, (get_game(draft.state.situation.game).language, "en", draft.content.language)
    )
