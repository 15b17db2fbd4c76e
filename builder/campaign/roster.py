"""Who is in a campaign: joining, leaving, and figures that are set by hand."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from builder.base import limits
from builder.base.errors import Cure, InputError, Problem
from builder.base.names import slug
from builder.campaign.draft import Draft
from builder.campaign.state import Member, fresh_key
from builder.content.fields import plain, spellings
from builder.content.textfile import composed
from builder.engine.answers import Answers
from builder.engine.forms import NOTES, SHEET, read_fields
from builder.engine.parameters import PICTURE
from builder.engine.reading import as_typed, read_option, whole, word
from builder.engine.savefile import Save
from builder.engine.seen import name_sight
from builder.engine.state import STATUSES
from builder.engine.upkeep import Gauge

T = TypeVar("T")

_OF_PEOPLE = ("status", "wage", "owed")


def join(draft: Draft, key: str, save: Save, is_hero: bool, wage: int | None) -> None:
    """One whom the tables have for hire is a hireling from the start, and so is anyone with a `wage`."""
    if len(draft.state.members) >= limits.MEMBERS:
        raise InputError(f"The limit for a campaign is {limits.MEMBERS} heroes and people.")
    member = draft.put_save(Member(key, "", is_hero, ""), save)
    draft.see(name_sight(member.name))
    if is_hero:
        return
    member = draft.put(
        replace(member, wage=draft.rules.wage(draft.sheet(member).result) if wage is None else wage)
    )
    if member.wage is None:
        draft.detail("log_person", name=member.name)
    else:
        draft.tell("log_hired", name=member.name, wage=draft.coins(member.wage))


def remove(draft: Draft, name: str) -> None:
    member = draft.state.find(name)
    others = {key: each for key, each in draft.state.members.items() if each is not member}
    draft.state = replace(draft.state, members=others)
    draft.records[fresh_key(member.id)] = None
    draft.detail("log_removed", name=member.name)


def set_figures(draft: Draft, name: str, figures: Mapping[str, object]) -> None:
    """`gold` is whatever coin the game has."""
    member = draft.state.find(name)
    gauges = {
        **draft.rules.gauges,
        "rations": Gauge("rations", "rations"),
        "gold": Gauge(draft.rules.coin, draft.rules.coin),
        "status": Gauge("status"),
        NOTES: Gauge(NOTES, read=read_notes),
        PICTURE.name: Gauge(PICTURE.address, read=lambda stored: stored or None),
    }
    if "status" in figures:
        figures = {**figures, "status": _status(draft, figures["status"])}
    known = gauges if member.is_hero else _OF_PEOPLE
    if not figures:
        raise InputError(Problem("There is nothing to set.", cure=Cure("give-any", tuple(known))))
    if strange := [key for key in figures if key not in known]:
        reason = f"{member.name} has no such figure."
        raise InputError(
            *(Problem(reason, address=key, cure=Cure("give-any", tuple(known))) for key in strange)
        )
    if member.is_hero:
        _set_on_sheet(draft, member, {gauges[key]: gauges[key].read(value) for key, value in figures.items()})
    else:
        _set_for_person(draft, member, figures)


def _status(draft: Draft, typed: object) -> object:
    """By the word that `show` prints too, in any language."""
    labels = ((each, draft.content.labels.get(f"status_{each}", each)) for each in STATUSES)
    return next((each for each, label in labels if slug(str(typed)) in map(slug, spellings(label))), typed)


def _set_on_sheet(draft: Draft, hero: Member, figures: Mapping[Gauge, object]) -> None:
    """What the player wrote in words would hide the new number."""
    kept = words_but(draft.sheet(hero).answers, [each.field for each in figures])
    try:
        hero = draft.answer(hero, {SHEET: kept, **{each.address: value for each, value in figures.items()}})
    except InputError as error:
        names = {draft.rules.coin: "gold"} | {it.address: key for key, it in draft.rules.gauges.items()}
        raise InputError(
            *(
                Problem(each.reason, address=names.get(each.address.split("/")[0], each.address))
                for each in error.problems
            )
        ) from None
    warn_of_death(draft, hero)


def words_but(answers: Answers, fields: Collection[str]) -> dict[str, str]:
    """What the player wrote in words in the other fields."""
    words = read_fields(answers.values.get(SHEET) or {})
    return {field: text for field, text in words.items() if field not in fields}


def tidy_notes(typed: object) -> str:
    return composed(as_typed(read_option(NOTES, plain, typed)))


def read_notes(typed: object) -> str:
    if len(notes := tidy_notes(typed)) > limits.NOTE_LETTERS:
        reason = f"The notes have {len(notes):,} characters, and the limit is {limits.NOTE_LETTERS:,}."
        raise InputError(Problem(reason, address=NOTES))
    return notes


def warn_of_death(draft: Draft, hero: Member) -> None:
    if hero.status != "dead" and draft.rules.is_dead(draft.sheet(hero).result):
        draft.detail("log_dead_by_the_rules", name=hero.name)


def _set_for_person(draft: Draft, person: Member, figures: Mapping[str, object]) -> None:
    def read(key: str, reader: Callable[[object], T], default: T) -> T:
        return read_option(key, reader, figures[key]) if key in figures else default

    draft.put(
        replace(
            person,
            status=read("status", word("status", *STATUSES), person.status),
            wage=read("wage", whole(0, limits.VALUES), person.wage),
            owed=read("owed", whole(0, limits.MONEY), person.owed),
        )
    )
