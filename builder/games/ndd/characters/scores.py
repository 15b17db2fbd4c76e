"""Eight rolls: six for the abilities, one for gold and one for special gear."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.fields import plain, whole_number
from builder.content.library import Reason
from builder.dice.draws import Draws
from builder.dice.rolling import roll
from builder.engine.questions import Ask, Option, Question
from builder.engine.reading import BadPartError, mapping, whole
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.effects import ABILITIES

# Of the abilities that the dice favour, so many are pointed out to a person.
_MARKED = 2
_GEAR_SCORES = ("gear-score", "special-score")


class Scores(NamedTuple):
    abilities: dict[str, int]
    gear: int
    special: int


def starting_gold(ndd: Ndd, score: int, level: int) -> int:
    """What is left to spend when the gear that everyone has is paid for."""
    gold = ndd.house_rules.starting_gold({"score": score, "level": level})
    return gold - sum(ndd.gear[key].price for key in ndd.house_rules.common_gear)


def roll_scores(ndd: Ndd, walk: Walk, key_abilities: Sequence[str], level: int) -> Scores:
    draws = walk.draws("scores")
    rolls = [roll(ndd.house_rules.score_dice, draws).total for _ in (*ABILITIES, *_GEAR_SCORES)]
    # Left with the worst roll, special gear would never be one of the finer things.
    *to_place, for_special = rolls
    best_first = sorted(to_place, reverse=True)

    def place(_: Draws) -> dict[str, int]:
        keys = list(dict.fromkeys(key_abilities))
        order = keys + [ability for ability in ABILITIES if ability not in keys]
        dealt = best_first[: len(keys)] + draws.shuffled(best_first[len(keys) :])
        placed = dict(zip(order, dealt, strict=False))
        return {ability: placed[ability] for ability in ABILITIES}

    walk.refresh("scores", after=["class"])
    ask = Ask(lambda: _placing(ndd, sorted(rolls, reverse=True), key_abilities))
    abilities = walk.answer("scores", lambda raw: _read(raw, ndd.rules.highest_score), place, ask)
    left = list((Counter(rolls) - Counter(abilities.values())).elements())
    left.sort(key=lambda score: score != for_special)
    # Scores from the player's own dice leave none of these rolls over.
    return Scores(abilities, *_gear_scores(ndd, walk, left if len(left) == len(_GEAR_SCORES) else [], level))


def _placing(ndd: Ndd, rolls: Sequence[int], key_abilities: Sequence[str]) -> Question:
    return Question(
        ndd.say("ask_placing"),
        [
            Option(
                key, ndd.say(f"{key}_full"), ndd.say("key_ability") if key in key_abilities[:_MARKED] else ""
            )
            for key in ABILITIES
        ],
        type="scores",
        about=ndd.say("about_scores"),
        bounds=(1, ndd.rules.highest_score),
        rolls=tuple(rolls),
    )


def _gear_scores(ndd: Ndd, walk: Walk, left: list[int], level: int) -> tuple[int, int]:
    dice = ndd.house_rules.score_dice
    read = whole(dice.low, dice.high)

    def draw(draws: Draws) -> int:
        return left[-1] if left else roll(dice, draws).total

    def barred(score: int) -> Reason | None:
        return ndd.reason("not_rolled").about(str(score)) if left and score not in left else None

    def question() -> Question:
        options = [
            Option(
                str(score), ndd.say("gold_n", n=starting_gold(ndd, score, level)), _trade(ndd, score, left)
            )
            for score in sorted(set(left), reverse=True)
        ]
        return Question(ndd.say("ask_gear_score"), options, type="choice", about=ndd.say("about_gear_score"))

    walk.refresh(*_GEAR_SCORES, after=["scores"])
    gear = walk.answer("gear-score", read, draw, Ask(question, lambda: len(set(left)) < 2), barred)
    if gear in left:
        left.remove(gear)
    walk.refresh("special-score", after=["gear-score"])
    return gear, walk.answer("special-score", read, draw)


def _trade(ndd: Ndd, score: int, left: Sequence[int]) -> str:
    return ndd.say("gold_and_special", gold=score, special=sum(left) - score)


def _read(raw: object, highest: int) -> dict[str, int]:
    if isinstance(raw, dict):
        typed = mapping(raw, *ABILITIES)
    else:
        numbers = raw if isinstance(raw, list | tuple) else re.split(r"[,;\s]+", plain(raw, "six scores"))
        typed = dict(zip(ABILITIES, numbers, strict=True)) if len(numbers) == len(ABILITIES) else {}
    if len(typed) != len(ABILITIES):
        order = ",".join(ABILITIES).upper()
        raise InputError(f"Give six scores, for {order}, as in 15,10,9,13,14,8; not {shown(raw)}.")
    scores = {}
    for ability in ABILITIES:
        try:
            scores[str(ability)] = whole_number(typed[ability], 1, highest)
        except InputError as error:
            raise BadPartError(ability, f"{ability.upper()}: {error}") from None
    return scores
