"""A journey under way: its record in the campaign's file, and its save walked as far as the dice are in."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import takewhile
from typing import NamedTuple, cast

from builder.api.runs import Run
from builder.campaign.database import DamagedError
from builder.campaign.store import Store
from builder.engine.answers import is_under
from builder.engine.interview import Interview, PausedError
from builder.engine.journeys.journey import Leg
from builder.engine.journeys.playing import days_walked, reward_for
from builder.engine.journeys.procedure import INCIDENT
from builder.engine.journeys.route import Stretch
from builder.engine.journeys.scenes import Scene
from builder.engine.logbook import Logbook
from builder.engine.played import Reward
from builder.engine.questions import Question, Shown
from builder.engine.savefile import Save

RECORD = "road"

_PLANNING = "planning"
# What these dice mean depends on those before them.
_WAITING = ("table", INCIDENT)


@dataclass(frozen=True)
class Progress:
    """The fields' names are the file's format.

    `mapping` has the XP that each day of the route gives by itself, and `day` of them are recorded. `lost`
    has the day and number of each leg that cost a day, and `paid` each hero's part of the wages so far.
    `instead` has the keys of the other ways that were taken. Over the `region` with that id, `hexes` are
    the start and each day's.
    `turn` is the number of the log's entry that made it so, and so never stands for two states.
    """

    save: str
    stretches: list[Stretch]
    mapping: list[int]
    day: int
    lost: list[list[int]]
    paid: Mapping[str, int]
    turn: int = 0
    instead: Sequence[str] = ()
    region: str = ""
    hexes: Sequence[str] = ()

    def dumps(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)


def read_progress(store: Store) -> Progress | None:
    if (text := store.get(RECORD)) is None:
        return None
    try:
        progress = Progress(**json.loads(text))
        return replace(progress, stretches=[Stretch(*each) for each in progress.stretches])
    except (TypeError, ValueError):
        raise DamagedError from None


class OtherWay(NamedTuple):
    """A scene that the players may choose in place of a leg's. Good planning gives one that `is_ignoring`."""

    leg: Leg
    scene: Scene
    is_ignoring: bool

    @property
    def key(self) -> str:
        return f"{self.leg.day}/{self.leg.number}/{'ignored' if self.is_ignoring else 'alternative'}"


class Walked(NamedTuple):
    """`questions` are the dice that can be rolled together now, and `ours` what we would roll for them."""

    run: Run[object]
    shown: list[Shown]
    questions: list[Question]
    ours: Mapping[str, object]

    @property
    def legs(self) -> list[Leg]:
        return [cast(tuple[Leg, object], each.result)[0] for each in self.shown if each.template == "leg"]

    @property
    def is_planning(self) -> bool:
        return not self.shown

    def has_ended(self, day: int) -> bool:
        is_open = any(is_under(each.address, f"day-{day}") for each in self.questions)
        return not is_open and any(leg.day == day for leg in self.legs)

    def costly(self, progress: Progress) -> Leg | None:
        """A leg of the last recorded day that can still cost a day."""
        legs = (leg for leg in self._as_played(progress) if leg.day == progress.day and leg.spare_legs)
        return next((leg for leg in legs if [leg.day, leg.number] not in progress.lost), None)

    def other_ways(self, progress: Progress) -> list[OtherWay]:
        """Those that are still open on the last recorded day. One incident can be ignored on a journey."""
        taken = [each for each in self._other_ways() if each.key in progress.instead]
        return [
            each
            for each in self._other_ways()
            if each.leg.day == progress.day
            and [each.leg.day, each.leg.number] not in progress.lost
            and not any(it.leg is each.leg or (it.is_ignoring and each.is_ignoring) for it in taken)
        ]

    def reward(self, progress: Progress) -> Reward:
        legs = [leg for leg in self._as_played(progress) if leg.day <= progress.day]
        days = days_walked(legs, (leg for leg in legs if [leg.day, leg.number] in progress.lost))
        return reward_for([leg.scene for day in days for leg in day], sum(progress.mapping[: progress.day]))

    def shown_as_played(self, progress: Progress) -> list[Shown]:
        """With the scenes that the players chose, and without the offers and spare days that have lapsed."""
        legs = self._as_played(progress)
        may_ignore = not any(each.is_ignoring for each in self._other_ways() if each.key in progress.instead)

        def played(part: Shown) -> Shown:
            leg, (_, quiet) = next(legs), cast(tuple[Leg, Scene], part.result)
            is_open = leg.day >= progress.day
            spare = leg.spare_legs * (is_open or [leg.day, leg.number] in progress.lost)
            leg = replace(leg, may_be_ignored=leg.may_be_ignored and may_ignore and is_open, spare_legs=spare)
            return part._replace(result=(leg, quiet))

        return [played(each) if each.template == "leg" else each for each in self.shown]

    def _other_ways(self) -> Iterator[OtherWay]:
        for leg, quiet in (cast(tuple[Leg, Scene], it.result) for it in self.shown if it.template == "leg"):
            yield from [OtherWay(leg, quiet, is_ignoring=True)] if leg.may_be_ignored else ()
            yield from [OtherWay(leg, leg.alternative, is_ignoring=False)] if leg.alternative else ()

    def _as_played(self, progress: Progress) -> Iterator[Leg]:
        taken = {id(each.leg): each.scene for each in self._other_ways() if each.key in progress.instead}
        for leg in self.legs:
            scene = taken.get(id(leg))
            if scene:
                spare = leg.spare_legs * scene.may_cost_days
                leg = replace(leg, scene=scene, spare_legs=spare, alternative=None, may_be_ignored=False)
            yield leg


def walked(run: Run[object], dice: Mapping[str, tuple[object, bool]] | None = None) -> tuple[Walked, Save]:
    """With more `dice`, each with whether we rolled it. The save holds nothing of the days to come."""
    answers, interview = run.save.items[0], _UntilItWaits(thorough=True)
    for address, (value, is_ours) in (dice or {}).items():
        answers = answers.with_value(address, value, rolled=is_ours)
    stepper = run.stepper("items", answers)
    log = Logbook(stepper.seed, stepper.answers, stepper.party, interview=interview, seen=stepper.seen)
    with suppress(PausedError):
        stepper.build(log)
    log.close()
    batch = interview.batch()
    ours = {each.address: log.settled[each.address] for each in batch}
    save = replace(run.saved(), items=(log.answers(interview.kept if batch else None),))
    return Walked(run, interview.shown, batch, ours), save


class _UntilItWaits(Interview):
    """Goes on past the first open question, but not into a scene that the players have yet to roll for."""

    def may_pause(self, read: Collection[str]) -> bool:
        return not self._goes_with_first(next(reversed(self.questions)))

    def batch(self) -> list[Question]:
        if self.first_open is None:
            return []
        first, *others = (each for each in self.questions.values() if not each.answered_by)
        rest = list(takewhile(lambda each: self._goes_with_first(each.address), others))
        # The planner rolls last, with what the assistants have added.
        return [first, *(rest[:-1] if is_under(first.address, _PLANNING) else rest)]

    def _goes_with_first(self, address: str) -> bool:
        first = self.first_open.address if self.first_open else address
        waits = any(each.rpartition("/")[2] in _WAITING for each in (first, address))
        return not waits and is_under(first, _PLANNING) == is_under(address, _PLANNING)
