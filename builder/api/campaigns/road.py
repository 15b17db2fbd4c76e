"""A campaign's journey, played from the players' own dice and recorded a day at a time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, cast

from builder.api.campaigns.campaign import Campaign, Done
from builder.api.campaigns.exploring import Explorer, explorer_of
from builder.api.campaigns.playing import Part, Playable, records_of, warn_of_twins
from builder.api.campaigns.progress import RECORD, OtherWay, Progress, Walked, read_progress, walked
from builder.api.generating import generate
from builder.api.runs import Run
from builder.api.warning import warnings_of
from builder.base.errors import InputError, Problem, raise_all
from builder.base.names import shown
from builder.campaign.days import SoFar, travel
from builder.campaign.draft import Draft
from builder.campaign.store import Store
from builder.content.library import Library
from builder.content.phrases import joined
from builder.engine.journeys.journey import Journey, Leg
from builder.engine.journeys.playing import found_on, mapping_xp, notable, sights_in, through
from builder.engine.journeys.route import Stretch
from builder.engine.models.world import World
from builder.engine.parameters import CAMPAIGN
from builder.engine.played import Footstep, Reward
from builder.engine.questions import Question, Shown
from builder.engine.reading import as_typed, whole
from builder.engine.request import Request
from builder.engine.savefile import Save


@dataclass(frozen=True)
class Underway:
    """`day` of the route's `days` are recorded, and `lost` more besides. They have earned the `reward`.

    `questions` are the dice to roll now, and none when the route is done. `run` can print the finished parts
    that are `shown`. `turn` is another after every change to the journey. Over a region, `hexes` are
    the start and each day's.
    """

    stretches: list[Stretch]
    days: int
    day: int
    lost: int
    questions: list[Question]
    shown: list[Shown]
    run: Run[object]
    may_lose_day: bool
    other_ways: list[OtherWay]
    reward: Reward
    turn: int
    hexes: Sequence[str] = ()

    @property
    def shown_by_day(self) -> list[list[Shown]]:
        """The planning comes first, by itself."""

        def day(part: Shown) -> int:
            return cast(tuple[Leg, object], part.result)[0].day if part.template == "leg" else 0

        return [list(parts) for _, parts in groupby(self.shown, day)]


class Provisions(NamedTuple):
    """Of those who would set out."""

    travellers: int
    rations: int


class Road:
    """It keeps nothing between calls. A change with a `turn` is refused if the journey has left that turn.

    The journey is walked before the file is locked, so that others who write to it need not wait.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._resources = campaign, campaign.file.resources

    def now(self) -> Underway | None:
        with self._campaign.file.reading() as (store, _):
            progress = read_progress(store)
        if progress is None:
            return None
        so_far = self._walked(progress)
        return Underway(
            progress.stretches,
            len(progress.mapping),
            progress.day,
            len(progress.lost),
            so_far.questions,
            so_far.shown_as_played(progress),
            so_far.run,
            so_far.costly(progress) is not None,
            so_far.other_ways(progress),
            so_far.reward(progress),
            progress.turn,
            progress.hexes,
        )

    def provisions(self) -> Provisions:
        states = (each.hero.state for each in self._campaign.standings())
        return Provisions(
            sum(each.travels for each in self._campaign.members()),
            sum(each.rations for each in states if each.status == "active"),
        )

    def set_out(self, route: str | None = None, *, seed: str | None = None, **over_the_map: object) -> Done:
        """With the active heroes and their hirelings as they stand.

        In the campaign's region, give `travel`'s options in place of a route, such as `to` and `explore`.
        """
        with self._campaign.file.reading() as (store, draft):
            _refuse_another(store, draft)
        options = {"route": route, **over_the_map, CAMPAIGN.name: self._campaign}
        run = generate(self._resources, Request(draft.state.situation.game, "travel", options), seed)
        # The dice's own journey shows that the route is sound, and has what no roll can change.
        [journey] = run.items_of(Journey)
        _, save = walked(run)
        progress = Progress(save.dumps(), journey.stretches, mapping_xp(journey), day=0, lost=[], paid={})
        if way := journey.way:
            progress = replace(progress, region=way.region.id, hexes=way.hexes)
        with self._campaign.file.writing() as (store, draft):
            _refuse_another(store, draft)
            days, world = draft.content.days(len(journey.ledger)), _world(draft)
            draft.tell("log_set_out", days=days, through=through(world, journey.stretches))
            if way:
                draft.tell(
                    "log_bound_for", start=way.region.known_as(way.start), goal=way.region.known_as(way.goal)
                )
            warn_of_twins(draft, _playable(run), store.has)
            return replace(self._stored(store, draft, "set-out", progress), warnings=warnings_of(run))

    def roll(self, dice: Mapping[str, object], turn: int | None = None, *, partly: bool = False) -> Done:
        """The dice by their questions' addresses. We roll those that are missing or empty.

        With `partly`, some dice are given now, and those that are missing are asked for again.
        """
        progress, before = self._at(turn, "road_dice_are_in")
        rolls, day = _rolls(before, dice, partly), progress.day + 1
        after, save = walked(before.run, rolls)
        text = save.dumps()
        with self._writing(progress, "road_dice_are_in") as (store, draft):
            title = draft.content.phrase("planning") if before.is_planning else _day_n(draft, day)
            draft.detail("log_dice", title=title, dice=joined(", ", (value for value, _ in rolls.values())))
            if after.has_ended(day):
                legs = [leg for leg in after.legs if leg.day == day]
                progress = replace(_pass_day(draft, progress, legs, title), day=day)
                explorer, step = explorer_of(store, draft, self._resources), legs[-1].step
                if explorer and explorer.region.id != progress.region:
                    explorer.leave(draft.state.situation.place)
                elif explorer and step and not explorer.enter(Footstep(step.hex.id, step.explores)):
                    # It may have been mapped since they set out.
                    progress.mapping[day - 1] = 0
            return self._stored(store, draft, "roll", replace(progress, save=text))

    def lose_day(self, turn: int | None = None) -> Done:
        """The players took the costly way, so the spare day passes."""
        progress, so_far = self._at(turn)
        if (leg := so_far.costly(progress)) is None:
            raise InputError(so_far.run.content.say("road_no_day_to_lose"))
        with self._writing(progress) as (store, draft):
            title = draft.content.phrase("log_lost_day", n=leg.day)
            progress = _pass_day(draft, progress, leg.spare_legs, title)
            if leg.lost_in and (explorer := self._explorer(store, draft, progress)):
                explorer.enter(Footstep(leg.lost_in.hex.id))
            lost = [*progress.lost, [leg.day, leg.number]]
            return self._stored(store, draft, "lose-day", replace(progress, lost=lost))

    def play_instead(self, key: str, turn: int | None = None) -> Done:
        """The players took one of the `other_ways`, so its scene counts in place of the rolled one."""
        progress, so_far = self._at(turn)
        if not (way := next((each for each in so_far.other_ways(progress) if each.key == key), None)):
            raise _stale(so_far.run.content, "road_has_changed")
        with self._writing(progress) as (store, draft):
            rolled, played = (
                draft.content.phrase("quoted", text=it.name) for it in (way.leg.scene, way.scene)
            )
            draft.tell("log_instead", rolled=rolled, played=played)
            draft.see(*sights_in([way.scene]))
            return self._stored(store, draft, "instead", replace(progress, instead=[*progress.instead, key]))

    def arrive(self, turn: int | None = None) -> Done:
        """Ends the journey, or breaks it off. The `reward` is what is there to be awarded."""
        progress, so_far = self._at(turn)
        kept = records_of(_playable(so_far.run.built())) if progress.day else {}
        with self._writing(progress) as (store, draft):
            _tell_of_the_end(draft, progress, so_far)
            if progress.day == len(progress.mapping) and (explorer := self._explorer(store, draft, progress)):
                # They may have gone astray on the last day.
                explorer.enter(Footstep(progress.hexes[-1]))
            draft.records |= kept
            return replace(self._stored(store, draft, "arrive", None), reward=so_far.reward(progress))

    def _explorer(self, store: Store, draft: Draft, progress: Progress) -> Explorer | None:
        """If the journey is over the campaign's region."""
        explorer = explorer_of(store, draft, self._resources) if progress.region else None
        return explorer if explorer and explorer.region.id == progress.region else None

    def _walked(self, progress: Progress) -> Walked:
        save = Save.loads(progress.save, str(self._campaign.path))
        return walked(Run(save, self._resources.for_saves(save)))[0]

    def _at(self, turn: int | None, stale: str = "road_has_changed") -> tuple[Progress, Walked]:
        with self._campaign.file.reading() as (store, draft):
            progress = read_progress(store)
        if progress is None:
            raise InputError(draft.content.say("road_none"))
        # A form sends it as text.
        if turn is not None and str(turn) != str(progress.turn):
            raise _stale(draft.content, stale)
        return progress, self._walked(progress)

    @contextmanager
    def _writing(self, progress: Progress, stale: str = "road_has_changed") -> Iterator[tuple[Store, Draft]]:
        """Another may have been quicker, while the journey was being walked."""
        with self._campaign.file.writing() as (store, draft):
            if read_progress(store) != progress:
                raise _stale(draft.content, stale)
            yield store, draft

    def _stored(self, store: Store, draft: Draft, action: str, progress: Progress | None) -> Done:
        turn = store.version() + 1
        draft.records[RECORD] = replace(progress, turn=turn).dumps() if progress else None
        return self._campaign.file.stored(store, draft, action)


def _refuse_another(store: Store, draft: Draft) -> None:
    if store.has(RECORD):
        raise InputError(draft.content.say("road_under_way"))


def _stale(content: Library, label: str) -> InputError:
    return InputError(Problem(content.say(label), address="turn"))


def read_die(content: Library, question: Question, raw: object) -> int | None:
    """None if it is left to us."""
    typed, (low, high) = "" if raw is None else as_typed(str(raw)).strip(), question.bounds or (0, 0)
    try:
        return whole(low, high)(typed) if typed else None
    except InputError:
        reason = content.say("type_a_number", low=low, high=high, typed=shown(typed))
        raise InputError(Problem(reason, address=question.address)) from None


def _rolls(so_far: Walked, dice: Mapping[str, object], partly: bool) -> dict[str, tuple[object, bool]]:
    """Each die, and whether we rolled it."""
    content = so_far.run.content
    if not so_far.questions:
        raise InputError(content.say("road_no_more_dice"))
    rolls: dict[str, tuple[object, bool]] = {}
    problems = [Problem(content.say("road_not_this_die"), address=it) for it in dice if it not in so_far.ours]
    for question in so_far.questions:
        if (address := question.address) in dice or not (partly and dice):
            try:
                die = read_die(content, question, dice.get(address))
                rolls[address] = (so_far.ours[address], True) if die is None else (die, False)
            except InputError as error:
                problems += error.problems
    raise_all(problems)
    return rolls


def _pass_day(draft: Draft, progress: Progress, legs: Sequence[Leg], title: str) -> Progress:
    world, scenes, stretch = _world(draft), [leg.scene for leg in legs], legs[-1].stretch
    where = through(world, [stretch])
    if names := notable(world, scenes):
        draft.tell("log_road_day", title=title, through=where, scenes=names)
    else:
        draft.detail("log_quiet_day", title=title, through=where)
    draft.see(*sights_in(scenes))
    draft.situate(place=world.landscapes[stretch.landscape].name)
    so_far = travel(draft, [found_on(legs)], SoFar(progress.day + len(progress.lost), progress.paid))
    return replace(progress, paid=so_far.paid)


def _tell_of_the_end(draft: Draft, progress: Progress, so_far: Walked) -> None:
    if not progress.day:
        draft.tell("log_called_off")
        return
    draft.tell(
        "log_broken_off" if progress.day < len(progress.mapping) else "log_arrived",
        days=draft.content.days(progress.day + len(progress.lost)),
        through=through(_world(draft), (leg.stretch for leg in so_far.legs if leg.day <= progress.day)),
    )


def _day_n(draft: Draft, day: int) -> str:
    """In the log, a bare "Day 2" is the campaign's."""
    return draft.content.phrase("log_day_of_journey", n=day)


def _playable(run: Run[object]) -> Playable:
    return Playable(run, [Part(run, 1)], [])


def _world(draft: Draft) -> World:
    return cast(World, draft.content)
