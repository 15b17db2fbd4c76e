"""A hamlet, village or town: what it lives on, what troubles it, and who is there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from builder.base import limits
from builder.content.model import Entry
from builder.content.phrases import as_said
from builder.engine.filling import roll_row, rolled_and_told
from builder.engine.members import Opponent
from builder.engine.models.towns import INN, ONE, OTHER, TOWN, Inn, Living, Rumour, TownSize
from builder.engine.models.world import TOWN_NAMES, World
from builder.engine.parameters import CALLED, NOTE
from builder.engine.personality import read_name
from builder.engine.reading import mapping, own_text, own_words, several, whole
from builder.engine.results import Result
from builder.engine.roles import Called, mid_sentence
from builder.engine.seen import name_sight
from builder.engine.sites.story import Find
from builder.engine.towns.market import Buyer, Care, ForHire, OpenShop, buyer_of, care_of, hands_of, shops_of
from builder.engine.towns.people import Resident, Street
from builder.engine.upkeep import AnyUpkeep
from builder.engine.walk import Walk

W = TypeVar("W", bound=World)

HEARD = "heard"
"""The true rumours that a town has of its region."""
NOTABLES = "notables"
"""The leaders of its region's powers who live there."""

_RUMOURS = 6


@dataclass(frozen=True)
class Woe(Result):
    """What troubles a town. `sight` is read out, and a `remedy` is what heroes can do."""

    name: str
    text: str
    sight: str = ""
    remedy: str = ""


@dataclass(frozen=True)
class Hearsay(Result):
    """`note` is what the game master knows of it."""

    text: str
    true: bool
    note: str


@dataclass(frozen=True)
class Lodging(Result):
    """`bed` is the price of a night with supper."""

    id: str
    name: str
    text: str
    fare: str
    keeper: str
    bed: int


@dataclass(frozen=True)
class Town(Result):
    """`sight` is read out. `finds` are what a plot has put here."""

    name: str
    size: Entry
    inhabitants: int
    sight: str
    living: Entry
    trouble: Woe
    people: list[Resident]
    inn: Lodging
    shops: list[OpenShop]
    buyer: Buyer
    healing: list[Care]
    hirelings: list[ForHire]
    rumours: list[Hearsay]
    finds: Sequence[Find]
    note: str = ""


class Outline(NamedTuple):
    """What a story must know of a town before anyone lives in it."""

    name: str
    size: TownSize
    inn: Inn

    @property
    def places(self) -> dict[str, Called]:
        return {TOWN: Called(self.name), INN: Called(mid_sentence(self.inn.name))}


class Plotted(NamedTuple):
    """What a plot says of its town."""

    people: Sequence[Resident]
    trouble: Woe
    rumours: Sequence[Rumour]
    finds: Sequence[Find]
    livings: Sequence[str]
    fare: str


@dataclass(frozen=True)
class TownRules(Generic[W]):
    """What a game tells the town builder: its prices, and a stat block for an opponent's id."""

    upkeep: Callable[[W], AnyUpkeep]
    figures: Callable[[W, Walk, str], Opponent]

    def build(
        self, world: W, walk: Walk, outline: Outline, landscape: str | None, plot: Plotted | None = None
    ) -> Town:
        size, inn, rules = outline.size, outline.inn, self.upkeep(world)
        finds = plot.finds if plot else _notables(world, walk)
        street = Street(world, walk, size, partial(self.figures, world), outline.places)
        living = settle_living(world, walk, outline, landscape, plot.livings if plot else ())
        in_plot = plot.people if plot else ()
        known = [*in_plot, *(each for each in street.own() if each.name not in [it.name for it in in_plot])]
        people = street.with_others(known, living)
        trouble, rumours = (plot.trouble, plot.rumours) if plot else _troubles(street, people[len(known) :])
        host = next((each for each in people if each.trade and each.trade.keeps_inn), people[-1])
        return Town(
            name=outline.name,
            size=size,
            inhabitants=settle_inhabitants(walk, size),
            sight=f"{living.sight} {trouble.sight}".strip(),
            living=living,
            trouble=trouble,
            people=people,
            inn=Lodging(inn.id, inn.name, inn.text, (plot and plot.fare) or inn.fare, host.name, size.bed),
            shops=shops_of(street, rules, people),
            buyer=buyer_of(street, people),
            healing=care_of(people),
            hirelings=hands_of(street, rules),
            rumours=[Hearsay(**vars(each)) for each in _mixed(walk, rumours)],
            finds=finds,
            note=walk.written(NOTE, own_text),
        )


def settle_outline(world: World, walk: Walk, sizes: Sequence[str] = ()) -> Outline:
    likely = [world.town_sizes[key] for key in sizes]
    size = walk.choose("size", "size", world.town_sizes, prefer=[likely])
    people = [f"{what}-{nth}" for what in ("person", "hand") for nth in range(1, limits.PARTY + 1)]
    stocked = [f"{each}/{part}" for each in people for part in ("trade", "want", "figures", "stock", "hand")]
    walk.follow("inhabitants", "living", "trouble", "inn", "people", *stocked, after=["size"])
    name = walk.given(CALLED, read_name, "") or roll_row(
        walk, "name", world.tables[TOWN_NAMES], dealt=True, deck="towns"
    )
    fitting = [each for each in world.inns.values() if size.suits(each.sizes)]
    return Outline(name, size, walk.choose("inn", "inn", world.inns, prefer=[fitting], deck="inns"))


def settle_inhabitants(walk: Walk, size: TownSize) -> int:
    """A round figure."""
    least, most = size.inhabitants
    return walk.answer(
        "inhabitants",
        whole(1, limits.MONEY),
        lambda draws: max(least, int(float(f"{draws.between(least, most):.2g}"))),
    )


def settle_living(
    world: World, walk: Walk, town: Outline, landscape: str | None, among: Sequence[str]
) -> Living:
    fitting = [each for each in world.livings.values() if not among or each.id in among]
    sized = [each for each in fitting if town.size.suits(each.sizes)]
    placed = [each for each in sized if not (landscape and each.landscapes) or landscape in each.landscapes]
    living = walk.choose("living", "living", world.livings, prefer=[placed, sized, fitting], deck="livings")
    return rolled_and_told(world, walk.at("living-rolls"), living, town.places)


def _troubles(street: Street, rolled: Sequence[Resident]) -> tuple[Woe, list[Rumour]]:
    """Neither the trouble nor the gossip is about the game master's own people."""
    world, walk = street.world, street.walk
    if own := walk.given("own-trouble", own_text, ""):
        woe, rumours = Woe("", own), []
    else:
        fitting = [each for each in world.troubles.values() if street.size.suits(each.sizes)]
        trouble = walk.choose("trouble", "trouble", world.troubles, prefer=[fitting], deck="troubles")
        one, other, *_ = map(street.called, walk.draws("trouble-of").shuffled(rolled))
        trouble = rolled_and_told(
            world, walk.at("trouble-rolls"), trouble, {**street.places, ONE: one, OTHER: other}
        )
        woe, rumours = Woe(trouble.name, trouble.text, trouble.sight, trouble.remedy), list(trouble.rumours)
    heard = _from_its_region(world, walk, HEARD, "text", "note")
    rumours += [Rumour(text=text, true=True, note=note) for text, note in heard]
    for nth in range(len(rumours), _RUMOURS if world.gossip else 0):
        at, told_before = walk.at(f"rumour-{nth + 1}"), walk.everywhere("gossip")
        unused = [each for each in world.gossip.values() if each.id not in told_before]
        prefer = [[each for each in unused if each.true == (nth % 2 == 1)], unused]
        gossip = at.choose("gossip", "rumour", world.gossip, prefer=prefer, deck="gossip")
        roles = {**street.places, ONE: street.called(rolled[nth % len(rolled)])}
        gossip = rolled_and_told(world, at.at("rolls"), gossip, roles)
        rumours.append(Rumour(text=gossip.text, true=gossip.true, note=gossip.note))
    return woe, rumours


def _from_its_region(world: World, walk: Walk, name: str, *keys: str) -> list[list[str]]:
    """For each in the list of this `name`, its texts by these `keys`. Only `text` is needed."""

    def read(raw: object) -> dict[str, object]:
        typed = mapping(raw, *keys)
        return {
            "text": own_words(typed.get("text") or ""),
            **{key: own_words(it) for key, it in typed.items() if it},
        }

    listed = walk.listed(name, several(read))
    return [[as_said(each.get(key, ""), world.language) for key in keys] for each in listed]


def _notables(world: World, walk: Walk) -> list[Find]:
    """Nobody else in the town gets their given names."""
    found = _from_its_region(world, walk, NOTABLES, "name", "text", "note")
    walk.sights.extend(name_sight(name) for name, _, _ in found)
    return [Find("role", name, text, note) for name, text, note in found]


def _mixed(walk: Walk, rumours: Sequence[Rumour]) -> list[Rumour]:
    """So that players cannot tell the true from the false by the die."""
    return walk.draws("order-of-rumours").shuffled(rumours)
