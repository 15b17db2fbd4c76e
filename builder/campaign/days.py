"""Days that pass: rations are found and eaten, wages fall due, and those who rest heal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from builder.base.errors import Cure, InputError, Problem
from builder.campaign.draft import Draft
from builder.campaign.state import Member
from builder.content.phrases import joined
from builder.dice.draws import Draws
from builder.engine.models.seasons import read_season
from builder.engine.reading import read_option, whole
from builder.engine.upkeep import Night


class SoFar(NamedTuple):
    """The `days` of a journey that have passed already, and what each hero has `paid` in wages on them."""

    days: int
    paid: Mapping[str, int]


AT_THE_START = SoFar(0, {})


def pass_days(draft: Draft, found: Sequence[int], so_far: SoFar = AT_THE_START) -> dict[str, list[int]]:
    """`found` has each day's rations. Gives each traveller's days running without food, night by night."""
    state, rules = draft.state, draft.rules
    if not found:
        return {}
    packs = {hero.id: draft.rations(hero) for hero in state.heroes}
    purses = {hero.id: draft.money(hero) for hero in state.heroes}
    hunger = _eat(draft, packs, found)
    _pay(draft, purses, len(found), so_far.paid)
    for key, nights in hunger.items():
        member = draft.put(replace(draft.state.members[key], hungry=nights[-1]))
        if member.is_hero:
            draft.recount(member, {"rations": packs[key], rules.coin: purses[key]})
    draft.state = replace(draft.state, situation=draft.state.situation.after(len(found), rules.seasons.days))
    now = draft.state.situation
    draft.details.insert(0, draft.content.phrase("log_days", before=state.situation.day, after=now.day))
    if now.season != state.situation.season:
        draft.tell(f"log_{now.season}")
    return hunger


def travel(draft: Draft, found: Sequence[int], so_far: SoFar = AT_THE_START) -> SoFar:
    """Days that heal nobody. Only a hunger that still lasts at their end leaves its mark.

    A journey comes to the same in parts as all at once, if each part is given what the one before gave.
    """
    days, paid = so_far.days + len(found), dict(so_far.paid)
    heroes = draft.state.heroes if found else []
    hunger = pass_days(draft, found, so_far)
    for was in heroes:
        hero = draft.state.members[was.id]
        paid[hero.id] = paid.get(hero.id, 0) + draft.money(was) - draft.money(hero)
        # Below 0 when a meal takes back the marks of the journey's earlier days.
        if more := min(hunger[hero.id][-1], days) - min(was.hungry, so_far.days):
            marks = draft.rules.starved(draft.sheet(hero).result, more)
            draft.answer(hero, {key: _if_any(mark) for key, mark in marks.items()})
    return SoFar(days, paid)


def _if_any(mark: object) -> object:
    return None if isinstance(mark, int) and mark <= 0 else mark


def rest(draft: Draft, days: int, comfort: int | None) -> None:
    """The dice go by the seed and the day, so an undo gives no second try."""
    if comfort is not None and draft.rules.most_comfort is None:
        raise InputError(
            Problem("This game does not rate a night's lodging.", cure=Cure("drop", ("comfort",)))
        )
    if comfort is not None:
        comfort = read_option("comfort", whole(0, draft.rules.most_comfort or 0), comfort)
    start, seed = draft.state.situation.day, draft.state.situation.seed
    draft.tell("log_rest", days=draft.content.days(days))
    hunger = pass_days(draft, [0] * days)
    camp = [draft.sheet(hero).result for hero in draft.state.heroes]
    for hero in draft.state.heroes:
        sheet = draft.sheet(hero)
        nights = [
            Night(hungry, comfort, Draws(seed, f"rest/{day}/{hero.id}"))
            for day, hungry in enumerate(hunger[hero.id], start)
        ]
        if not draft.rules.is_dead(sheet.result):
            draft.answer(hero, draft.rules.rested(sheet.result, nights, camp))


def end_night(draft: Draft) -> None:
    draft.situate(nights=draft.state.situation.nights + 1)
    draft.detail("log_night", n=draft.state.situation.nights)


def move(draft: Draft, place: str | None, season: str | None) -> None:
    if not (place or season):
        raise InputError("Name a place, a season or both.")
    if place:
        draft.situate(place=place)
        draft.tell("log_place", place=place)
    if season:
        draft.situate(season=read_option("season", partial(read_season, draft.content), season), season_day=0)
        draft.tell(f"log_{draft.state.situation.season}")


def _eat(draft: Draft, packs: dict[str, int], found: Sequence[int]) -> dict[str, list[int]]:
    """Each hero eats from their own pack. Whoever has none, and each hireling, eats from the fullest."""
    travellers, need = [*draft.state.heroes, *draft.state.hirelings], draft.rules.rations_per_day
    hunger = {each.id: [each.hungry] for each in travellers}
    at_start = sum(packs.values())
    # A loss is told in one sum, which stands on the first day.
    found = [max(found[0], -at_start), *found[1:]]
    for _ in range(-found[0]):
        packs[max(packs, key=packs.__getitem__)] -= 1
    for rations in found:
        for _ in range(rations if packs else 0):
            packs[min(packs, key=packs.__getitem__)] += 1
        for key in sorted(hunger, key=lambda key: packs.get(key, 0) < need):
            eaten = 0
            while eaten < need and any(packs.values()):
                packs[key if packs.get(key) else max(packs, key=packs.__getitem__)] -= 1
                eaten += 1
            hunger[key].append(0 if eaten == need else hunger[key][-1] + 1)
    if packs:
        left = sum(packs.values())
        label = "log_rations" if sum(found) >= 0 else "log_rations_lost"
        draft.detail(label, found=abs(sum(found)), eaten=at_start + sum(found) - left, left=left)
    starved = {each: sum(map(bool, hunger[each.id][1:])) for each in travellers}
    if any(starved.values()):
        who = (
            joined(
                "",
                (
                    ", ".join(it.name for it in starved if starved[it] == days),
                    " (",
                    draft.content.days(days),
                    ")",
                ),
            )
            for days in dict.fromkeys(filter(None, starved.values()))
        )
        draft.tell("log_hunger", who=joined("; ", who))
        if rule := getattr(draft.content, "topics", {}).get("hunger"):
            draft.details.append(rule.text)
    return {key: nights[1:] for key, nights in hunger.items()}


def _pay(draft: Draft, purses: dict[str, int], days: int, earlier: Mapping[str, int]) -> None:
    """Nobody spends what they lack, so the rest is owed until the purses can bear it."""
    due = {each.id: each.owed + (each.wage or 0) * days for each in draft.state.hirelings}
    if not any(due.values()):
        return
    shares = _shares(sum(due.values()), purses, earlier)
    for key, share in shares.items():
        purses[key] -= share
    for key, owed in _still_owed(draft.state.hirelings, sum(shares.values()), days).items():
        hireling, paid = draft.put(replace(draft.state.members[key], owed=owed)), due[key] - owed
        draft.detail("log_wages", name=hireling.name, due=draft.coins(due[key]), paid=draft.coins(paid))


def _shares(amount: int, purses: Mapping[str, int], earlier: Mapping[str, int]) -> dict[str, int]:
    """What was paid `earlier` counts, or the richest would pay the odd coin every day. None is paid back."""
    paid = {key: earlier.get(key, 0) for key in purses}
    in_all = _evenly(amount + sum(paid.values()), {key: purses[key] + paid[key] for key in purses})
    shares = {key: in_all[key] - paid[key] for key in purses}
    return _evenly(amount, purses) if any(each < 0 for each in shares.values()) else shares


def _still_owed(hirelings: Sequence[Member], coins: int, days: int) -> dict[str, int]:
    """They are paid day by day, for as long as the coins last."""
    owed = {each.id: each.owed for each in hirelings}
    for _ in range(days):
        due = {each.id: owed[each.id] + (each.wage or 0) for each in hirelings}
        paid = _evenly(coins, due)
        owed = {key: due[key] - paid[key] for key in due}
        coins -= sum(paid.values())
    return owed


def _evenly(amount: int, most: Mapping[str, int]) -> dict[str, int]:
    """As much of the amount as can be, in parts as even as each one's `most` allows."""
    parts = dict.fromkeys(most, 0)
    for left, key in zip(range(len(most), 0, -1), sorted(most, key=most.__getitem__), strict=True):
        parts[key] = min(most[key], amount // left)
        amount -= parts[key]
    return parts
