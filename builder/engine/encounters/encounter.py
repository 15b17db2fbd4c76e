"""The encounter command: build a group for a danger, or measure the game master's own."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from builder.base import limits
from builder.base.errors import Cure, InputError
from builder.content.fields import plain, whole_number
from builder.content.model import Entry
from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Bestiary, Group, Lineup, id_of
from builder.engine.encounters.estimate import Estimate, danger_of
from builder.engine.encounters.search import Search
from builder.engine.kinds import Content, Kind
from builder.engine.members import Foe, Member, Opponent
from builder.engine.models.world import Danger
from builder.engine.parameters import CARDS, COUNT, Parameter
from builder.engine.played import meeting
from builder.engine.reading import flag, id_in, mapping, several
from builder.engine.results import Result
from builder.engine.walk import Walk


@dataclass(frozen=True)
class Omission(Result):
    """What an opponent has, or without `who` the party, that matters in a fight but was not played."""

    who: str | None
    names: Sequence[str]


@dataclass(frozen=True)
class Encounter(Result):
    """`danger` is what the fights showed. Where it is not what was `asked`, nothing fitted."""

    danger: str
    asked: str | None
    fits: bool
    landscape: str | None
    opponents: Sequence[Group[Opponent]]
    estimate: Estimate
    left_out: Sequence[Omission]
    party: Sequence[Member]
    dangers: dict[str, Danger]
    place: Entry | None
    notice: str
    printed_only = ("dangers", "place", "notice")


def read_lineup(bestiary: Bestiary[Foe], raw: object) -> dict[str, int]:
    lineup: Counter[str] = Counter()
    for key, count in mapping(raw).items():
        lineup[bestiary.read_key(key)] += whole_number(count, 1, limits.OPPONENTS)
    _refuse_throng(lineup.total())
    return dict(lineup)


def _refuse_throng(opponents: int) -> None:
    if opponents > limits.OPPONENTS:
        raise InputError(f"These are {opponents:,} opponents, and the limit is {limits.OPPONENTS}.")


def groups_of(bestiary: Bestiary[Foe], lineup: Lineup) -> Sequence[Group[Opponent]]:
    return [bestiary.group(count, bestiary.member(key)) for key, count in lineup.items()]


def build_encounter(bestiary: Bestiary[Foe]) -> Encounter:
    walk, party = bestiary.walk, bestiary.walk.party
    # A save that has its opponents and lacks this answer was measured for rested heroes.
    bestiary.rested = not walk.given("as-they-stand", flag, walk.recall("opponents") is None)
    world, search = bestiary.world, Search(bestiary, len(party))
    wanted = _wanted(bestiary, walk)
    usual = None if wanted else world.usual_danger.id
    asked = walk.given("danger", id_in("danger", world.dangers.values()), usual)
    # Named opponents' companions come from where those live, but the fight can be anywhere.
    is_placed = not wanted or walk.recall("landscape") is not None
    home = _place(bestiary, walk if is_placed else walk.trial(), wanted)
    place = home if is_placed else None

    def draw(draws: Draws) -> dict[str, int]:
        if not asked:
            return {key: count or 1 for key, count in wanted.items()}
        fixed = {key: count for key, count in wanted.items() if count}
        leads = [key for key in wanted if key not in fixed]
        before = {id_of(key) for old in walk.to_avoid("opponents") for key in mapping(old)}
        natives = sorted(search.living_in([home.id], (), draws), key=lambda each: id_of(each.key) in before)
        return dict(search.build(world.dangers[asked], fixed, leads, natives))

    lineup = walk.answer("opponents", lambda raw: read_lineup(bestiary, raw), draw)
    if not lineup:
        walk.stop("opponents", "There is nobody to fight.", Cure("name-opponent"))
    estimate = search.estimate(lineup)
    danger = danger_of(world.dangers, estimate.win, estimate.someone_down)
    missed = world.dangers[asked] if asked and asked != danger.id else None
    notice = world.say("nothing_fits", asked=missed.name.lower(), found=danger.name.lower()) if missed else ""
    return Encounter(
        danger=danger.id,
        asked=asked,
        fits=missed is None,
        landscape=place.id if place else None,
        opponents=groups_of(bestiary, lineup),
        estimate=estimate,
        left_out=_left_out(bestiary, lineup),
        party=party,
        dangers=world.dangers,
        place=place,
        notice=notice,
    )


def _left_out(bestiary: Bestiary[Foe], lineup: Lineup) -> list[Omission]:
    found = (
        Omission(each.name if each else None, list(dict.fromkeys(filter(None, bestiary.omissions(each)))))
        for each in (*map(bestiary.member, lineup), None)
    )
    return [each for each in found if each.names]


def _wanted(bestiary: Bestiary[Foe], walk: Walk) -> dict[str, int | None]:
    """Those who were asked for. A count of None is left to the search."""

    def read(raw: object) -> str:
        if isinstance(raw, dict) and len(raw) == 1:
            raw = ":".join(map(plain, next(iter(raw.items()))))
        name, counted, count = plain(raw, "a name, or name:count").partition(":")
        return bestiary.read_key(name) + (f":{whole_number(count, 1, limits.OPPONENTS)}" if counted else "")

    def read_all(raw: object) -> list[str]:
        groups = several(read)([{key: count} for key, count in raw.items()] if isinstance(raw, dict) else raw)
        _refuse_throng(sum(int(each.partition(":")[2] or 1) for each in groups))
        return groups

    wanted: dict[str, int | None] = {}
    for key, _, count in (each.partition(":") for each in walk.listed("with", read_all)):
        if key in wanted:
            wanted[key] = (wanted[key] or 1) + int(count or 1)
        else:
            wanted[key] = int(count) if count else None
    return wanted


def _place(bestiary: Bestiary[Foe], walk: Walk, wanted: dict[str, int | None]) -> Entry:
    """The dice prefer where all the wanted opponents live, and then where any of them does."""
    landscapes = bestiary.world.landscapes
    homes = [each.landscapes for each in bestiary.candidates() if id_of(each.key) in map(id_of, wanted)]
    shared_by = (
        [place for key, place in landscapes.items() if whom(key in each for each in homes)]
        for whom in (all, any)
    )
    return walk.choose("landscape", "landscape", landscapes, prefer=shared_by)


def encounter_kind(
    bestiary: Callable[[Content, Walk], Bestiary[Foe]],
    party: tuple[Parameter, ...],
    opponents: tuple[str, ...],
    examples: tuple[str, ...],
) -> Kind[Content, Encounter]:
    """`opponents` are the sections that can be fought."""
    rank = party[-1].address.upper()
    return Kind(
        lambda content, walk: build_encounter(bestiary(content, walk)),
        "A fight of measured danger. Given who is there and no danger, it measures that group.",
        (
            Parameter("danger", "text", "easy, fair, hard or deadly.", sections=("dangers",)),
            Parameter("landscape", "text", "Where it happens.", sections=("landscapes",)),
            Parameter(
                "with",
                "text",
                "Who must be there. Or a character file.",
                repeatable=True,
                metavar=f"NAME[@{rank}][:COUNT]",
                sections=opponents,
                takes_file=True,
            ),
            COUNT,
            CARDS,
            *party,
        ),
        examples,
        needs_party=True,
        rerolled_with={"landscape": ("opponents",)},
        played=lambda content, fight, _: meeting(
            content, ((each.count, each.member.name) for each in fight.opponents)
        ),
        notice=lambda encounter: encounter.notice,
        per_pdf_part=4,
        in_booklet="whole",
    )
