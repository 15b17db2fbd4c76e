"""The craft, brew and repair commands: a piece of work, and one character's chances at it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from builder.base import limits
from builder.base.errors import InputError
from builder.content.fields import plain
from builder.engine.kinds import Kind
from builder.engine.parameters import Parameter, argument
from builder.engine.reading import flag, id_in, several
from builder.engine.results import Result
from builder.engine.stats import Stat
from builder.engine.walk import Walk
from builder.games.omen.bands import band_odds
from builder.games.omen.characters.hero import Hero
from builder.games.omen.check import the_character, typed_value
from builder.games.omen.crafting import Work, brew, craft, order_for, repair
from builder.games.omen.models.content import Omen
from builder.games.omen.opponents.npc import Npc
from builder.games.omen.parameters import WHO_ROLLS

_VALUES_SHOWN = range(3, 16, 2)


@dataclass(frozen=True)
class Job(Result):
    """Without a character or a value, `by_value` gives the odds for a range of values instead."""

    work: Work
    character: str | None
    value: Stat | None
    advantage: int
    odds: dict[str, Fraction] | None
    by_value: dict[int, dict[str, Fraction]]
    printed_only = ("work",)

    def to_json(self) -> dict[str, object]:
        return {**vars(self.work), "against": self.work.against, **super().to_json()}


def build_craft(omen: Omen, walk: Walk) -> Job:
    item = walk.required("item", lambda raw: order_for(omen, plain(raw)).made.id, "Name what is to be made.")
    material = _material(omen, walk)
    weight = walk.given("weight", id_in("weight", omen.weight_classes.values()), None)
    station = walk.given("station", id_in("station", omen.stations.values()), None)
    return _job(omen, walk, lambda: craft(omen, item, material, weight, station))


def build_brew(omen: Omen, walk: Walk) -> Job:
    extract = walk.required(
        "extract", id_in("Extrakt", omen.extracts.values()), f"Choose from: {_ids(omen.extracts)}."
    )
    extras = walk.listed("extras", several(id_in("extra effect", omen.extra_effects.values())))
    quality = walk.given("quality", id_in("quality", omen.qualities.values()), None)
    doses = walk.number("doses", 1, limits.COUNT, 1)
    return _job(omen, walk, lambda: brew(omen, extract, extras, quality, doses))


def build_repair(omen: Omen, walk: Walk) -> Job:
    material = _material(omen, walk)
    wear = walk.number("wear", 1, len(omen.qualities), 1)
    unusable, softer = walk.given("unusable", flag, False), walk.given("softer-tools", flag, False)
    return _job(omen, walk, lambda: repair(omen, material, wear, unusable, softer), softer)


def _ids(entries: Iterable[str]) -> str:
    return ", ".join(entries)


def _material(omen: Omen, walk: Walk) -> str:
    return walk.required(
        "material", id_in("material", omen.materials.values()), f"Choose from: {_ids(omen.materials)}."
    )


def _job(omen: Omen, walk: Walk, plan: Callable[[], Work], softer_tools: int = 0) -> Job:
    try:
        work = plan()
    except InputError as error:
        walk.stop("", str(error))
    character, check = the_character(walk), omen.checks[work.check]
    advantage = character.values.advantage(check) if character else 0
    if character:
        hardness = None if work.hardness is None else work.hardness - softer_tools
        value: Stat | None = character.values.of(check, (work.tool,), hardness)
        work = _done_by(omen, work, character, hardness)
    else:
        value = None if walk.recall("value") is None else typed_value(omen, walk)
    return Job(
        work=work,
        character=character.name if character else None,
        value=value,
        advantage=advantage,
        odds=band_odds(omen, value["total"] - work.against, advantage) if value else None,
        by_value={} if value else {each: band_odds(omen, each - work.against) for each in _VALUES_SHOWN},
    )


def _done_by(omen: Omen, work: Work, character: Hero | Npc, hardness: int | None) -> Work:
    """The work at this character's speed, with a note on what else is particular to them."""
    notes = []
    if work.tool and not character.values.best_kit((work.tool,), hardness):
        notes.append(omen.say("lacks_tools", name=character.name))
    if advantage := character.values.advantage(omen.checks[work.check]):
        notes.append(f"{character.name}: {omen.say('advantage_n', n=advantage)}.")
    hours = ceil(work.hours * (100 + character.effects.total("work_time", (work.check,))) / 100)
    return replace(work, hours=hours, notes=(*notes, *work.notes))


def _job_kind(
    build: Callable[[Omen, Walk], Job], help: str, parameters: tuple[Parameter, ...], *examples: str
) -> Kind[Omen, Job]:
    return Kind(
        build,
        help,
        (*parameters, *WHO_ROLLS),
        examples,
        exclusive=("character", "value"),
        usual_format="text",
        in_booklet="whole",
    )


_MATERIAL = Parameter("material", "text", "Such as iron, bronze or wood.", sections=("materials",))

CRAFT = _job_kind(
    build_craft,
    "What it takes to make a thing, and the chance of each quality.",
    (
        argument("item", "What is to be made.", "craftables"),
        _MATERIAL,
        Parameter("weight", "text", "light, medium or heavy.", sections=("weight_classes",)),
        Parameter("station", "text", "A light, medium or heavy workshop.", sections=("stations",)),
    ),
    "melee --material iron",
    "armour --material bronze --weight heavy --station light",
)
BREW = _job_kind(
    build_brew,
    "What it takes to refine an Extrakt, and the chance of each quality.",
    (
        argument("extract", "The Extrakt to refine.", "extracts"),
        Parameter(
            "extra",
            "text",
            "An extra effect.",
            address="extras",
            repeatable=True,
            sections=("extra_effects",),
        ),
        Parameter("quality", "text", "The worst ingredient's quality.", sections=("qualities",)),
        Parameter("doses", "number", "How many doses. Default 1."),
    ),
    "medicin --extra motgift --doses 2 --value 9",
)
REPAIR = _job_kind(
    build_repair,
    "What it takes to mend Slitage, and the chances.",
    (
        _MATERIAL,
        Parameter("wear", "number", "The thing's Slitage. Default 1."),
        Parameter("unusable", "flag", "The thing is Obrukbar."),
        Parameter("softer_tools", "flag", "The tools have 1 less Hårdhet than the thing."),
    ),
    "--material iron --wear 2 --character ylva.pdf",
)
