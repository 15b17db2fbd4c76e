"""What `campaign played` asks the game master, and the command that it suggests afterwards."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from builder.api import Campaign, InputError, Problem
from builder.base import limits
from builder.base.names import shown
from builder.cli.terminal import as_command, tell
from builder.engine.heroes import MOST_RATIONS
from builder.engine.played import Reward
from builder.engine.reading import whole

T = TypeVar("T")

_NONE = ("none", "ingen", "inga", "0", "-")


def told(
    campaign: Campaign, source: Path, scenes: str | None, found: int | None, days: int | None
) -> tuple[list[int] | None, int | None, int | None]:
    """The scenes, the rations found and the days. A script that gives the scenes is asked nothing."""
    if scenes is not None and (found is not None or not sys.stdin.isatty()):
        return _numbers(scenes), found, days
    what = campaign.playable(source)
    numbers, say = None if scenes is None else _numbers(scenes), what.whole.content.say
    if not what.scenes:
        return numbers, found, days
    if numbers is None:
        tell("\n".join(f"{number:>3}. {name}" for number, name in what.scenes.items()))
        numbers = asked(say("ask_scenes"), lambda typed: what.known(_numbers(typed)) if typed else None)
    if found is None and numbers is not None:
        found = asked(say("ask_found"), lambda typed: whole(-MOST_RATIONS, MOST_RATIONS)(typed or 0))
    if days is None and numbers and scenes is None:
        printed = sum(each.played().days for each in what.parts)
        days = asked(say("ask_days", n=printed), lambda typed: whole(0, limits.ROUTE_DAYS)(typed or printed))
    return numbers, found, days


def ending_of(campaign: Campaign, source: Path, ending: int | None) -> int | None:
    """Only a person is asked."""
    if ending is not None or not sys.stdin.isatty() or not (what := campaign.playable(source)).endings:
        return ending
    tell("\n".join(f"{number:>3}. {name}" for number, name in what.endings.items()))
    return (
        asked(what.whole.content.say("ask_ending"), lambda typed: whole(0, len(what.endings))(typed or 0))
        or None
    )


def asked(question: str, read: Callable[[str], T | None]) -> T | None:
    """None at the end of the input."""
    while True:
        print(f"{question} ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            tell("")
            return None
        try:
            if (answer := read(line.strip())) is not None:
                return answer
        except InputError as error:
            tell(" ".join(each.reason for each in error.problems))


def _numbers(typed: str) -> list[int]:
    """Such as `1,4,9`, `1 4 9` or `1-3, 9`."""
    numbers: list[int] = []
    tidy = re.sub(r"\s*[-–]\s*(?=\d)", "-", typed)
    for part in [] if typed.strip().lower() in _NONE else re.findall(r"[^\s,;]+", tidy):
        span = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
        if not span or int(span[2] or span[1]) < int(span[1]):
            reason = f"{shown(part)} is no scene's number. Write them as 1,4,9, or write none."
            raise InputError(Problem(reason, address="scenes"))
        numbers += range(int(span[1]), int(span[2] or span[1]) + 1)
    return list(dict.fromkeys(numbers))


def tell_reward(file: Path, reward: Reward, ep: int = 0) -> None:
    if line := _award_command(file, reward, ep):
        tell(f"Nothing is awarded yet. If they won it all:\n  {line}")
    if reward.besides:
        lead = "Adventures on the road are yours to add, with the XP on their pages:"
        tell("\n  ".join([lead, *reward.besides]))


def _award_command(file: Path, reward: Reward, ep: int) -> str:
    options = [
        ("--xp", reward.xp),
        ("--ep", ep),
        ("--gold", reward.gold),
        *(("--item", each) for each in reward.things),
    ]
    words = [word for name, value in options if value for word in (name, str(value))]
    return as_command(["campaign", "award", str(file), *words]) if words else ""
