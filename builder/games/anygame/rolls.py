"""The roll command."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from builder.base.errors import InputError
from builder.content.fields import plain
from builder.content.library import Library
from builder.dice.notation import Dice, parse
from builder.dice.odds import odds
from builder.dice.rolling import count_up, throw
from builder.engine.kinds import Kind
from builder.engine.parameters import COUNT, Parameter, argument
from builder.engine.reading import flag, several, whole
from builder.engine.results import Result
from builder.engine.walk import Walk


@dataclass(frozen=True)
class DiceRoll(Result):
    dice: str
    total: int
    faces: list[int]
    dropped: list[int]
    odds: Mapping[int, Fraction] | None

    @property
    def chart(self) -> list[tuple[int, float, float]]:
        """Each total, with its chance and the chance of at least that."""
        rows: list[tuple[int, float, float]] = []
        at_least = 0.0
        for total, share in reversed(dict(self.odds or {}).items()):
            at_least += float(share)
            # A sum of floats never quite reaches 1.
            rows.append((total, float(share), 1.0 if len(rows) + 1 == len(self.odds or {}) else at_least))
        return rows[::-1]

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if value is not None}


def build_roll(content: Library, walk: Walk) -> DiceRoll:
    dice = parse(walk.required("dice", lambda raw: str(_dice(raw)), "Give dice, such as 2d6."))
    exact = walk.given("odds", flag, False)
    roll = count_up(
        dice, walk.answer("faces", lambda raw: _faces(raw, dice), lambda draws: throw(dice, draws))
    )
    try:
        return DiceRoll(
            content.dice(dice),
            roll.total,
            list(roll.faces),
            list(roll.dropped),
            odds(dice) if exact else None,
        )
    except InputError as error:
        walk.stop("odds", str(error))


def _dice(raw: object) -> Dice:
    dice = parse(plain(raw, "dice"))
    if not dice.pools:
        raise InputError(f"{plain(raw)!r} has no dice in it. Write them as in 2d6 or 1t20+2.")
    return dice


def _faces(raw: object, dice: Dice) -> list[int]:
    possible = [pool.faces for pool in dice.pools for _ in range(pool.number)]
    faces = several(whole(1, max(die[-1] for die in possible)))(raw)
    if len(faces) != len(possible) or any(face not in die for face, die in zip(faces, possible, strict=True)):
        raise InputError(f"{dice} cannot show {faces}.")
    return faces


ROLL = Kind(
    build_roll,
    "Roll dice, or show their exact odds.",
    (
        replace(argument("dice", "Such as 2d6, 1t20+2, 4d6kh3, 2d20kl1, d66 or d%."), type="words"),
        COUNT,
        Parameter("odds", "flag", "Show the exact chance of every total."),
    ),
    ("1t20+2", "4d6kh3 --count 6", "2T8 --odds"),
    usual_format="text",
)
