"""Days that pass: rations are found and eaten, wages fall due, and those who rest heal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from builder.base.errors import Cure, InputError, Problem
from builder.campaign.draft import Draft
from builder.content.phrases import joined
from builder.dice.draws import Draws
from builder.engine.models.seasons import read_season
from builder.engine.reading import read_option, whole
from builder.engine.upkeep import Night


def pass_days(draft: Draft, found: Sequence[int]) -> dict[str, list[int]]:
    """`found` has each day's rations. Gives each traveller's days running without food, night by night."""
    state, rules = draft.state, draft.rules
    if not found:
        return {}
    packs = {hero.id: draft.rations(hero) for hero in state.heroes}
    purses = {hero.id: draft.money(hero) for hero in state.heroes}
    hunger = _eat(draft, packs, found)
    _pay(draft, purses, len(found))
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


def travel(draft: Draft, found: Sequence[int]) -> None:
    """Days that heal nobody. Only a hunger that still lasts at their end leaves its mark."""
    hunger = pass_days(draft, found)
    for hero in draft.state.heroes if found else ():
        if days := min(hunger[hero.id][-1], len(found)):
            draft.answer(hero, draft.rules.starved(draft.sheet(hero).result, days))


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


def _pay(draft: Draft, purses: dict[str, int], days: int) -> None:
    """Nobody spends what they lack, so the rest is owed until the purses can bear it."""
    due = {each.id: each.owed + (each.wage or 0) * days for each in draft.state.hirelings}
    if not any(due.values()):
        return
    shares = _evenly(sum(due.values()), purses)
    for key, share in shares.items():
        purses[key] -= share
    for key, paid in _evenly(sum(shares.values()), due).items():
        hireling = draft.put(replace(draft.state.members[key], owed=due[key] - paid))
        draft.detail("log_wages", name=hireling.name, due=draft.coins(due[key]), paid=draft.coins(paid))


def _evenly(amount: int, most: Mapping[str, int]) -> dict[str, int]:
    """As much of the amount as can be, in parts as even as each one's `most` allows."""
    parts = dict.fromkeys(most, 0)
    for left, key in zip(range(len(most), 0, -1), sorted(most, key=most.__getitem__), strict=True):
        parts[key] = min(most[key], amount // left)
        amount -= parts[key]
    return parts
