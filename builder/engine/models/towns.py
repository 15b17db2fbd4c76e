"""What towns are made of: their sizes, livings and troubles, and the people, inns and shops in them."""

from collections.abc import Iterator
from typing import Annotated

from builder.base.memory import lazy
from builder.base.names import slug
from builder.content.fields import Amount, Few, Positive, Text, ref, spellings
from builder.content.model import Entry, Fault, Model, model
from builder.engine.models.events import Landscapes
from builder.engine.models.sites import OpponentId, none_in
from builder.engine.roles import Gender, role_faults

TradeId = Annotated[str, ref("trades")]
Sizes = tuple[Annotated[str, ref("town_sizes")], ...]

ONE, OTHER, TOWN, INN = "one", "other", "town", "inn"


@model
class TownSize(Entry):
    """It has one person from each list in `trades`, and then others until there are `people`.

    A shop has up to `wares` things that cost `dearest` or less, at `price_percent` of the list price. The
    buyer of treasure pays `pays_percent` of its worth, and has a `purse` for a week.
    """

    inhabitants: tuple[Positive, Positive]
    people: tuple[Few, Few]
    trades: tuple[tuple[TradeId, ...], ...]
    wares: Few
    dearest: Amount
    price_percent: Positive
    rations: Amount
    purse: Amount
    pays_percent: Positive
    hirelings: Amount
    bed: Amount

    def suits(self, sizes: Sizes) -> bool:
        return not sizes or self.id in sizes


@model
class Shop(Model):
    """It always has its `staples`, and some of its `wares`."""

    name: Text
    staples: tuple[Annotated[str, ref("weapons", "armour", "gear")], ...] = ()
    wares: tuple[Annotated[str, ref("weapons", "armour", "gear")], ...] = ()
    rations: bool = False


@model
class Trade(Entry):
    """What a person does. `woman` is its name for a woman, if that differs, and `npc` has the figures.

    Without `sizes` it is found anywhere. `heals` is the care that it sells, and its price. Of those who
    `buy` treasure, the highest number does so.
    """

    woman: Text = ""
    npc: OpponentId
    sizes: Sizes = ()
    wants: dict[str, Text]
    shop: Shop | None = None
    heals: Text = ""
    buys: Amount = 0
    keeps_inn: bool = False
    young: bool = False  # only a plot or the game master brings one

    @lazy
    def known_as(self) -> frozenset[str]:
        names = (self.id, *self.aliases, *spellings(self.name), *spellings(self.woman))
        return frozenset(filter(None, map(slug, names)))

    def name_for(self, gender: Gender) -> str:
        return (gender == "woman" and self.woman) or self.name

    def faults(self) -> Iterator[Fault]:
        yield from none_in(self, "wants")
        yield from role_faults(self, [ONE], [TOWN, INN])


@model
class Rumour(Model):
    """`text` is what people say, and `note` what the game master knows of it."""

    text: Text
    true: bool
    note: Text = ""


@model
class Living(Entry):
    """What a town lives on. `sight` is read out on arrival, and someone there has its `trade`."""

    sizes: Sizes = ()
    landscapes: Landscapes = ()
    sight: Text
    trade: TradeId

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [], [TOWN, INN])


@model
class Trouble(Entry):
    """`sight` is read out, `text` is what is going on, and `remedy` what heroes can do about it."""

    sizes: Sizes = ()
    sight: Text
    remedy: Text
    rumours: tuple[Rumour, ...]

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [ONE, OTHER], [TOWN, INN])


@model
class Gossip(Entry):
    """A rumour that fits any town. Its `text` is what people say."""

    true: bool
    note: Text

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [ONE], [TOWN, INN])


@model
class Tie(Entry):
    """Its `name` says what one person is to the other."""

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [ONE, OTHER], [TOWN, INN])


@model
class Inn(Entry):
    """`text` is the room and its custom, and `fare` what is in the pot."""

    sizes: Sizes = ()
    fare: Text


@model
class Hand(Entry):
    """Someone for hire. Without a `wage` a day, it is that of the `npc`."""

    npc: OpponentId
    sizes: Sizes = ()
    wage: Amount | None = None

    def faults(self) -> Iterator[Fault]:
        yield from role_faults(self, [ONE], [TOWN, INN])
