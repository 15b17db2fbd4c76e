"""An Omen hero's sheet as it is played from."""

from collections.abc import Iterator, Mapping

from builder.content.phrases import joined
from builder.engine.answers import Answers
from builder.engine.sheet import (
    Attempt,
    LiveSheet,
    Meter,
    Number,
    Remark,
    Shelved,
    Throw,
    as_bonus,
    as_value,
)
from builder.games.omen.characters.hero import Hero
from builder.games.omen.characters.kit import Item, describe
from builder.games.omen.characters.state import _MOST_MARKS, numbered
from builder.games.omen.models.content import Omen
from builder.games.omen.throws import checks_of, throw_for

_WEAR = "wear-"
_NEVER_ROLLED = ("experience_bonus", "health", "action_points", "initiative", "gard", "ducka", "armour")


class OmenSheet(LiveSheet):
    addresses = ("skada", "utmattning", "raud", "mana", "complications", "wear")

    def __init__(self, omen: Omen, hero: Hero) -> None:
        self._omen, self._hero = omen, hero

    def meters(self) -> dict[str, Meter]:
        hero, state, say = self._hero, self._hero.state, self._omen.phrase
        bare = self._bare_raud()
        meters = {
            "skada": Meter(say("skada"), state.skada, 0, _MOST_MARKS),
            "utmattning": Meter(say("utmattning"), state.utmattning, 0, _MOST_MARKS),
            "raud": Meter(say("raud_left"), max(0, state.raud + bare), 0, max(0, hero.raud["total"] + bare)),
            "mana": Meter(say("mana_left"), max(0, state.mana), 0, max(0, hero.mana["total"])),
            "complications": Meter(say("complications"), state.complications, 0, _MOST_MARKS),
        }
        for key, item in self._carried():
            nth = key.partition("#")[2]
            label = say("meter_wear", wear=say("wear"), name=joined(" ", filter(None, (item.name, nth))))
            meters[_WEAR + key] = Meter(label, item.wear, 0, len(self._omen.qualities) - 1)
        return meters

    def with_meters(self, values: Mapping[str, int], answers: Answers) -> dict[str, object]:
        meters, changes = self.meters(), dict[str, object]()
        wear = {key.removeprefix(_WEAR): value for key, value in values.items() if key.startswith(_WEAR)}
        for key in values.keys() & self.addresses:
            untouched = meters[key].high if key in ("raud", "mana") else 0
            value = values[key] - (self._bare_raud() if key == "raud" else 0)
            changes[key] = None if values[key] == untouched else value
        if wear:
            # A 0 is kept, since the thing's own line may give it Slitage.
            known = answers.at("wear")
            changes["wear"] = {**(known if isinstance(known, dict) else {}), **wear}
        return changes

    def shares(self, figure: str, by: int) -> dict[str, int]:
        """Violent strain is half Skada, rounded up, and half Utmattning."""
        return (
            {"skada": by - by // 2, "utmattning": by // 2} if figure == "strain" and by > 0 else {figure: by}
        )

    def _bare_raud(self) -> int:
        """What counts only without armour. The state holds it as Raud below 0 when it is spent."""
        return self._hero.in_play("raud")["total"] - self._hero.raud["total"]

    def remarks(self) -> list[Remark]:
        held = self._hero.attacks[0].id
        return [
            Remark(item.mark, self._about(item), item.id == held, _WEAR + key)
            for key, item in self._carried()
        ]

    def numbers(self) -> dict[str, Number]:
        hero, say = self._hero, self._omen.say
        numbers = {key: as_value(say(key), each, rolls=True) for key, each in hero.attributes.items()}
        numbers |= {key: as_value(say(key), hero.in_play(key)) for key in _NEVER_ROLLED}
        for key, each in hero.defences.items():
            numbers[key] = as_value(f"{say('defends_with')} {say(key)}", each)
        for nth, line in enumerate(hero.attacks):
            name = line.name + line.mark
            numbers[f"attack-{nth}"] = as_value(name, line.value, rolls=True)
            # How many dice it goes on is for the attack's band to say.
            numbers[f"damage-{nth}"] = as_bonus(f"{say('damage_bonus')}: {name}", line.damage_bonus, False)
        for key, check in checks_of(self._omen, hero).items():
            numbers[f"check-{key}"] = as_value(check.name + check.mark, hero.checks[key], rolls=True)
        return numbers

    def throw(self, key: str, number: Number, attempt: Attempt) -> Throw:
        return throw_for(self._omen, self._hero, key, number, attempt)

    def _carried(self) -> list[tuple[str, Item]]:
        return [(key, item) for key, _, item in numbered(self._hero.gear) if not item.natural]

    def _about(self, item: Item) -> str:
        is_usual = item.condition.id == self._omen.house_rules.usual_quality
        text = describe(self._omen, item.thing) if item.thing else ""
        return text if is_usual else f"{item.condition.name}. {text}".strip()


def for_sale(omen: Omen) -> Iterator[Shelved]:
    for key, each in omen.things.items():
        if each.price and not getattr(each, "natural", False):
            group = "weapons" if key in omen.weapons else "armour" if key in omen.armour else "gear"
            yield Shelved(key, each.name + each.mark, each.price, describe(omen, each), group)
