"""Recording that a journey, a site or a booklet was played."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from builder.api.campaigns.exploring import Explorer
from builder.api.opening import is_campaign, number_picked, open_save, refuse_another_game, save_at
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import Cure, InputError, Problem
from builder.campaign.days import travel
from builder.campaign.draft import Draft
from builder.campaign.state import REGION, hashed_key
from builder.campaign.traces import trace_records
from builder.content.textfile import split_address
from builder.engine.adventures.adventure import Adventure
from builder.engine.answers import as_text
from builder.engine.journeys.at_table import TableJourney
from builder.engine.played import Played, Reward, Told
from builder.engine.savefile import Save
from builder.engine.seen import Seen

_AS_PRINTED = Told()


class Part(NamedTuple):
    """One result in a file, by its run and its place there."""

    run: Run[object]
    nth: int

    @property
    def result(self) -> object:
        return self.run.items[self.nth - 1]

    @property
    def family(self) -> str:
        """The same after a reroll, but also for another that was made with the same seed."""
        return hashed_key("seed", f"{self.run.template}/{self.run.save.seed}/{self.run.number}/{self.nth}")

    @property
    def begun(self) -> str:
        """Marks one that was left unfinished, though it be rerolled in part or built for others since."""
        return hashed_key("begun", f"{self.run.template}/{self.run.save.seed}/{self.nth}")

    @property
    def subject(self) -> str:
        return self.run.kind.subject(self.result)

    @property
    def key(self) -> str:
        """The same in any format, language or booklet."""
        settled = as_text(self.run.logs["items", self.nth].settled)
        return hashed_key("played", f"{self.run.template}/{self.run.save.seed}/{settled}")

    def played(self, told: Told = _AS_PRINTED) -> Played:
        if self.run.kind.played is None:
            raise TypeError(f"A {self.run.template} cannot be played.")
        played = self.run.kind.played(self.run.content, self.result, told)
        shown = (each for each in self.run.logs["items", self.nth].sights if each not in played.unmet)
        return played if played.sights is not None else replace(played, sights=list(shown))


class Playable(NamedTuple):
    """The `parts` of a file that are still to be played, and the titles of those that are `done`."""

    whole: Run[object]
    parts: list[Part]
    done: list[str]

    @property
    def scenes(self) -> dict[int, str]:
        """The names of the scenes that may have come up, by number."""
        journeys = (each.result for each in self.parts if isinstance(each.result, TableJourney | Adventure))
        return {number: scene.name for each in journeys for number, scene in each.numbered.items()}

    @property
    def endings(self) -> dict[int, str]:
        """The names of the first adventure's endings, by number."""
        adventures = [each.result for each in self.parts if isinstance(each.result, Adventure)]
        return {each.number: each.name for adventure in adventures[:1] for each in adventure.endings}

    def known_ending(self, number: int | None) -> int | None:
        if number is not None and not self.endings:
            raise InputError(Problem("Only an adventure has endings.", cure=Cure("drop", ("ending",))))
        if number is not None and number not in self.endings:
            reason = f"There is no ending {number}. They run from 1 to {len(self.endings)}."
            raise InputError(Problem(reason, address="ending"))
        return number

    def known(self, numbers: Sequence[int] | None) -> list[int]:
        """The numbers, if they are those of its scenes. A journey cannot do without them."""
        scenes = self.scenes
        if numbers is None and any(isinstance(each.result, TableJourney) for each in self.parts):
            reason = "The players rolled this journey, so say which scenes came up, such as 1,4,9, or none."
            raise InputError(Problem(reason, address="scenes"))
        if numbers and not scenes:
            raise InputError(Problem("Nothing here has numbered scenes.", cure=Cure("drop", ("scenes",))))
        if strange := [each for each in numbers or () if each not in scenes]:
            reason = f"There is no scene {strange[0]}. They run from {min(scenes)} to {max(scenes)}."
            raise InputError(Problem(reason, address="scenes"))
        return list(dict.fromkeys(numbers or ()))


def playable(
    resources: Resources,
    game: str,
    source: Save | str | Path,
    is_played: Callable[[str], bool],
    sections: Collection[int] | None = None,
) -> Playable:
    """`FILE#2` is a booklet's second section, or the second of several. A region's places have names."""
    path, picked = (Path(), None) if isinstance(source, Save) else split_address(str(source))
    save = source if isinstance(source, Save) else open_save(path)
    if picked and not isinstance(source, Save) and (save.kind == REGION or is_campaign(path)):
        save, picked = save_at(resources, source), None
    refuse_another_game(save, game)
    whole: Run[object] = Run(save, resources.for_saves(save)).built()
    number = number_picked(save, picked, len(whole.items))
    parts = [it for it in _parts(whole, number) if not sections or it.run.number in sections]
    if not parts:
        what = f"Part {picked}" if picked else "This"
        raise InputError(
            save.problem(f"{what} holds nothing that can be played, such as a journey or a site.")
        )
    left = [each for each in parts if not is_played(each.key)]
    if not left:
        raise InputError(save.problem("This has been played already. Undo that first, or make a new one."))
    return Playable(whole, left, [each.run.title for each in parts if each not in left])


def _parts(whole: Run[object], picked: int | None) -> list[Part]:
    """Several journeys or sites from one command are there to choose from. In a booklet, the first counts."""
    parts = []
    for run in [each for each in whole.sections if picked in (None, each.number)] or [whole]:
        items = [Part(run, nth) for nth in range(1, len(run.items) + 1)] if run.kind.played else []
        if picked and run is whole:
            items = items[picked - 1 : picked]
        elif len(items) > 1 and items[0].played().days:
            if run is whole:
                reason = f"This holds {len(items)} to choose from. Say which was played, as in FILE#2."
                raise InputError(whole.save.problem(reason))
            items = items[:1]
        parts += items
    return parts


def warn_of_twins(draft: Draft, what: Playable, is_known: Callable[[str], bool]) -> None:
    for each in what.parts:
        if is_known(each.family):
            draft.detail("log_same_seed", title=each.run.title)
        if is_known(each.begun):
            draft.detail("log_been_before", title=each.subject)


def play(
    draft: Draft,
    what: Playable,
    days: int | None,
    scenes: Sequence[int] | None,
    found: int | None,
    ending: int | None,
    explorer: Explorer | None,
    unfinished: bool,
) -> tuple[Reward, int]:
    """`days` and `found` are for the whole. Gives what is there to be awarded, and each hero's EP."""
    scenes, ending = what.known(scenes), what.known_ending(ending)
    ended = next((each for each in what.parts if isinstance(each.result, Adventure)), None)
    told = _days_of_each(draft, [each.played().days for each in what.parts], days)
    played = [
        each.played(Told(its_own, scenes, ending if each is ended else None))
        for each, its_own in zip(what.parts, told, strict=True)
    ]
    left = _with_a_site(what.parts) if unfinished else []
    played = [_left_open(it) if part in left else it for part, it in zip(what.parts, played, strict=True)]
    for part in left:
        draft.detail("log_left_early", title=part.subject)
    for title in what.done:
        draft.detail("log_played_before", title=title)
    given = 0
    for part, each in zip(what.parts, played, strict=True):
        draft.story.append(each.story)
        draft.see(*each.sights or ())
        draft.records |= trace_records(each, draft.state.situation.day)
        if explorer:
            given += explorer.follow(each, part.run.save.seed)
        else:
            draft.situate(place=each.place or draft.state.situation.place)
    travel(draft, _found_by_day(played, days, found))
    draft.detail("log_seen", n=len({sight for each in played for sight in each.sights or ()}))
    draft.records |= {each.begun: each.key for each in left}
    if finished := [each for each in what.parts if each not in left]:
        draft.records |= records_of(what._replace(parts=finished))
    rewards = [each.reward for each in played]
    things = [thing for each in rewards for thing in each.things]
    besides = [line for each in rewards for line in each.besides]
    xp, gold = sum(each.xp for each in rewards), sum(each.gold for each in rewards)
    return Reward(xp - given, gold, things, besides), sum(each.ep for each in played)


def _with_a_site(parts: Sequence[Part]) -> list[Part]:
    if found := [each for each in parts if isinstance(each.result, Adventure) or each.played().clears]:
        return found
    reason = "Only a site or an adventure can be left unfinished."
    raise InputError(Problem(reason, cure=Cure("drop", ("unfinished",))))


def _left_open(played: Played) -> Played:
    """Only the table knows which rooms they got to, so what they mapped on the way is all the reward."""
    trail = played.trail and played.trail._replace(clears="")
    reward = Reward(sum(each.xp for each in trail.steps) if trail else 0)
    return replace(played, clears=False, trail=trail, reward=reward, ep=0, threads=())


def records_of(what: Playable) -> dict[str, str]:
    """The whole file is kept once, and each other part says where."""
    first, *others = (each.key for each in what.parts)
    pointers = dict.fromkeys([*others, *(each.family for each in what.parts)], first)
    return {first: replace(what.whole.saved(), seen=Seen()).dumps(), **pointers}


def _days_of_each(draft: Draft, printed: Sequence[int], days: int | None) -> list[int | None]:
    """Days that are lost or gained count for the first part that takes time, if it can bear them."""
    told: list[int | None] = [None] * len(printed)
    timed = [nth for nth, each in enumerate(printed) if each]
    if days is None or not timed:
        return told
    first = printed[timed[0]] + days - sum(printed)
    if first > 0 or len(timed) == 1:
        told[timed[0]] = first
    if days < sum(printed) and len(timed) > 1:
        draft.detail("log_fewer_days", printed=sum(printed), told=days)
    return told


def _found_by_day(played: Sequence[Played], days: int | None, found: int | None) -> list[int]:
    """What is told comes in one sum, so it is put on the first day: nobody goes hungry for its timing."""
    by_day = [rations for each in played for rations in [*each.found, *[0] * each.days][: each.days]]
    if days is not None:
        by_day = [*by_day, *[0] * days][:days]
    if found and not by_day:
        raise InputError(
            Problem("No day passes, so nothing is found. Set the rations instead.", address="found")
        )
    return by_day if found is None or not by_day else [found, *[0] * (len(by_day) - 1)]
