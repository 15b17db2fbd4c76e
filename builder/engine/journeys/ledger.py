"""Rations and experience, day by day."""

from collections.abc import Iterable
from dataclasses import dataclass

from builder.engine.results import Result


@dataclass(frozen=True)
class LedgerLine(Result):
    """`left` is after the day's meals, and `short` is how many rations were lacking."""

    day: int
    found: int
    eaten: int
    left: int
    short: int
    xp: int


def keep_ledger(rations: int, daily_need: int, days: Iterable[tuple[int, int]]) -> list[LedgerLine]:
    """`days` gives each day's rations found and XP earned."""
    lines = []
    for day, (found, xp) in enumerate(days, 1):
        eaten = min(daily_need, rations + found)
        rations += found - eaten
        lines.append(LedgerLine(day, found, eaten, rations, daily_need - eaten, xp))
    return lines
