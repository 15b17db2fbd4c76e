"""What makes a rolled character somebody: a name and a few lines."""

from dataclasses import dataclass
from functools import partial

from builder.base.errors import InputError
from builder.content.fields import plain
from builder.dice.draws import Draws
from builder.engine.filling import Filler, roll_row
from builder.engine.models.world import World
from builder.engine.questions import Ask, Question
from builder.engine.results import Result
from builder.engine.seen import NAMES, name_sight
from builder.engine.walk import Walk

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Personality(Result):
    look: str
    drive: str
    bond: str


@dataclass(frozen=True)
class Persona(Result):
    """Who an opponent is, when it can talk."""

    name: str
    manner: str
    want: str


def roll_name(world: World, walk: Walk, folk: str | None, ask: str = "") -> str:
    names = world.names[folk or next(iter(world.names))]

    def draw(draws: Draws) -> str:
        taken = {str(name).partition(" ")[0] for name in walk.to_avoid("name")}
        free = [name for name in names.given if name not in taken] if taken else ()
        if walk.seen:
            seen = walk.seen.after(walk.sights)
            free = seen.by_age(NAMES, free or names.given, lambda name: name_sight(name).key)[0]
        given = draws.pick(free) if free else walk.dealt(f"names/{names.id}", names.given)
        return f"{given} {draws.pick(names.bynames)}" if names.bynames else given

    walk.offer("name", takes_text=True)
    name = walk.answer("name", _read_name, draw, Ask(lambda: Question(ask)) if ask else None)
    walk.sights.append(name_sight(name))
    return name


def _read_name(raw: object) -> str:
    # A name that is pasted from a web page may have no-break spaces, and must be the same hero's.
    name = plain(raw, "a name").replace("\u00a0", " ")
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InputError(f"A name has from 1 to {_LONGEST_NAME} characters.")
    return name


def line_from(world: World, walk: Walk, name: str, ask: str = "", dealt: bool = False) -> str:
    """A row of the table whose id is the plural of `name`."""
    question = partial(Question, ask, about=world.say("about_own_words")) if ask else None
    text = roll_row(walk, name, world.tables[f"{name}s"], ask=question, dealt=dealt)
    return Filler(world.tables, walk.at(f"{name}-rolls"))(text) if "[[" in text else text


def roll_personality(world: World, walk: Walk) -> Personality:
    return Personality(
        *(line_from(world, walk, name, world.say(name), dealt=True) for name in ("look", "drive", "bond"))
    )


def roll_persona(world: World, walk: Walk, folk: str | None) -> Persona | None:
    if folk is None:
        return None
    return Persona(
        roll_name(world, walk, folk),
        *(line_from(world, walk, name, dealt=True) for name in ("manner", "want")),
    )
