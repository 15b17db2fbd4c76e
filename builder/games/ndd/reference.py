"""nd&d's reference, with the tables that follow from the rules, and its lists."""

from itertools import groupby

from builder.engine.listing import list_kind
from builder.engine.reference import reference_kind
from builder.engine.rows import spans
from builder.games.ndd.models.content import Ndd


def figures(ndd: Ndd) -> dict[str, object]:
    rules = ndd.rules
    scores = groupby(range(1, rules.highest_score + 1), lambda score: rules.score_bonus({"score": score}))
    return {
        "bonuses": spans({bonus: next(run) for bonus, run in scores}, 1, rules.highest_score),
        "outcomes": spans(rules.travel.outcomes),
        "incidents": spans(rules.travel.incidents, rules.die.low, rules.die.high),
    }


REFERENCE = reference_kind(figures)
LIST = list_kind(
    "topics classes paths features spells cults traditions actions weapons armour gear monsters hirelings "
    "events sites histories occupants rooms traps mysteries wonders valuables magic-items trades plots "
    "landmarks feuds",
    "Such as classes, spells or monsters.",
    "monsters",
    "topics --search morale",
    "spells --format json",
)
