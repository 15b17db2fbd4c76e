"""What makes a rolled character somebody: a name and a few lines."""

from dataclasses import dataclass
from functools import partial

from builder.base.errors import InputError
from builder.content.fields import plain
from builder.dice.draws import Draws
from builder.engine.filling import Filler, roll_row
from builder.engine.members import own_name
from builder.engine.models.world import NameList, World
from builder.engine.parameters import CALLED, OWN_MANNER, OWN_WANT
from builder.engine.questions import Ask, Question
from builder.engine.reading import own_text, word
from builder.engine.results import Result
from builder.engine.roles import GENDERS, Gender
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
    """Who an opponent is, when it can talk. One who `is_known` goes by the name, and not by its kind."""

    name: str
    manner: str
    want: str
    is_known: bool = False
    printed_only = ("is_known",)


def roll_name(
    world: World, walk: Walk, folk: str | None, ask: str = "", gender: Gender | None = None, byname: str = ""
) -> str:
    names = world.names[folk or next(iter(world.names))]
    pool = [each for each in names.given if gender == _gender_in(names, each)] if gender else []
    pool = pool or list(names.given)

    def draw(draws: Draws) -> str:
        taken = {str(name).partition(" ")[0] for name in walk.to_avoid("name")}
        free = [name for name in pool if name not in taken] if taken else []
        if walk.seen:
            seen = walk.seen.after(walk.sights)
            free = seen.by_age(NAMES, free or pool, lambda name: name_sight(name).key)[0]
        given = draws.pick(free) if free else walk.dealt(f"names/{names.id}", pool)
        if given in (in_use := _names_in_use(walk)):
            given = draws.pick([name for name in pool if name not in in_use] or pool)
        last = byname or (draws.pick(names.bynames) if names.bynames else "")
        if last in in_use and not byname:
            last = draws.pick([name for name in names.bynames if name not in in_use] or names.bynames)
        return f"{given} {last}".strip()

    walk.offer("name", takes_text=True)
    name = walk.answer("name", read_name, draw, Ask(lambda: Question(ask)) if ask else None)
    walk.sights.append(name_sight(name))
    return name


def _names_in_use(walk: Walk) -> set[str]:
    """Word by word, for "Grey Maren" leaves no room for another Maren."""
    names = [*walk.everywhere("name", CALLED), *map(own_name, walk.party)]
    return {*" ".join(names).split(), *(each.key for each in walk.sights if each.deck == NAMES)}


def read_name(raw: object) -> str:
    # A name that is pasted from a web page may have no-break spaces, and must be the same hero's.
    name = plain(raw, "a name").replace("\u00a0", " ")
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InputError(f"A name has from 1 to {_LONGEST_NAME} characters.")
    return name


def name_for(
    world: World, walk: Walk, folk: str | None, gender: Gender | None = None, byname: str = ""
) -> str:
    """What the user has `called` them is no roll, so no reroll takes it."""
    if called := walk.given(CALLED, read_name, ""):
        walk.sights.append(name_sight(called))
    return called or roll_name(world, walk, folk, gender=gender, byname=byname)


def read_gender(raw: object) -> Gender:
    return word("gender", *GENDERS)(raw)


def known_gender(world: World, name: str) -> Gender | None:
    """By the first word of it that the lists of names know."""
    for part in name.replace(",", " ").split():
        for names in world.names.values():
            if part in names.women or part in names.men or (names.women and part in names.given):
                return _gender_in(names, part)
    return None


def gender_of(world: World, name: str) -> Gender:
    return known_gender(world, name) or ("woman" if name.split()[0].endswith(("a", "e")) else "man")


def _gender_in(names: NameList, given: str) -> Gender:
    return "woman" if given in names.women else "man"


def short_name(world: World, name: str) -> str:
    """The given name, unless the name begins with something else, as "Grey Maren" does."""
    first = name.partition(" ")[0]
    return first if any(first in names.given for names in world.names.values()) else name


def line_from(world: World, walk: Walk, name: str, ask: str = "", dealt: bool = False) -> str:
    """A row of the table whose id is the plural of `name`."""
    question = partial(Question, ask, about=world.say("about_own_words")) if ask else None
    text = roll_row(walk, name, world.tables[f"{name}s"], ask=question, dealt=dealt)
    return Filler(world.tables, walk.at(f"{name}-rolls"))(text) if "[[" in text else text


def roll_personality(world: World, walk: Walk) -> Personality:
    return Personality(
        *(line_from(world, walk, name, world.say(name), dealt=True) for name in ("look", "drive", "bond"))
    )


def persona_of(own: Persona | None, world: World, walk: Walk, folk: str | None) -> Persona | None:
    """The user's words come first, then those of one who is somebody already, and then the dice."""
    is_known = own is not None or walk.recall(CALLED) is not None
    typed = {"manner": walk.given(OWN_MANNER, own_text, ""), "want": walk.given(OWN_WANT, own_text, "")}
    if not (folk or is_known or any(typed.values())):
        return None
    if own:
        name = walk.given(CALLED, read_name, "") or own.name
        return Persona(name, typed["manner"] or own.manner, typed["want"] or own.want, is_known)
    name = name_for(world, walk, folk)
    manner, want = (
        text or (line_from(world, walk, key, dealt=True) if folk else "") for key, text in typed.items()
    )
    return Persona(name, manner, want, is_known)
