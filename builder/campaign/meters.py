"""What is ticked off and written on a hero's sheet in play."""

from collections.abc import Collection, Mapping

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.campaign.draft import Draft, Sheet
from builder.campaign.roster import read_notes, tidy_notes, warn_of_death, words_but
from builder.campaign.state import Member
from builder.campaign.telling import from_and_to
from builder.content.phrases import joined, lowered
from builder.engine.forms import NOTES, SHEET
from builder.engine.heroes import MOST_RATIONS
from builder.engine.sheet import Meter


def meters_of(draft: Draft, sheet: Sheet) -> dict[str, Meter]:
    rules, hero, say = draft.rules, sheet.result, draft.content.phrase
    return {
        **rules.live(hero).meters(),
        "rations": Meter(say("rations"), hero.state.rations, 0, MOST_RATIONS),
        "gold": Meter(say(rules.coin), rules.money(hero), 0, limits.MONEY),
    }


def adjust(draft: Draft, name: str, figure: str, by: int) -> None:
    hero = draft.hero(name)
    shares = draft.rules.live(draft.sheet(hero).result).shares(figure, by)
    changes = [_adjusted(draft, hero.id, key, part) for key, part in shares.items() if part or not by]
    draft.details.append(joined(": ", (hero.name, joined("; ", changes))))
    draft.told[hero.id] = len(changes)
    warn_of_death(draft, draft.state.members[hero.id])


def _adjusted(draft: Draft, member: str, figure: str, by: int) -> str:
    """Gives the words for the log."""
    hero, counts = draft.state.members[member], {"rations": "rations", "gold": draft.rules.coin}
    key = "gold" if figure == draft.rules.coin else figure
    meters = meters_of(draft, draft.sheet(hero))
    if key not in meters:
        raise InputError(Problem(unknown("figure", figure, meters), address="figure"))
    label, was, low, high = meters[key]
    if key in counts and was + by < low:
        has = f"{was:,} {counts[key]}"
        raise InputError(Problem(f"{hero.name} has {has}, and cannot lose {-by:,}.", address="by"))
    if (value := min(max(was + by, low), high)) == was:
        why = f"it cannot go {'higher' if by > 0 else 'lower'}" if by else "0 adds nothing"
        reason = f"Nothing is changed: {hero.name}'s {figure} is {was:,}, and {why}."
        raise InputError(Problem(reason, address="by"))
    if key in counts:
        label = lowered(label)
        draft.recount(hero, {counts[key]: value})
    else:
        label = draft.rules.live(draft.sheet(hero).result).in_a_sentence(key, label)
        set_meters(draft, hero, {key: value}, clearing=[key])
    if key.startswith("spell-"):
        return joined(": ", (label, draft.content.phrase("word_yes" if value else "word_no")))
    return from_and_to(label, was, value)


def set_meters(draft: Draft, hero: Member, values: Mapping[str, int], clearing: Collection[str]) -> Member:
    """The game's own. Those in `clearing` lose what the player wrote in words, which would hide them."""
    sheet, gauges = draft.sheet(hero), draft.rules.gauges
    words = words_but(sheet.answers, [gauges[key].field for key in clearing if key in gauges])
    changes = draft.rules.live(sheet.result).with_meters(values, sheet.answers)
    return draft.answer(hero, {**changes, SHEET: words})


def write_notes(draft: Draft, name: str, text: str, was: str | None) -> bool:
    """Whether they differ from those that are there."""
    hero, notes = draft.hero(name), read_notes(text)
    stored = tidy_notes(draft.sheet(hero).result.play.notes)
    if stored == notes:
        return False
    if was is not None and stored != tidy_notes(was):
        reason = f"Somebody else has changed {hero.name}'s notes meanwhile. Read them, and write again."
        raise InputError(Problem(reason, address=NOTES))
    draft.answer(hero, {NOTES: notes or None})
    draft.detail("log_notes", name=hero.name)
    draft.told[hero.id] = 1
    return True
