"""What changes when an Omen hero is played, and the form fields that show it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from builder.base.errors import InputError
from builder.base.names import slug
from builder.content.model import look_up
from builder.engine.forms import Count, Form, ticked
from builder.engine.heroes import amount, amounts, lacks, read_rations, settle_play, settle_state
from builder.engine.parameters import Parameter
from builder.engine.state import Play, State
from builder.engine.walk import Walk
from builder.games.omen.characters.being import Being
from builder.games.omen.characters.kit import Item, worn
from builder.games.omen.models.content import Omen

_MOST_MARKS = 999
# What players write beside a number.
SILVER_WORDS = ("s", "sm", "sp", "silver", "silvermynt", "mynt")

STATE_ANSWERS = (
    Parameter("skada", "number", "The Skada that has been taken."),
    Parameter("utmattning", "number", "The Utmattning that has been taken."),
    Parameter("raud", "number", "The Raud that is left."),
    Parameter("mana", "number", "The Mana that is left."),
    Parameter("complications", "number", "Komplikationspoäng."),
    Parameter("wear", "amounts", "Slitage, by thing."),
)


@dataclass(frozen=True)
class OmenState(State):
    """`skada` and `utmattning` are what has been taken; `raud` and `mana` are what is left.

    `raud` goes below 0 as the hero spends what counts only without armour.
    `wear` is each worn thing's Slitage, by its id. A second of the same is `id#2`.
    """

    skada: int
    utmattning: int
    raud: int
    mana: int
    complications: int
    wear: dict[str, int]


def with_wear(omen: Omen, walk: Walk, items: Sequence[Item]) -> list[Item]:
    """The things with the Slitage that the state gives them, in place of any on their own lines."""
    carried = {key: item for key, _, item in numbered(items)}

    def key_of(typed: str) -> str:
        name, mark, nth = typed.partition("#")
        thing = look_up(name, omen.things.values())
        if (key := (thing.id if thing else slug(name)) + mark + nth) not in carried:
            raise InputError(lacks("thing called", typed, carried))
        return key

    wear = amounts(walk, "wear", dict.fromkeys(carried, len(omen.qualities) - 1), key_of)
    return [worn(omen, item, wear[key]) if key in wear else item for key, item in carried.items()]


def hero_state(omen: Omen, walk: Walk, hero: Being) -> tuple[OmenState, Play]:
    def left(name: str, most: int, more: int = 0) -> int:
        written = amount(walk, name, -max(0, more), max(0, most))
        return most if written is None else written

    common = settle_state(walk, omen.house_rules.starting_rations)
    state = OmenState(
        common.status,
        common.rations,
        skada=amount(walk, "skada", 0, _MOST_MARKS) or 0,
        utmattning=amount(walk, "utmattning", 0, _MOST_MARKS) or 0,
        raud=left("raud", hero.raud["total"], hero.gain(["unarmoured"], "raud")),
        mana=left("mana", hero.mana["total"]),
        complications=amount(walk, "complications", 0, _MOST_MARKS) or 0,
        wear={key: item.wear for key, _, item in numbered(hero.gear) if item.wear},
    )
    return state, settle_play(walk, state, _fields(hero, state))


def read_state(hero: Being, state: OmenState, form: Form) -> None:
    form.count("silver", Count(SILVER_WORDS))
    read_rations(state, form)
    for name, taken in (("skada", state.skada), ("utmattning", state.utmattning)):
        form.answer(name, form.ticks(taken, name, f"{name}-hurt", f"{name}-down") or None)
    for name, most, left in _pools(hero, state):
        spent = form.ticks(most - left, name)
        lowest = most - hero.in_play(name)["total"] if name == "raud" else 0
        form.answer(name, max(min(lowest, left), most - spent) if spent else None)
    form.answer("complications", form.ticks(state.complications, "complications") or None)
    ticks = {key: (form.ticks(item.wear, row), item.wear) for key, row, item in numbered(hero.gear)}
    form.answer("wear", {key: now for key, (now, before) in ticks.items() if now or before})


def _fields(hero: Being, state: OmenState) -> dict[str, str]:
    health, fields = hero.health["total"], ticked("complications", state.complications)
    for name, taken in (("skada", state.skada), ("utmattning", state.utmattning)):
        fields |= ticked(name, min(taken, health))
        fields |= ticked(f"{name}-hurt", min(taken, hero.down_above) - health)
        fields |= ticked(f"{name}-down", taken - hero.down_above)
    for name, most, left in _pools(hero, state):
        fields |= ticked(name, most - left)
    for _, row, item in numbered(hero.gear) if state.wear else ():
        fields |= ticked(row, item.wear)
    return fields


def _pools(hero: Being, state: OmenState) -> list[tuple[str, int, int]]:
    return [("raud", hero.raud["total"], state.raud), ("mana", hero.mana["total"], state.mana)]


def numbered(items: Sequence[Item]) -> Iterator[tuple[str, str, Item]]:
    """Each thing after its key in `wear` and the name of its row of boxes."""
    seen: Counter[str] = Counter()
    for item in items:
        seen[item.id] += 1
        nth = seen[item.id]
        yield item.id if nth == 1 else f"{item.id}#{nth}", f"wear-{item.id}-{nth}", item
