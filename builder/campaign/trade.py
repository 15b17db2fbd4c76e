"""Things that change hands: bought, sold, given, used up and dropped."""

from collections.abc import Sequence

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown, slug, suggestion
from builder.campaign.draft import Draft
from builder.campaign.state import Member
from builder.content.phrases import lowered, times
from builder.engine.belongings import Belonging
from builder.engine.heroes import MOST_RATIONS, RATION_WORDS

RATIONS = "rations"

_ANY_COIN = ("gold", "coin", "coins")


def buy(draft: Draft, name: str, typed: str, count: int, price: int | None) -> None:
    """`price` is for each. With one, the thing may be any text."""
    hero, rules = draft.hero(name, alive=True), draft.rules
    wares = [_rations(draft), *rules.wares()]
    thing = _meant(typed, wares, loosely=price is None)
    if thing is None and price is None:
        near = suggestion(typed, [name for each in wares for name in (each.key, each.name)])
        raise InputError(
            Problem(f"The tables have no {shown(typed)}.{near} Else give its price.", address="price")
        )
    thing = thing or rules.described(typed)
    cost, money = _price(thing, price) * count, draft.money(hero)
    if cost > money:
        raise InputError(
            f"{times(count, thing.name)} costs {draft.coins(cost)}, and {hero.name} has {draft.coins(money)}."
        )
    is_better = rules.is_better_weapon(draft.sheet(hero).result, thing.key)
    hero = _gain(draft, draft.recount(hero, {rules.coin: money - cost}), [thing] * count)
    draft.detail("log_bought", name=hero.name, thing=_named(draft, thing, count), price=draft.coins(cost))
    if reason := rules.why_unused(draft.sheet(hero).result, thing.key):
        draft.details.append(reason)
    if is_better:
        _take_in_hand(draft, hero, thing)


def sell(draft: Draft, name: str, typed: str, count: int, price: int | None) -> None:
    hero, things = _lose(draft, draft.hero(name), typed, count)
    gain = _price(things[0], price) * count
    draft.recount(hero, {draft.rules.coin: draft.money(hero) + gain})
    draft.detail("log_sold", name=hero.name, thing=_named(draft, things[0], count), price=draft.coins(gain))


def give(draft: Draft, name: str, typed: str, count: int, to: str) -> None:
    giver, taker = draft.hero(name), draft.hero(to, alive=True)
    if giver == taker:
        raise InputError(Problem(f"{giver.name} has it already. Name another hero.", address="to"))
    if _is_coin(draft, typed):
        _spend(draft, giver, count)
        draft.recount(taker, {draft.rules.coin: draft.money(taker) + count})
        given = draft.coins(count)
    else:
        things = _lose(draft, giver, typed, count)[1]
        _gain(draft, taker, things)
        given = _named(draft, things[0], count)
    draft.detail("log_gave", name=giver.name, thing=given, to=taker.name)


def part_with(draft: Draft, name: str, typed: str, count: int, label: str) -> None:
    """`label` tells how: it was used up, or left behind."""
    hero = draft.hero(name)
    if _is_coin(draft, typed):
        _spend(draft, hero, count)
        draft.detail(label, name=hero.name, thing=draft.coins(count))
    else:
        draft.detail(
            label, name=hero.name, thing=_named(draft, _lose(draft, hero, typed, count)[1][0], count)
        )


def wield(draft: Draft, name: str, typed: str) -> None:
    hero = draft.hero(name, alive=True)
    thing = _owned(draft, hero, typed)
    if not draft.rules.is_weapon(thing.key):
        raise InputError(f"{thing.name} is no weapon. The best armour and shield are worn without asking.")
    _take_in_hand(draft, hero, thing)


def _take_in_hand(draft: Draft, hero: Member, thing: Belonging) -> None:
    sheet = draft.sheet(hero)
    draft.put_answers(hero, draft.rules.wielding(sheet.result, sheet.answers, thing.key))
    draft.detail("log_wields", name=hero.name, thing=thing.name)


def _is_coin(draft: Draft, typed: str) -> bool:
    return slug(typed) in (*_ANY_COIN, *map(slug, draft.rules.coin_words))


def _spend(draft: Draft, hero: Member, amount: int) -> None:
    if amount > (money := draft.money(hero)):
        raise InputError(f"{hero.name} has {draft.coins(money)}, not {draft.coins(amount)}.")
    draft.recount(hero, {draft.rules.coin: money - amount})


def _gain(draft: Draft, hero: Member, things: Sequence[Belonging]) -> Member:
    if things[0].key == RATIONS:
        rations = limits.within(f"{hero.name}'s rations", draft.rations(hero) + len(things), 0, MOST_RATIONS)
        return draft.recount(hero, {RATIONS: rations})
    carried = len(draft.rules.belongings(draft.sheet(hero).result)) + len(things)
    if carried > limits.BELONGINGS:
        raise InputError(f"{hero.name} would carry {carried:,} things, and the limit is {limits.BELONGINGS}.")
    for thing in things:
        sheet = draft.sheet(hero)
        hero = draft.put_answers(hero, draft.rules.with_thing(sheet.result, sheet.answers, thing))
    return hero


def _lose(draft: Draft, hero: Member, typed: str, count: int) -> tuple[Member, list[Belonging]]:
    """The hero without them, and the things themselves. The newest of a kind go first."""
    thing = _owned(draft, hero, typed)
    alike = [each for each in draft.rules.belongings(draft.sheet(hero).result) if each.key == thing.key]
    has = draft.rations(hero) if thing.key == RATIONS else len(alike)
    if count > has:
        raise InputError(f"{hero.name} has {has} × {thing.name}, not {count:,}.")
    if thing.key == RATIONS:
        return draft.recount(hero, {RATIONS: has - count}), [thing] * count
    for _ in range(count):
        sheet = draft.sheet(hero)
        hero = draft.put_answers(hero, draft.rules.without_thing(sheet.result, sheet.answers, thing.key))
    return hero, alike[-count:]


def _owned(draft: Draft, hero: Member, typed: str) -> Belonging:
    things = [_rations(draft), *draft.rules.belongings(draft.sheet(hero).result)]
    # A thing that the tables know by that very name is not mistaken for another that begins so.
    if found := _meant(typed, things, loosely=not _meant(typed, draft.rules.wares(), loosely=False)):
        return found
    names = list(dict.fromkeys(each.name for each in things))
    raise InputError(
        f"{hero.name} has no {shown(typed)}.{suggestion(typed, names)} The pack holds: {', '.join(names)}."
    )


def _meant(typed: str, things: Sequence[Belonging], loosely: bool) -> Belonging | None:
    """By id or name in any language, or `loosely` by a part of a name that only one thing has."""
    wanted = slug(typed)

    def with_part(part: str) -> list[Belonging]:
        return [
            each for each in things if loosely and wanted and any(part in f"-{it}-" for it in each.known_as)
        ]

    found = (
        [each for each in things if each.key in (typed, wanted)][:1]
        or [each for each in things if wanted and wanted in each.known_as][:1]
        or with_part(f"-{wanted}")
        # As "horn" ends "sølvhorn".
        or with_part(f"{wanted}-")
    )
    if len(names := {each.key: each.name for each in found}) > 1:
        raise InputError(f"{shown(typed)} could be several things: {', '.join(names.values())}.")
    return found[0] if found else None


def _price(thing: Belonging, told: int | None) -> int:
    if told is None and not thing.price and thing.key != RATIONS:
        raise InputError(Problem(f"{thing.name} has no price in the tables. Give one.", address="price"))
    return thing.price if told is None else told


def _rations(draft: Draft) -> Belonging:
    return Belonging(
        RATIONS, lowered(draft.content.say("rations")), draft.rules.ration_price, frozenset(RATION_WORDS)
    )


def _named(draft: Draft, thing: Belonging, count: int) -> str:
    if thing.key == RATIONS:
        return draft.content.phrase("one_ration" if count == 1 else "n_rations", n=count)
    return times(count, thing.name)
