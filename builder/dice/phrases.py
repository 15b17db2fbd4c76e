"""What people type around their dice: `6x 4d6k3` and `1d4*10 gp`."""

import re
from difflib import get_close_matches

from builder.base.errors import InputError
from builder.dice.notation import Dice, parse

_REPEATED = re.compile(r"\s*(\d{1,9})(?:x| ?#)\s*(?=\S)", re.IGNORECASE | re.ASCII)
_UNIT = re.compile(r"(?>(?:[^\W\d_]{2,20}+\.? ?)+)")
# Taken for a unit, these would leave the roll other than it was meant.
_ABOUT_DICE = (
    *("advantage", "disadvantage", "fordel", "ulempe", "nackdel", "exploding", "explode", "eksploderende"),
    *("exploderande", "reroll", "omslag", "lowest", "highest", "laveste", "højeste", "lägsta", "högsta"),
    *("adv", "dis", "disadv"),
    *("keep", "drop", "best", "worst", "twice", "double", "half", "times", "gange", "gånger"),
    *("öppet", "öppen", "öppna", "obegränsad", "åben", "åbent", "eksploderer", "exploderar", "fördel"),
    *("bedste", "bästa", "sämsta", "dårligste", "dobbelt", "dubbelt", "halv", "halveret", "halverat"),
)


def split_repeats(typed: str) -> tuple[int | None, str]:
    found = _REPEATED.match(typed)
    return (int(found[1]), typed[found.end() :]) if found else (None, typed)


def parse_with_unit(typed: str) -> tuple[Dice, str]:
    """The longest start that is dice, and up to three words after it."""
    try:
        return parse(typed), ""
    except InputError as error:
        words = typed[:200].split()
        for cut in range(len(words) - 1, max(len(words) - 4, 0), -1):
            unit = " ".join(words[cut:])
            if not _UNIT.fullmatch(unit) or get_close_matches(words[cut].lower(), _ABOUT_DICE, cutoff=0.9):
                break
            try:
                return parse(" ".join(words[:cut])), unit
            except InputError:
                continue
        raise error from None
