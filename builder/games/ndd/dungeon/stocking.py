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
from builder.engine.reading import word
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.ndd.dungeon.garrison import Garrison
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.dungeons import History, Mystery, Occupants, Room, Trap, Wonder
from builder.games.ndd.models.rules import Holds
from builder.games.ndd.opponents.bestiary import NddBestiary
from builder.games.ndd.treasure import Treasure, dungeon_gold, roll_treasure

_REMEMBERED = ("place", "trap", "mystery", "wonder", "doing", "sign")


@dataclass(frozen=True)
class Stock(Result):
    """`awards` is the XP for each deed here, by the label that names it."""

    place: Room
    holds: str
    clue: str
    sign: str
    doing: str
    opponents: list[Group]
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
        self._ndd, self._bestiary, self._history, self._occupants, self._rooms = (
            ndd,
            bestiary,
            history,
            occupants,
            rooms,
        )
        self._rules = ndd.house_rules.dungeons
        self._garrison = Garrison(ndd, bestiary, occupants, party_size)
        self._plan = _plan(self._rules.mix, rooms, bestiary.walk)
        shares = sum(self._rules.gold_shares.get(holds, 0) for holds in self._plan)
        self._gold_per_share = dungeon_gold(ndd, bestiary.level, party_size, rooms) / (shares or 1)
        self._used: Counter[tuple[str, str]] = Counter()
        self._found: set[str] = set()
        for walk in map(self._walk, range(1, rooms + 1)):
            self._used.update((name, str(walk.recall(name))) for name in _REMEMBERED)
            self._found.update(map(str, walk.recall("treasure/things") or ()))

    def stock(self, number: int) -> Stock:
        ndd, walk, level = self._ndd, self._walk(number), self._bestiary.level
        role = "entrance" if number == 1 else "heart" if number == self._rooms else "room"
        place = self._least_used(
            walk, "place", ndd.rooms, lambda each: each.role == role and each.fits(self._history.site)
        )
        holds = self._holds(walk, number)
        trap = (
            self._least_used(
                walk, "trap", ndd.traps, lambda each: 0 <= level - each.level < self._rules.trap_levels
            )
            if holds == "trap"
            else None
        )
        mystery = self._least_used(walk, "mystery", ndd.mysteries, bool) if holds == "mystery" else None
        wonder = self._least_used(walk, "wonder", ndd.wonders, bool) if holds == "wonder" else None
        fighting = holds in ("opponents", "heart")
        awards = {"xp_room": self._rules.room_xp.get(holds, ndd.rules.awards.room[0])}
        awards |= {"xp_trap": trap.xp, "xp_disarm": trap.disarm_xp} if trap else {}
        awards |= {f"xp_{holds}": each.xp for each in (mystery, wonder) if each}
        fill = Filler(ndd.tables, walk.at("rolls"))
        return Stock(
            place=filled(place, fill),
            holds=holds,
            clue=fill(self._history.heart if holds == "heart" else self._clue(walk, number)),
            sign=fill(self._line(walk, "sign", self._occupants.signs))
            if holds in ("quiet", "treasure", "trap")
            else "",
            doing=fill(self._line(walk, "doing", self._occupants.doings)) if fighting else "",
            opponents=self._opponents(walk, holds == "heart") if fighting else [],
            trap=trap and filled(trap, fill),
            mystery=mystery and filled(mystery, fill),
            wonder=wonder and filled(wonder, fill),
            treasure=self._treasure(walk, holds),
            awards=awards,
        )

    def _walk(self, number: int) -> Walk:
        return self._bestiary.walk.at(f"room-{number}")

    def _holds(self, walk: Walk, number: int) -> str:
        planned = self._plan[number - 1]
        if number in (1, self._rooms):
            return planned

        def draw(draws: Draws) -> str:
            return draws.pick(self._rules.mix) if walk.to_avoid("holds") else planned

        return walk.answer("holds", word("kind of room", *get_args(Holds)), draw)

    def _least_used(self, walk: Walk, name: str, entries: Mapping[str, E], fits: Callable[[E], bool]) -> E:
        recorded = walk.recall(name)
        fitting = [each for each in entries.values() if fits(each)]
        uses = sorted({self._used[name, each.id] for each in fitting})
        groups = (
            # What was written for this kind of site counts threefold.
            [
                each
                for each in fitting
                if self._used[name, each.id] == least
                for _ in range(3 if getattr(each, "sites", ()) else 1)
            ]
            for least in uses
        )
        chosen = walk.choose(name, name, entries, prefer=groups, fresh=True)
        self._used[name, chosen.id] += chosen.id != recorded
        return chosen

    def _line(self, walk: Walk, name: str, lines: Mapping[str, str]) -> str:
        return self._least_used(walk, name, _as_entries(lines), bool).name

    def _clue(self, walk: Walk, number: int) -> str:
        """The clues are spread in their order over the rooms before the heart."""
        clues, before = list(self._history.clues), self._rooms - 1
        index = (number - 1) * len(clues) // before
        if number > 1 and index == (number - 2) * len(clues) // before and walk.recall("clue") is None:
            return ""
        entries = _as_entries(self._history.clues)
        return walk.choose("clue", "clue", entries, prefer=[[entries[clues[index]]]]).name

    def _opponents(self, walk: Walk, heart: bool) -> list[Group]:
        draw = self._garrison.leaders if heart else self._garrison.guards
        lineup = walk.answer("opponents", lambda raw: read_lineup(self._bestiary, raw), draw)
        self._garrison.posted.update(lineup.keys())
        return groups_of(self._bestiary, lineup)

    def _treasure(self, walk: Walk, holds: str) -> Treasure | None:
        rules = self._rules
        if not (share := rules.gold_shares.get(holds)):
            return None
        worth, magic = self._gold_per_share * share, rules.magic_percent.get(holds, 0)
        treasure = roll_treasure(
            self._ndd, walk.at("treasure"), self._bestiary.level, worth, magic, self._found
        )
        self._found.update(thing.id for thing in treasure.things)
        return treasure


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
