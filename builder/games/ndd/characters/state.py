"""What changes when an nd&d hero is played, and the form fields that show it."""

from collections.abc import Mapping
from dataclasses import dataclass

from builder.base.errors import InputError
from builder.base.names import slug
from builder.content.fields import plain
from builder.content.model import look_up
from builder.engine.forms import Count, Form, ticked
from builder.engine.heroes import amount, amounts, lacks, read_rations, settle_play, settle_state
from builder.engine.parameters import Parameter
from builder.engine.reading import several
from builder.engine.state import Play, State
from builder.engine.walk import Walk
from builder.games.ndd.characters.adventurer import Adventurer
from builder.games.ndd.models.content import Ndd

# What players write beside a number.
_HIT_POINTS = ("hp", "lp", "liv", "livspoint")
GOLD_WORDS = ("g", "gs", "gp", "guld", "gold", "guldstykker")
_XP = ("xp", "ep", "exp", "point", "points", "eventyrpoint")

STATE_ANSWERS = (
    Parameter("hp", "number", "The hit points that are left."),
    Parameter("spent_slots", "amounts", "The spells that are cast today, by strength."),
    Parameter("spent_uses", "amounts", "The uses that are spent, by ability."),
    Parameter("chosen_spells", "text", "A spell that is ticked for today.", repeatable=True),
)


@dataclass(frozen=True)
class NddState(State):
    """`spent_slots` has a number for each strength, and `chosen_spells` are those ticked for today.

    `spent_uses` goes by the first ability in a chain of upgrades. `level_xp` is where the hero's level
    begins, and the next one if there is one.
    """

    hit_points: int
    spent_slots: list[int]
    spent_uses: dict[str, int]
    chosen_spells: list[str]
    level_xp: tuple[int, ...] = ()
    printed_only = ("level_xp",)


def hero_state(ndd: Ndd, walk: Walk, hero: Adventurer) -> tuple[NddState, Play]:
    common = settle_state(walk, ndd.house_rules.starting_rations)
    hit_points = amount(walk, "hp", hero.dead_at, hero.hit_points["total"])
    slots = _spent_slots(walk, hero)
    state = NddState(
        common.status,
        common.rations,
        hit_points=hero.hit_points["total"] if hit_points is None else hit_points,
        spent_slots=[slots.get(str(strength), 0) for strength in range(1, len(hero.spell_slots) + 1)],
        spent_uses={line: count for line, count in _spent_uses(ndd, walk, hero).items() if count},
        chosen_spells=_chosen_spells(walk, hero),
        level_xp=tuple(ndd.rules.xp[hero.level - 1 : hero.level + 1]),
    )
    # Until there is something to tell, the field is left free for a pencil.
    fields = {} if hit_points is None else {"hit-points": str(hit_points)}
    for row, count in _rows(state).items():
        fields |= ticked(row, count)
    return state, settle_play(walk, state, fields)


def read_state(hero: Adventurer, state: NddState, form: Form) -> None:
    before = _rows(state)

    def counted(rows: Mapping[str, str]) -> dict[str, int]:
        counts = {key: form.ticks(before.get(row, 0), row) for key, row in rows.items()}
        return {key: count for key, count in counts.items() if count}

    slots, uses = _slots(hero), _uses(hero)
    most, (least_xp, *next_xp) = hero.hit_points["total"], state.level_xp
    form.number("hit-points", "hp", Count(_HIT_POINTS, hero.dead_at, most, out_of=most))
    form.count("gold", Count(GOLD_WORDS))
    form.count("xp", Count(_XP, least_xp, out_of=next(iter(next_xp), None)))
    read_rations(state, form)
    form.answer("spent-slots", _capped(counted({key: f"slot-{key}" for key in slots}), slots))
    form.answer("spent-uses", _capped(counted({key: f"use-{key}" for key in uses}), uses))
    form.answer("chosen-spells", list(counted({each.id: f"spell-{each.id}" for each in hero.spells})))


def _capped(counts: Mapping[str, int], most: Mapping[str, int]) -> dict[str, int]:
    return {key: min(count, most[key]) for key, count in counts.items()}


def _rows(state: NddState) -> dict[str, int]:
    """How many are ticked in each row of boxes."""
    return {
        **{f"slot-{strength}": count for strength, count in enumerate(state.spent_slots, 1)},
        **{f"use-{line}": count for line, count in state.spent_uses.items()},
        **{f"spell-{key}": 1 for key in state.chosen_spells},
    }


def _slots(hero: Adventurer) -> dict[str, int]:
    return {str(strength): count for strength, count in enumerate(hero.spell_slots, 1) if count}


def _uses(hero: Adventurer) -> dict[str, int]:
    return {each.line: each.uses for each in hero.features if each.uses and not each.superseded}


def _spent_slots(walk: Walk, hero: Adventurer) -> dict[str, int]:
    slots = _slots(hero)

    def strength(typed: str) -> str:
        if typed not in slots:
            raise InputError(lacks("slots of strength", typed, slots))
        return typed

    return amounts(walk, "spent-slots", slots, strength)


def _spent_uses(ndd: Ndd, walk: Walk, hero: Adventurer) -> dict[str, int]:
    uses = _uses(hero)

    def line_of(typed: str) -> str:
        for each in hero.features:
            if each.line in uses and slug(typed) in (each.line, *ndd.features[each.id].known_as):
                return each.line
        raise InputError(lacks("uses of", typed, uses))

    return amounts(walk, "spent-uses", uses, line_of)


def _chosen_spells(walk: Walk, hero: Adventurer) -> list[str]:
    def known(raw: object) -> str:
        if spell := look_up(plain(raw), hero.spells):
            return spell.id
        if walk.may_mend("chosen-spells"):
            return ""
        raise InputError(lacks("spell", plain(raw), [each.id for each in hero.spells]))

    return walk.listed("chosen-spells", lambda raw: list(dict.fromkeys(filter(None, several(known)(raw)))))
