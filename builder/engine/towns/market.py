"""What a town sells, buys and has for hire."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.dice.draws import Draws
from builder.engine.belongings import Belonging
from builder.engine.members import Opponent
from builder.engine.models.towns import ONE, Shop
from builder.engine.personality import gender_of, name_for, short_name
from builder.engine.reading import several, word
from builder.engine.results import Result
from builder.engine.roles import Called, told
from builder.engine.towns.people import Resident, Street
from builder.engine.upkeep import AnyUpkeep
from builder.engine.walk import Walk

RATIONS = "rations"


@dataclass(frozen=True)
class Ware(Result):
    """`most` is how many there are, where that is known."""

    id: str
    name: str
    price: int
    most: int | None = None


@dataclass(frozen=True)
class OpenShop(Result):
    name: str
    keeper: str
    stock: list[Ware]


@dataclass(frozen=True)
class Buyer(Result):
    """Pays a `percent` of a treasure's worth, and has a `purse` for a week."""

    name: str
    percent: int
    purse: int


@dataclass(frozen=True)
class Care(Result):
    name: str
    text: str


@dataclass(frozen=True)
class ForHire(Result):
    name: str
    role: str
    text: str
    wage: int
    member: Opponent


def shops_of(street: Street, rules: AnyUpkeep, people: Sequence[Resident]) -> list[OpenShop]:
    """Only the first that has rations sells them, and nothing is on two shelves."""
    wares = {each.key: each for each in rules.wares() if each.price}
    shops: list[OpenShop] = []
    for nth, person in enumerate(people, 1):
        if shop := person.trade and person.trade.shop:
            sold = {ware.id for each in shops for ware in each.stock}
            stock = [
                Ware(each.key, each.name, _priced(street, each.price))
                for each in _stock(street, nth, shop, wares, sold)
            ]
            if shop.rations and RATIONS not in sold:
                price = _priced(street, rules.ration_price)
                stock.insert(0, Ware(RATIONS, street.world.say("a_ration"), price, street.size.rations))
            shops += [OpenShop(shop.name, person.name, stock)] if stock else []
    return shops


def _stock(
    street: Street, nth: int, shop: Shop, wares: dict[str, Belonging], sold: set[str]
) -> list[Belonging]:
    size = street.size

    def draw(draws: Draws) -> list[str]:
        others = draws.shuffled(
            [key for key in shop.wares if key in wares and wares[key].price <= size.dearest]
        )
        keys = (key for key in dict.fromkeys([*shop.staples, *others]) if key in wares and key not in sold)
        return sorted(list(keys)[: size.wares], key=lambda key: wares[key].price)

    keys = street.walk.answer(f"person-{nth}/stock", several(word("ware", *wares)), draw)
    return [wares[key] for key in keys]


def _priced(street: Street, price: int) -> int:
    return (price * street.size.price_percent + 50) // 100


def buyer_of(street: Street, people: Sequence[Resident]) -> Buyer:
    keenest = max(reversed(people), key=lambda each: each.trade.buys if each.trade else 0)
    return Buyer(keenest.name, street.size.pays_percent, street.size.purse)


def care_of(people: Sequence[Resident]) -> list[Care]:
    return [Care(each.name, each.trade.heals) for each in people if each.trade and each.trade.heals]


def hands_of(street: Street, rules: AnyUpkeep) -> list[ForHire]:
    world, size = street.world, street.size
    walks = [street.walk.at(f"hand-{nth}") for nth in range(1, size.hirelings + 1)] if world.hands else []
    hands: list[ForHire] = []
    for walk in walks:
        taken = {world.hands[key].npc for key in walk.everywhere("hand") if key in world.hands}
        free = [each for each in world.hands.values() if each.npc not in taken and size.suits(each.sizes)]
        hands.append(
            _hand(street, rules, walk, walk.choose("hand", "hireling", world.hands, prefer=[free]).id)
        )
    return hands


def _hand(street: Street, rules: AnyUpkeep, walk: Walk, key: str) -> ForHire:
    world, hand = street.world, street.world.hands[key]
    walk.follow("figures", after=["hand"])
    member = street.figures(walk.at("figures"), hand.npc)
    name = name_for(world, walk, member.folk)
    hand = told(world, hand, {**street.places, ONE: Called(short_name(world, name), gender_of(world, name))})
    wage = rules.wage(member) if hand.wage is None else hand.wage
    return ForHire(name, hand.name, hand.text, wage or 0, member)
