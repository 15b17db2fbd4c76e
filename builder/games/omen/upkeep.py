"""Omen between adventures: sleep and hunger, prices, and what a hero carries."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from builder.base.errors import InputError
from builder.base.names import shown
from builder.content.model import look_up
from builder.content.phrases import joined
from builder.engine.answers import Answers
from builder.engine.belongings import (
    LOOT,
    Belonging,
    belonging,
    key_of,
    lines_in,
    own_thing,
    thing_id,
    with_loot,
    with_slot_emptied,
    without_line,
    worth_in,
)
from builder.engine.upkeep import Gauge, Night, Upkeep
from builder.games.omen.characters.hero import Hero
from builder.games.omen.characters.kit import Item
from builder.games.omen.characters.state import SILVER_WORDS, numbered
from builder.games.omen.models.content import Omen
from builder.games.omen.models.equipment import Weapon

if TYPE_CHECKING:
    from builder.engine.sheet import LiveSheet, Shelved

_SLOTS = ("weapon", "armour", "shield")


class Rules(Upkeep[Hero]):
    def __init__(self, omen: Omen) -> None:
        self._omen, house = omen, omen.house_rules
        self.coin, self.coin_words, self.experience = "silver", SILVER_WORDS, "ep"
        self.gauges = {name: Gauge(name) for name in ("skada", "utmattning", "raud", "mana")}
        self.ration_price, self.rations_per_day = house.ration_price, house.rations_per_day
        self.seasons, self.most_comfort = house.seasons, house.rest.most_comfort

    def live(self, hero: Hero) -> "LiveSheet":
        from builder.games.omen.sheet import OmenSheet

        return OmenSheet(self._omen, hero)

    def for_sale(self) -> "list[Shelved]":
        from builder.games.omen.sheet import for_sale

        return list(for_sale(self._omen))

    def money(self, hero: Hero) -> int:
        return hero.silver

    def condition(self, hero: Hero) -> dict[str, object]:
        state, say = hero.state, self._omen.say
        return {
            say("skada"): state.skada,
            say("utmattning"): state.utmattning,
            say("raud_left"): state.raud,
            say("mana_left"): state.mana,
            say("complications"): state.complications,
            say("wear"): joined(
                ", ", (joined(" ", (each.name, each.wear)) for each in hero.gear if each.wear)
            ),
        }

    def is_dead(self, hero: Hero) -> bool:
        return hero.state.skada > hero.health["total"] * self._omen.house_rules.rest.dead_above

    def rested(self, hero: Hero, nights: Sequence[Night], camp: Sequence[Hero]) -> dict[str, object]:
        """Sleep clears all Utmattning but hunger's, and heals by the Trevnad with its bonuses."""
        rules, skada = self._omen.house_rules.rest, hero.state.skada
        # Two cooks make no better supper than one.
        shared = {
            part["label"]: part["value"]
            for each in camp
            for part in each.effects.stat("camp_comfort")["parts"]
        }
        bonus = hero.effects.total("comfort") + sum(shared.values())
        for night in nights:
            lodging = rules.usual_comfort if night.comfort is None else night.comfort
            comfort = min(max(0, lodging + bonus), rules.most_comfort)
            skada -= 0 if night.hungry else comfort // rules.comfort_per_skada
        weary = nights[-1].hungry * rules.hunger
        return {"skada": max(0, skada) or None, "utmattning": weary or None, "raud": None, "mana": None}

    def starved(self, hero: Hero, days: int) -> dict[str, object]:
        return {"utmattning": hero.state.utmattning + days * self._omen.house_rules.rest.hunger}

    def described(self, typed: str) -> Belonging:
        """A quality may come first, as in "ypperligt svärd"."""
        omen, (first, _, rest) = self._omen, typed.partition(" ")
        if getattr(omen.things.get(thing_id(typed, omen.things)), "natural", False):
            raise InputError(
                f'{shown(typed)} is what a creature is born with. Add a word, as in "a {typed}".'
            )
        # Swedish adjectives end in -t or -a after some nouns.
        quality = look_up(first, omen.qualities.values()) or look_up(first[:-1], omen.qualities.values())
        thing = omen.things.get(thing_id(rest, omen.things)) if quality and rest else None
        if not (quality and thing) or getattr(thing, "natural", False):
            return super().described(typed)
        return belonging(thing, 0)._replace(details={"quality": quality.id})

    def appraise(self, typed: str) -> tuple[object, int]:
        thing = self.described(typed)
        return {"item": thing.key, **thing.details} if thing.details else typed, 0

    def wares(self) -> list[Belonging]:
        things = self._omen.things.values()
        return [belonging(each, each.price) for each in things if not getattr(each, "natural", False)]

    def belongings(self, hero: Hero) -> list[Belonging]:
        return [self._priced(hero, each) for each in hero.gear if not each.natural]

    def with_thing(self, hero: Hero, answers: Answers, thing: Belonging) -> Answers:
        details = dict(thing.details or {})
        if wear := details.pop("wear", 0):
            nth = 1 + sum(_key(each) == thing.key for each in hero.gear)
            name = thing.key if thing.key in self._omen.things else own_thing(thing.key).id
            answers = _with_wear(answers, name if nth == 1 else f"{name}#{nth}", wear)
        if not details:
            return with_loot(answers, thing.key)
        # The first line with details stands for the thing in the slot, which the new one must not become.
        held = thing.key in map(answers.at, _SLOTS) and not _is_described(answers, thing.key)
        return with_loot(answers, *[{"item": thing.key}] * held, {"item": thing.key, **details})

    def without_thing(self, hero: Hero, answers: Answers, key: str) -> Answers:
        *others, (wear_key, _, _) = [each for each in numbered(hero.gear) if _key(each[2]) == key]
        answers = _with_wear(answers, wear_key, None)
        if others:
            return _without_spare(answers, key)
        answers = without_line(answers, key) or answers
        if answers.at("weapon") != key:
            return with_slot_emptied(answers, key, _SLOTS)
        # Bare hands in the slot would be fought with, so another weapon takes its place.
        spare = next((each.id for each in hero.gear if each.id != key and self.is_weapon(each.id)), None)
        return (
            _in_hand(answers, spare)
            if spare
            else answers.with_value("weapon", self._omen.house_rules.unarmed)
        )

    def wielding(self, hero: Hero, answers: Answers, key: str) -> Answers:
        held = str(answers.at("weapon"))
        if held == key:
            return answers
        stays_listed = held == self._omen.house_rules.unarmed or _is_described(answers, held)
        answers = _in_hand(answers, key)
        return answers if stays_listed else answers.with_value("gear", [held, *lines_in(answers, "gear")])

    def is_weapon(self, key: str) -> bool:
        return key in self._omen.weapons and not self._omen.weapons[key].natural

    def is_better_weapon(self, hero: Hero, key: str) -> bool:
        new, held = self._omen.things.get(key), hero.gear[0].thing
        if not (isinstance(new, Weapon) and isinstance(held, Weapon)):
            return False
        return held.natural or (bool(new.range) == bool(held.range) and new.price >= held.price)

    def _priced(self, hero: Hero, item: Item) -> Belonging:
        thing = item.thing
        plain = (
            belonging(thing, thing.price)
            if thing
            else belonging(own_thing(item.name), worth_in(item.name, SILVER_WORDS))
        )
        usual_bulk = thing.bulk * self._omen.rules.sizes[hero.size].bulk_factor if thing else 0
        details: dict[str, object] = {"wear": item.wear}
        details |= {"quality": item.quality} if item.quality != self._omen.house_rules.usual_quality else {}
        details |= {"bulk": item.bulk} if item.bulk != usual_bulk else {}
        return plain._replace(details=details)


def _key(item: Item) -> str:
    return item.id if item.thing else item.name


def _is_described(answers: Answers, key: str) -> bool:
    """Whether a line gives it a quality or Slitage, and so stands for it when it is in a slot."""
    lines = (line for name in ("gear", LOOT) for line in lines_in(answers, name))
    return any(isinstance(line, dict) and line["item"] == key for line in lines)


def _without_spare(answers: Answers, key: str) -> Answers:
    """Without the last of several. The line that stands for the one in a slot comes first on the sheet."""
    places = [
        (name, place, isinstance(line, dict))
        for name in ("gear", "bought", LOOT)
        for place, line in enumerate(lines_in(answers, name))
        if key_of(line) == key
    ]
    if key in map(answers.at, _SLOTS) and (described := next((each for each in places if each[2]), None)):
        places.remove(described)
    name, place, _ = places[-1]
    return answers.with_value(
        name, [line for nth, line in enumerate(lines_in(answers, name)) if nth != place]
    )


def _in_hand(answers: Answers, key: str) -> Answers:
    unlisted = answers if _is_described(answers, key) else without_line(answers, key) or answers
    return unlisted.with_value("weapon", key)


def _with_wear(answers: Answers, key: str, wear: object) -> Answers:
    known = answers.at("wear")
    marks = {**(known if isinstance(known, dict) else {}), key: wear}
    return answers.with_value(
        "wear", {name: each for name, each in marks.items() if each is not None} or None
    )
