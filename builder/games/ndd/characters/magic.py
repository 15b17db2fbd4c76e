"""A caster's cult or tradition, and a spell for every slot."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.choices import Offer
from builder.engine.walk import Walk
from builder.games.ndd.models.classes import CharacterClass, School, Spell
from builder.games.ndd.models.content import Ndd


class Magic(NamedTuple):
    school: School | None
    known: list[Spell]
    prepared: list[Spell]


def learn_magic(ndd: Ndd, walk: Walk, character_class: CharacterClass, slots: Sequence[int]) -> Magic:
    if character_class.magic is None:
        return Magic(None, [], [])
    word = character_class.magic.removesuffix("s")
    schools: dict[str, School] = getattr(ndd, character_class.magic)
    school = walk.choose(
        f"spells/{word}",
        word,
        schools,
        ask=ndd.say(word),
        offer=lambda each: Offer(f"{each.text} {each.gift}".strip()),
        fresh=True,
    )
    known: list[Spell] = []
    prepared: list[Spell] = []
    for strength, count in enumerate(slots, 1):
        if not count:
            continue
        choices = {
            key: each
            for key, each in ndd.spells.items()
            if each.school == school.id and each.strength == strength
        }
        known += choices.values()
        for slot in range(1, count + 1 if choices else 0):
            prepared.append(_prepare(ndd, walk, choices, prepared, strength, slot))
    return Magic(school, known, prepared)


def _prepare(
    ndd: Ndd, walk: Walk, choices: dict[str, Spell], prepared: Sequence[Spell], strength: int, slot: int
) -> Spell:
    """The dice take an attack first, and then what they have least of."""
    times = Counter(spell.id for spell in prepared)
    fewest = min(times[key] for key in choices)
    new = [each for key, each in choices.items() if times[key] == fewest]
    return walk.choose(
        f"spells/prepared/strength-{strength}/slot-{slot}",
        "spell for this slot",
        choices,
        prefer=[[each for each in new if each.damage and slot == 1], new],
        offer=lambda each: Offer(f"{each.text} ({each.range} · {each.duration})"),
        ask=ndd.say("ask_spell_slot", strength=strength, slot=slot) if walk.is_asking else "",
        about=ndd.say("about_spell_slot"),
    )
