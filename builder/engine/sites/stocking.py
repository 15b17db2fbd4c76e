"""What is in each room."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, get_args

from builder.base.errors import InputError
from builder.content.model import E, Entry
from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Bestiary, Group
from builder.engine.encounters.encounter import read_lineup
from builder.engine.filling import Filler, filled
from builder.engine.members import Foe, Opponent
from builder.engine.models.sites import Hazard, Holds, Mystery, Room, Wonder
from builder.engine.questions import Option
from builder.engine.reading import several, word
from builder.engine.results import Result
from builder.engine.sites.garrison import Garrison
from builder.engine.sites.hoards import Hoard, Riches
from builder.engine.sites.story import HELD_BY, Story
from builder.engine.walk import Walk

_SIGHTS = ("place", "trap", "mystery", "wonder")
_REMEMBERED = (*_SIGHTS, "doing", "sign")
_GUARDED = ("opponents", "heart")
_WITH_SIGNS = ("quiet", "treasure", "trap")
# What was written for this kind of site is likelier than what fits any.
_OWN_SITE_WEIGHT = 3


class Supplies(NamedTuple):
    """What a game stocks its sites with. `worth` is the treasure in so many rooms."""

    riches: Riches
    worth: Callable[[int], float]
    traps: Mapping[str, Hazard]
    mysteries: Mapping[str, Mystery]
    wonders: Mapping[str, Wonder]
    secret_doors: Mapping[str, Entry]


@dataclass(frozen=True)
class Stock(Result):
    place: Room
    holds: str
    clue: str
    sign: str
    doing: str
    opponents: Sequence[Group[Opponent]]
    trap: Hazard | None
    mystery: Mystery | None
    wonder: Wonder | None
    treasure: Hoard | None


class Stocker(Generic[Foe]):
    """Nothing is used twice while something unused fits, in later rooms either.

    `lineups` has the keys and numbers of each guarded room's opponents.
    """

    def __init__(
        self, bestiary: Bestiary[Foe], walk: Walk, supplies: Supplies, story: Story, rooms: int
    ) -> None:
        self._bestiary, self._world, self._top = bestiary, bestiary.world, walk
        self._supplies, self._rules = supplies, supplies.riches.rules
        self._story, self._occupants, self._rooms = story, story.occupants, rooms
        self._garrison = Garrison(bestiary, story.occupants, story.leader)
        self._fitting = _fitting(supplies, story, bestiary.level)
        self._plan = _plan(self._rules.mix, rooms, walk)
        if story.suits:
            self._thin_the_plan()
        # What a penniless band lacks lies where they have not looked, so the party keeps its pace.
        bare = _GUARDED if self._occupants.penniless else ()
        shares = sum(self._rules.gold_shares.get(holds, 0) for holds in self._plan if holds not in bare)
        self._gold_per_share = supplies.worth(rooms) / (shares or 1)
        self._used: Counter[tuple[str, str]] = Counter()
        self._found: set[str] = set()
        self.lineups: dict[int, dict[str, int]] = {}
        self._follow_the_story()
        self._note_recorded_answers()

    def stock(self, number: int) -> Stock:
        """Save files list the answers in the order in which they are asked for here."""
        supplies, walk = self._supplies, self._walk(number)
        lair = self._story.lair if number == self._rooms else None
        place = lair or self._place(walk, number)
        holds = self._holds(walk, number)
        trap = self._feature(walk, "trap", supplies.traps) if holds == "trap" else None
        mystery = self._feature(walk, "mystery", supplies.mysteries) if holds == "mystery" else None
        wonder = self._feature(walk, "wonder", supplies.wonders) if holds == "wonder" else None
        # A plot's texts have the user's names in them, which are never rolled on.
        fill = Filler(self._world.tables, walk.at("rolls"))
        tell = str if self._story.lair else fill
        return Stock(
            place=lair or filled(place, fill),
            holds=holds,
            clue=tell(self._clue(walk, number, holds)),
            sign=tell(self._sign(walk, holds)),
            doing="" if lair else tell(self._doing(walk, holds)),
            opponents=self._opponents(walk, number, holds),
            trap=trap and filled(trap, fill),
            mystery=mystery and filled(mystery, fill),
            wonder=wonder and filled(wonder, fill),
            treasure=self._treasure(walk, holds),
        )

    def _follow_the_story(self) -> None:
        """Rooms that were stocked for another kind of site, or for other occupants, are stocked again."""
        rooms = [f"room-{number}" for number in range(1, self._rooms + 1)]
        theirs = ("opponents", "treasure")
        self._top.follow(*(f"{room}/place" for room in rooms), after=["site"])
        self._top.follow(
            *(f"{room}/{part}" for room in rooms for part in theirs), after=["occupants", HELD_BY]
        )

    def _thin_the_plan(self) -> None:
        """A room is quiet when the story has nothing more that suits it."""
        left = Counter({name: len(keys) for name, keys in self._fitting.items()})
        for nth, holds in enumerate(self._plan):
            if holds in self._fitting:
                left[holds] -= 1
                self._plan[nth] = holds if left[holds] >= 0 else "quiet"

    def _note_recorded_answers(self) -> None:
        """So that a rerolled room does not take what a later room already has."""
        for walk in map(self._walk, range(1, self._rooms + 1)):
            self._used.update((name, str(walk.recall(name))) for name in _REMEMBERED)
            self._found.update(several(str)(walk.recall("treasure/things")))

    def _walk(self, number: int) -> Walk:
        return self._top.at(f"room-{number}")

    def _place(self, walk: Walk, number: int) -> Room:
        role = "entrance" if number == 1 else "heart" if number == self._rooms else "room"
        site, suits = self._story.site.id, self._story.suits
        return self._least_used(
            walk,
            "place",
            self._world.rooms,
            lambda each: each.role == role and each.fits(site),
            suits.rooms if suits else (),
        )

    def _holds(self, walk: Walk, number: int) -> str:
        planned = self._plan[number - 1]
        if number in (1, self._rooms):
            return planned

        def draw(draws: Draws) -> str:
            return draws.pick(self._rules.mix) if walk.to_avoid("holds") else planned

        walk.offer(
            "holds", lambda: (Option(each, self._world.say(f"holds_{each}")) for each in get_args(Holds))
        )
        return walk.answer("holds", word("kind of room", *get_args(Holds)), draw)

    def _feature(self, walk: Walk, name: str, entries: Mapping[str, E]) -> E:
        return self._least_used(walk, name, entries, lambda each: each.id in self._fitting[name])

    def _least_used(
        self,
        walk: Walk,
        name: str,
        entries: Mapping[str, E],
        fits: Callable[[E], bool] = lambda _: True,
        first: Collection[str] = (),
    ) -> E:
        def wear(entry: E) -> tuple[int, bool]:
            return self._used[name, entry.id], entry.id not in first

        recorded = walk.recall(name)
        fitting = [each for each in entries.values() if fits(each)]
        uses = sorted(set(map(wear, fitting)))
        groups = (
            [
                each
                for each in fitting
                if wear(each) == least
                for _ in range(_OWN_SITE_WEIGHT if getattr(each, "sites", ()) else 1)
            ]
            for least in uses
        )
        chosen = walk.choose(
            name, name, entries, prefer=groups, fresh=True, deck=name if name in _SIGHTS else ""
        )
        self._used[name, chosen.id] += chosen.id != recorded
        return chosen

    def _sign(self, walk: Walk, holds: str) -> str:
        return self._line(walk, "sign", self._occupants.signs) if holds in _WITH_SIGNS else ""

    def _doing(self, walk: Walk, holds: str) -> str:
        return self._line(walk, "doing", self._occupants.doings) if holds in _GUARDED else ""

    def _line(self, walk: Walk, name: str, lines: Mapping[str, str]) -> str:
        return self._least_used(walk, name, _as_entries(lines)).name

    def _clue(self, walk: Walk, number: int, holds: str) -> str:
        """The clues are spread in their order over the rooms before the heart."""
        history = self._story.history
        if holds == "heart":
            return history.heart
        clues, before = list(history.clues), self._rooms - 1
        index = (number - 1) * len(clues) // before
        if number > 1 and index == (number - 2) * len(clues) // before and walk.recall("clue") is None:
            return ""
        entries = _as_entries(history.clues)
        return walk.choose("clue", "clue", entries, prefer=[[entries[clues[index]]]]).name

    def _opponents(self, walk: Walk, number: int, holds: str) -> Sequence[Group[Opponent]]:
        if holds not in _GUARDED:
            return []
        bestiary, leader = self._bestiary, self._story.leader if holds == "heart" else ""

        def read(raw: object) -> dict[str, int]:
            lineup = read_lineup(bestiary, raw)
            if leader and walk.is_rolled("opponents") and next(iter(lineup), "") != leader:
                raise InputError("These were rolled for another leader.")
            return {leader: 1, **lineup} if leader else lineup

        draw = self._garrison.leaders if holds == "heart" else self._garrison.guards
        lineup = self.lineups[number] = walk.answer("opponents", read, draw)
        self._garrison.posted.update(lineup.keys())
        return [bestiary.group(count, self._story.member(bestiary, key)) for key, count in lineup.items()]

    def _treasure(self, walk: Walk, holds: str) -> Hoard | None:
        rules, share = self._rules, self._rules.gold_shares.get(holds)
        is_bare = self._occupants.penniless and holds in _GUARDED and walk.recall("treasure/coins") is None
        if is_bare or not share:
            return None
        worth, magic = self._gold_per_share * share, rules.magic_percent.get(holds, 0)
        treasure = self._supplies.riches.roll(walk.at("treasure"), worth, magic, self._found)
        self._found.update(thing.id for thing in treasure.things)
        return treasure


def _fitting(supplies: Supplies, story: Story, level: int) -> dict[str, set[str]]:
    """The ids that the dice choose among, for each kind of room that holds one."""
    span, suits = supplies.riches.rules.trap_levels, story.suits
    traps = {key for key, each in supplies.traps.items() if 0 <= level - each.level < span}
    ids = {"trap": traps, "mystery": set(supplies.mysteries), "wonder": set(supplies.wonders)}
    if suits is None:
        return ids
    own = {"trap": suits.traps, "mystery": suits.mysteries, "wonder": suits.wonders}
    return {name: keys.intersection(own[name]) for name, keys in ids.items()}


def _plan(mix: Sequence[str], rooms: int, walk: Walk) -> list[str]:
    """What each room holds. The mix is cut before it is shuffled, so its first kinds are never left out."""
    between: list[str] = []
    for shuffle, start in enumerate(range(0, rooms - 2, len(mix))):
        between += walk.draws(f"mix-{shuffle}").shuffled(mix[: rooms - 2 - start])
    return ["quiet", *between, "heart"][-rooms:]


def _as_entries(lines: Mapping[str, str]) -> dict[str, Entry]:
    return {key: Entry(id=key, name=text) for key, text in lines.items()}
