"""Who lives in a town."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.base import limits
from builder.content.model import Entry, look_up
from builder.content.phrases import as_said
from builder.engine.filling import Filler, roll_row
from builder.engine.members import Opponent
from builder.engine.models.towns import ONE, OTHER, Living, TownSize, Trade
from builder.engine.models.world import TOWN_MANNERS, World
from builder.engine.parameters import CALLED, Parameter
from builder.engine.personality import gender_of, line_from, name_for, read_gender, read_name, short_name
from builder.engine.reading import mapping, own_text, own_words, several, whole
from builder.engine.results import Result
from builder.engine.roles import Called, Gender, told
from builder.engine.seen import name_sight
from builder.engine.walk import Walk

Figures = Callable[[Walk, str], Opponent]
"""The stat block for an opponent's id."""

RESIDENT = Parameter(
    "resident", "text", "One of your own people in the town.", repeatable=True, metavar="NAME[:TRADE[:WANT]]"
)

_KEYS = ("name", "role", "want", "manner", "gender")
_MOST = 8


@dataclass(frozen=True)
class Resident(Result):
    """`role` is what they are, in words, and `tie` what they are to the person `tied_to`."""

    name: str
    role: str
    gender: Gender
    manner: str
    want: str
    trade: Trade | None
    member: Opponent | None
    tie: str = ""
    tied_to: str = ""
    printed_only = ("trade",)

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "trade": self.trade and self.trade.id}


class Street(NamedTuple):
    """One town's people in the making. `places` are the roles that any of its texts may name."""

    world: World
    walk: Walk
    size: TownSize
    figures: Figures
    places: Mapping[str, Called]

    def called(self, person: Resident) -> Called:
        return Called(short_name(self.world, person.name), person.gender)

    def own(self) -> list[Resident]:
        """The game master's. Of two with one name, the first counts."""
        people: dict[str, Resident] = {}
        for nth, typed in enumerate(self.walk.listed(RESIDENT.name, _read_residents), 1):
            said = {key: as_said(each, self.world.language) for key, each in typed.items()}
            people.setdefault(said["name"], self._own(self.walk.at(f"resident-{nth}"), said))
        return list(people.values())

    def with_others(self, known: Sequence[Resident], living: Living) -> list[Resident]:
        """Every need of a town of this size is met, and everyone has a tie."""
        world, people = self.world, list(known)
        has = {each.trade.id for each in known if each.trade}
        needs = [group for group in self.size.trades if has.isdisjoint(group)]
        least, most = self.size.people
        wanted = self.walk.answer("people", whole(1, limits.PARTY), lambda draws: draws.between(least, most))
        # Those whom a story brings need somebody else to be tied to.
        count = max(min(max(wanted, len(known) + len(needs) + 1), _MOST), len(known) + max(len(needs), 2))
        count = max([count, *filter(self._is_renamed, range(1, limits.PARTY + 1))])
        walks = [self.walk.at(f"person-{nth}") for nth in range(len(known) + 1, count + 1)]
        recorded = {walk.recall("trade") for walk in walks}
        for nth, walk in enumerate(walks):
            taken = recorded | {each.trade.id for each in people if each.trade}
            free = [
                each for each in world.trades.values() if self._may_live_here(each) and each.id not in taken
            ]
            need = [world.trades[key] for key in needs[nth]] if nth < len(needs) else []
            prefer = [
                need,
                [each for each in free if each.id == living.trade],
                [it for it in free if is_plain(it)],
            ]
            people.append(
                self._rolled(walk, walk.choose("trade", "trade", world.trades, prefer=prefer), people)
            )
        return self._tied(people, len(known))

    def _is_renamed(self, nth: int) -> bool:
        """Then they stay, though the town shrinks."""
        walk = self.walk.at(f"person-{nth}")
        return walk.is_own(CALLED) or walk.is_own("name")

    def _may_live_here(self, trade: Trade) -> bool:
        return not trade.young and self.size.suits(trade.sizes)

    def _rolled(self, walk: Walk, trade: Trade, others: Sequence[Resident]) -> Resident:
        walk.follow("want", "figures", "stock", after=["trade"])
        member = self.figures(walk.at("figures"), trade.npc)
        name = name_for(self.world, walk, member.folk)
        gender = gender_of(self.world, name)
        manner = self._manner(walk)
        return Resident(
            name, trade.name_for(gender), gender, manner, self._want(walk, trade, name), trade, member
        )

    def _own(self, walk: Walk, typed: Mapping[str, str]) -> Resident:
        name, trade = typed["name"], look_up(typed.get("role", ""), self.world.trades.values())
        gender = read_gender(typed.get("gender") or gender_of(self.world, name))
        walk.sights.append(name_sight(name))
        return Resident(
            name,
            trade.name_for(gender) if trade else typed.get("role", ""),
            gender,
            typed.get("manner") or self._manner(walk),
            typed.get("want")
            or (self._want(walk, trade, name) if trade else line_from(self.world, walk, "want")),
            trade,
            self.figures(walk.at("figures"), trade.npc) if trade else None,
        )

    def _manner(self, walk: Walk) -> str:
        used = {f"{TOWN_MANNERS}/{key}" for key in walk.everywhere("manner")}
        text = roll_row(walk, "manner", self.world.tables[TOWN_MANNERS], used)
        return Filler(self.world.tables, walk.at("manner-rolls"))(text)

    def _want(self, walk: Walk, trade: Trade, name: str) -> str:
        wants = {key: Entry(id=key, name=text) for key, text in trade.wants.items()}
        one = Called(short_name(self.world, name), gender_of(self.world, name))
        return told(self.world, walk.choose("want", "want", wants).name, {**self.places, ONE: one})

    def _tied(self, people: Sequence[Resident], known: int) -> list[Resident]:
        """A rolled tie is to a rolled person, so that it says nothing untrue of two who are in a story."""
        world, rolled = self.world, people[known:]
        walks = [self.walk.at(f"person-{nth}") for nth in range(1, len(people) + 1)]
        used = {walk.recall("tie") for walk in walks}
        tied = []
        for nth, (walk, person) in enumerate(zip(walks, people, strict=True)):
            other = rolled[-1 - nth % len(rolled)] if nth < known else rolled[(nth - known + 1) % len(rolled)]
            if person.tie:
                tied.append(person)
                continue
            if person.trade and person.trade.young:
                text = world.say("tie_of_a_child")
            else:
                unused = [each for each in world.ties.values() if each.id not in used]
                tie = walk.choose("tie", "tie", world.ties, prefer=[unused], fresh=True, deck="ties")
                used.add(tie.id)
                text = tie.name
            roles = {**self.places, ONE: self.called(person), OTHER: self.called(other)}
            tied.append(replace(person, tie=told(world, text, roles), tied_to=other.name))
        return tied


def is_plain(trade: Trade) -> bool:
    """A town has the shops and the inn that its size gives it, and no more by chance."""
    return not (trade.shop or trade.keeps_inn or trade.heals)


def _read_residents(raw: object) -> list[dict[str, object]]:
    people = several(_read_resident)(raw)
    limits.within("The number of residents", len(people), 0, limits.PARTY)
    return people


def _read_resident(raw: object) -> dict[str, object]:
    """From keys, or from `Aksel: miller: to have his book back`."""
    if isinstance(raw, dict) and len(raw) == 1 and "name" not in raw:
        raw = ":".join(own_text(each) for each in next(iter(raw.items())) if each)
    typed = (
        mapping(raw, *_KEYS)
        if isinstance(raw, dict)
        else dict(zip(_KEYS, own_text(raw).split(":", 2), strict=False))
    )
    person: dict[str, object] = {
        key: own_words(text) for key, text in typed.items() if str(text or "").strip()
    }
    if "gender" in person:
        person["gender"] = read_gender(person["gender"])
    return person | {"name": read_name(person.get("name", ""))}
