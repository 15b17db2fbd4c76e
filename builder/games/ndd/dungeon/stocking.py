"""What is in each room."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from builder.content.model import E, Entry
from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Group
from builder.engine.encounters.encounter import groups_of, read_lineup
from builder.engine.filling import Filler
from builder.engine.members import Opponent
from builder.engine.models.sites import History, Occupants, Room
from builder.engine.questions import Option
from builder.engine.reading import several, word
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.ndd.dungeon.garrison import Garrison
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.dungeons import Mystery, Trap, Wonder
from builder.games.ndd.models.rules import Holds
from builder.games.ndd.opponents.bestiary import NddBestiary
from builder.games.ndd.treasure import Treasure, dungeon_gold, roll_treasure

_SIGHTS = ("place", "trap", "mystery", "wonder")
_REMEMBERED = (*_SIGHTS, "doing", "sign")
_GUARDED = ("opponents", "heart")
_WITH_SIGNS = ("quiet", "treasure", "trap")
# What was written for this kind of site is likelier than what fits any.
_OWN_SITE_WEIGHT = 3


@dataclass(frozen=True)
class Stock(Result):
    """`awards` is the XP for each deed here, by the label that names it."""

    place: Room
    holds: str
    clue: str
    sign: str
    doing: str
    opponents: Sequence[Group[Opponent]]
    trap: Trap | None
    mystery: Mystery | None
    wonder: Wonder | None
    treasure: Treasure | None
    awards: dict[str, int]


class Stocker:
    """Nothing is used twice while something unused fits, in later rooms either."""

    def __init__(
        self,
        ndd: Ndd,
        bestiary: NddBestiary,
        history: History,
        occupants: Occupants,
        rooms: int,
        party_size: int,
    ) -> None:
        self._ndd, self._rules = ndd, ndd.house_rules.dungeons
        self._bestiary, self._level = bestiary, bestiary.level
        self._history, self._occupants, self._rooms = history, occupants, rooms
        self._garrison = Garrison(ndd, bestiary, occupants, party_size)
        self._plan = _plan(self._rules.mix, rooms, bestiary.walk)
        self._gold_per_share = dungeon_gold(ndd, self._level, party_size, rooms) / self._gold_shares()
        self._used: Counter[tuple[str, str]] = Counter()
        self._found: set[str] = set()
        self._note_recorded_answers()

    def stock(self, number: int) -> Stock:
        """Save files list the answers in the order in which they are asked for here."""
        ndd, walk = self._ndd, self._walk(number)
        place = self._place(walk, number)
        holds = self._holds(walk, number)
        trap = self._trap(walk) if holds == "trap" else None
        mystery = self._least_used(walk, "mystery", ndd.mysteries) if holds == "mystery" else None
        wonder = self._least_used(walk, "wonder", ndd.wonders) if holds == "wonder" else None
        fill = Filler(ndd.tables, walk.at("rolls"))
        return Stock(
            place=filled(place, fill),
            holds=holds,
            clue=fill(self._clue(walk, number, holds)),
            sign=fill(self._sign(walk, holds)),
            doing=fill(self._doing(walk, holds)),
            opponents=self._opponents(walk, holds),
            trap=trap and filled(trap, fill),
            mystery=mystery and filled(mystery, fill),
            wonder=wonder and filled(wonder, fill),
            treasure=self._treasure(walk, holds),
            awards=self._awards(holds, trap, mystery or wonder),
        )

    def _gold_shares(self) -> float:
        return sum(self._rules.gold_shares.get(holds, 0) for holds in self._plan) or 1

    def _note_recorded_answers(self) -> None:
        """So that a rerolled room does not take what a later room already has."""
        for walk in map(self._walk, range(1, self._rooms + 1)):
            self._used.update((name, str(walk.recall(name))) for name in _REMEMBERED)
            self._found.update(several(str)(walk.recall("treasure/things")))

    def _walk(self, number: int) -> Walk:
        return self._bestiary.walk.at(f"room-{number}")

    def _place(self, walk: Walk, number: int) -> Room:
        role = "entrance" if number == 1 else "heart" if number == self._rooms else "room"
        site = self._history.site
        return self._least_used(
            walk, "place", self._ndd.rooms, lambda each: each.role == role and each.fits(site)
        )

    def _holds(self, walk: Walk, number: int) -> str:
        planned = self._plan[number - 1]
        if number in (1, self._rooms):
            return planned

        def draw(draws: Draws) -> str:
            return draws.pick(self._rules.mix) if walk.to_avoid("holds") else planned

        walk.offer(
            "holds", lambda: (Option(each, self._ndd.say(f"holds_{each}")) for each in get_args(Holds))
        )
        return walk.answer("holds", word("kind of room", *get_args(Holds)), draw)

    def _trap(self, walk: Walk) -> Trap:
        level, span = self._level, self._rules.trap_levels
        return self._least_used(walk, "trap", self._ndd.traps, lambda each: 0 <= level - each.level < span)

    def _least_used(
        self, walk: Walk, name: str, entries: Mapping[str, E], fits: Callable[[E], bool] = lambda _: True
    ) -> E:
        recorded = walk.recall(name)
        fitting = [each for each in entries.values() if fits(each)]
        uses = sorted({self._used[name, each.id] for each in fitting})
        groups = (
            [
                each
                for each in fitting
                if self._used[name, each.id] == least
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
        if holds == "heart":
            return self._history.heart
        clues, before = list(self._history.clues), self._rooms - 1
        index = (number - 1) * len(clues) // before
        if number > 1 and index == (number - 2) * len(clues) // before and walk.recall("clue") is None:
            return ""
        entries = _as_entries(self._history.clues)
        return walk.choose("clue", "clue", entries, prefer=[[entries[clues[index]]]]).name

    def _opponents(self, walk: Walk, holds: str) -> Sequence[Group[Opponent]]:
        if holds not in _GUARDED:
            return []
        draw = self._garrison.leaders if holds == "heart" else self._garrison.guards
        lineup = walk.answer("opponents", lambda raw: read_lineup(self._bestiary, raw), draw)
        self._garrison.posted.update(lineup.keys())
        return groups_of(self._bestiary, lineup)

    def _treasure(self, walk: Walk, holds: str) -> Treasure | None:
        rules = self._rules
        if not (share := rules.gold_shares.get(holds)):
            return None
        worth, magic = self._gold_per_share * share, rules.magic_percent.get(holds, 0)
        treasure = roll_treasure(self._ndd, walk.at("treasure"), self._level, worth, magic, self._found)
        self._found.update(thing.id for thing in treasure.things)
        return treasure

    def _awards(self, holds: str, trap: Trap | None, marvel: Mystery | Wonder | None) -> dict[str, int]:
        awards = {"xp_room": self._rules.room_xp.get(holds, self._ndd.rules.awards.room[0])}
        if trap:
            awards |= {"xp_trap": trap.xp, "xp_disarm": trap.disarm_xp}
        if marvel:
            awards[f"xp_{holds}"] = marvel.xp
        return awards


def _plan(mix: Sequence[str], rooms: int, walk: Walk) -> list[str]:
    """What each room holds. The mix is cut before it is shuffled, so its first kinds are never left out."""
    between: list[str] = []
    for shuffle, start in enumerate(range(0, rooms - 2, len(mix))):
        between += walk.draws(f"mix-{shuffle}").shuffled(mix[: rooms - 2 - start])
    return ["quiet", *between, "heart"][-rooms:]


def _as_entries(lines: Mapping[str, str]) -> dict[str, Entry]:
    return {key: Entry(id=key, name=text) for key, text in lines.items()}


def filled(entry: E, fill: Callable[[str], str]) -> E:
    """The entry with the dice and tables in its texts rolled."""
    texts: dict[str, Any] = {
        key: fill(text) for key, text in vars(entry).items() if isinstance(text, str) and "[[" in text
    }
    return replace(entry, **texts) if texts else entry
