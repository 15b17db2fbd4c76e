"""nd&d between adventures: a night's rest, prices, and what a hero carries."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from builder.content.model import look_up
from builder.content.phrases import joined
from builder.dice.rolling import roll
from builder.engine.answers import Answers
from builder.engine.belongings import (
    NOTHING,
    Belonging,
    belonging,
    with_loot,
    with_slot_emptied,
    without_line,
    worth_in,
)
from builder.engine.members import Opponent
from builder.engine.models.sites import Valuable
from builder.engine.results import Named
from builder.engine.seen import THINGS, Sight
from builder.engine.upkeep import Gauge, Night, Upkeep
from builder.games.ndd.characters.hero import Hero
from builder.games.ndd.characters.outfit import SLOTS, as_armour, as_weapon
from builder.games.ndd.characters.state import GOLD_WORDS
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import MagicItem, Thing

if TYPE_CHECKING:
    from builder.engine.sheet import LiveSheet, Shelved


class Rules(Upkeep[Hero]):
    def __init__(self, ndd: Ndd) -> None:
        self._ndd, house = ndd, ndd.house_rules
        self.coin, self.coin_words, self.experience = "gold", GOLD_WORDS, "xp"
        self.gauges = {"hp": Gauge("hp", "hit-points"), "spent": Gauge("spent-slots", read=_by_strength)}
        self.ration_price, self.rations_per_day = house.ration_price, house.rations_per_day
        self.seasons, self.rank = house.seasons, "level"
        self.xp_per_coin = ndd.rules.awards.per_gold

    def live(self, hero: Hero) -> "LiveSheet":
        from builder.games.ndd.sheet import NddSheet

        return NddSheet(self._ndd, hero)

    def for_sale(self) -> "list[Shelved]":
        from builder.games.ndd.sheet import for_sale

        return list(for_sale(self._ndd))

    def money(self, hero: Hero) -> int:
        return hero.gold

    def condition(self, hero: Hero) -> dict[str, object]:
        state, say = hero.state, self._ndd.say
        spells = (each.name for each in hero.spells if each.id in state.chosen_spells)
        return {
            say("hit_points_left"): state.hit_points,
            say("slots_spent"): sum(state.spent_slots),
            say("uses_spent"): sum(state.spent_uses.values()),
            say("spells_ticked"): joined(", ", spells),
        }

    def is_dead(self, hero: Hero) -> bool:
        return hero.state.hit_points <= hero.dead_at

    def rested(self, hero: Hero, nights: Sequence[Night], camp: Sequence[Hero]) -> dict[str, object]:
        """A night heals the healing die and the whole CON score, but nothing on an empty stomach."""
        dice = hero.of_class.healing_die.plus(hero.scores["con"])
        left = hero.state.hit_points + sum(roll(dice, each.draws).total for each in nights if not each.hungry)
        return {
            "hp": left if left < hero.hit_points["total"] else None,
            "spent-slots": None,
            "spent-uses": None,
        }

    def wares(self) -> list[Belonging]:
        ndd = self._ndd
        return [_priced(each) for each in ndd.things.values() if each.id != ndd.house_rules.unarmed]

    def belongings(self, hero: Hero) -> list[Belonging]:
        return list(map(_priced, hero.gear))

    def with_thing(self, hero: Hero, answers: Answers, thing: Belonging) -> Answers:
        return with_loot(answers, thing.key)

    def without_thing(self, hero: Hero, answers: Answers, key: str) -> Answers:
        return without_line(answers, key) or with_slot_emptied(answers, key, SLOTS)

    def wielding(self, hero: Hero, answers: Answers, key: str) -> Answers:
        held = answers.at("weapon")
        if held == key:
            return answers
        answers = self.without_thing(hero, answers, key).with_value("weapon", key)
        return answers if held == NOTHING else with_loot(answers, held)

    def is_weapon(self, key: str) -> bool:
        return as_weapon(self._ndd, self._ndd.things.get(key)) is not None

    def is_better_weapon(self, hero: Hero, key: str) -> bool:
        ndd, line = self._ndd, hero.weapons[0]
        new, held = ndd.things.get(key), ndd.things.get(line.id)
        if not (new and held and (weapon := as_weapon(ndd, new))) or isinstance(held, MagicItem):
            return False
        in_hand = as_weapon(ndd, held)
        if weapon.two_handed and not weapon.ranged and in_hand and not in_hand.two_handed and held.price:
            return False
        return weapon.ranged == line.ranged and new.price >= held.price

    def why_unused(self, hero: Hero, key: str) -> str:
        is_barred = not hero.of_class.wears_armour and as_armour(self._ndd, self._ndd.things.get(key))
        return self._ndd.phrase("wears_no_armour", name=hero.of_class.name) if is_barred else ""

    def appraise(self, typed: str) -> tuple[str, int]:
        ndd = self._ndd
        valuable = look_up(typed, ndd.valuables.values())
        worth = valuable.worth if valuable else worth_in(typed, GOLD_WORDS)
        return valuable.id if valuable else typed, worth * ndd.rules.awards.per_gold

    def milestone(self, before: Hero, after: Hero) -> str:
        return (
            self._ndd.phrase("log_level", name=after.name, n=after.level)
            if after.level > before.level
            else ""
        )

    def wage(self, person: Opponent) -> int | None:
        hireling = self._ndd.hirelings.get(person.id)
        return hireling.wage if hireling else None

    def sights(self, hero: Hero) -> Iterator[Sight]:
        return (Sight(THINGS, each.id) for each in hero.gear if isinstance(each, MagicItem | Valuable))


def _by_strength(typed: object) -> dict[str, str]:
    """From "2,1", which is two spells of strength 1 and one of strength 2."""
    counts = enumerate(str(typed).replace(",", " ").split(), 1)
    return {str(strength): count for strength, count in counts if count != "0"}


def _priced(thing: Thing | Valuable | Named) -> Belonging:
    if isinstance(thing, Named):
        return belonging(thing, worth_in(thing.name, GOLD_WORDS))
    return belonging(thing, thing.worth if isinstance(thing, Valuable) else thing.price)
