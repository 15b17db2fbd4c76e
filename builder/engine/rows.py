"""The rules' tables that give each row's lowest result."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from builder.base.errors import InputError
from builder.dice.notation import Dice
from builder.dice.odds import odds

K = TypeVar("K")


def row_for(lowest: Mapping[K, int], result: int) -> K:
    """The first row also takes all below it."""
    if not lowest:
        raise InputError("A pack has left one of the rules' tables empty.")
    rows = sorted(lowest, key=lowest.__getitem__)
    return next((row for row in reversed(rows) if result >= lowest[row]), rows[0])


def spans(lowest: Mapping[K, int], first: int | None = None, last: int | None = None) -> dict[K, str]:
    """Each row's results as they are printed: ≤ 6, 7–14, 19+."""
    rows = sorted(lowest, key=lowest.__getitem__)
    lows = [first, *(lowest[row] for row in rows[1:])]
    highs = [*(lowest[row] - 1 for row in rows[1:]), last]
    return {row: _span(low, high) for row, low, high in zip(rows, lows, highs, strict=True)}


def _span(low: int | None, high: int | None) -> str:
    if low is None:
        return f"≤ {high}"
    if high is None:
        return f"{low}+"
    return f"{low}–{high}" if low < high else str(low)


def reached(rows: Mapping[int, K], number: int) -> K:
    """The highest row that a number reaches, where the keys are each row's least number."""
    return rows[row_for({least: least for least in rows}, number)]


def row_odds(lowest: Mapping[K, int], dice: Dice) -> dict[K, Fraction]:
    shares = dict.fromkeys(lowest, Fraction())
    for total, share in odds(dice).items():
        shares[row_for(lowest, total)] += share
    return shares
