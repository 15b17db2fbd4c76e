"""Omen's reference, with the tables that follow from the rules, and its lists."""

from builder.engine.listing import list_kind
from builder.engine.reference import reference_kind
from builder.engine.rows import spans
from builder.games.omen.characters.ladder import cap_at, describe_grant, grant_at, tier_name
from builder.games.omen.models.content import Omen


def figures(omen: Omen) -> dict[str, object]:
    table, travel, dice = omen.rules.experience, omen.house_rules.travel, omen.rules.dice
    length = len(table.tier)
    tiers = [range(first, first + length) for first in range(1, length * len(table.tier_names), length)]
    return {
        "tiers": [
            {
                "name": tier_name(table, points[0]),
                "ep": f"{points[0]}–{points[-1]}",
                "cap": cap_at(table, points[0]),
                "grants": [describe_grant(omen, grant_at(table, point)) for point in points],
            }
            for points in tiers
        ],
        "outcomes": spans(travel.outcomes),
        "incidents": spans(travel.incidents, dice.low, dice.high),
        "wear": spans(
            {wear: lowest for lowest, wear in omen.repairing.wear_roll.results.items()},
            omen.repairing.wear_roll.die.low,
            omen.repairing.wear_roll.die.high,
        ),
    }


REFERENCE = reference_kind(figures)
LIST = list_kind(
    "topics archetypes backgrounds skills talents spells checks actions weapons armour gear creatures "
    "npcs events sites histories occupants rooms traps mysteries wonders valuables magic-items trades plots "
    "landmarks feuds craftables materials extracts extra-effects",
    "Such as skills, checks or npcs.",
    "talents",
    "creatures --format json",
)
