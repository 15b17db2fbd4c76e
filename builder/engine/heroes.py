"""The answers that every game's heroes have: an id, a state and notes."""

from base64 import b32encode
from collections.abc import Callable, Collection, Mapping
from hashlib import blake2b

from builder.base.errors import InputError
from builder.base.names import shown, slug, suggestion
from builder.content.fields import plain, whole_number
from builder.engine.answers import as_text
from builder.engine.forms import SHEET, Count, Form, read_fields
from builder.engine.parameters import PICTURE, Parameter
from builder.engine.pictures import read_picture
from builder.engine.reading import BadPartError, mapping, word
from builder.engine.state import STATUSES, Play, State
from builder.engine.walk import Walk

MOST_RATIONS = 10_000
RATION_WORDS = (
    "ration",
    "rations",
    "rationer",
    "ranson",
    "ransoner",
    "day",
    "days",
    "dag",
    "dage",
    "dagar",
    "st",
    "stk",
)
_LONGEST_ID = 40
HERO_ANSWERS = (
    Parameter("id", "text", "Tells this hero from all others. Delete it in a copy that is to be another."),
    Parameter("status", "text", "Whether the hero is with the party.", choices=STATUSES),
    Parameter("rations", "number", "The rations that are left."),
    Parameter("notes", "text", "The player's own notes."),
    Parameter(PICTURE.name, "text", "The player's own picture of the hero, as a data URL."),
)
# A filled-in PDF and the save file that it was printed from may differ in these.
_PASSING = ("gold", "silver", "xp", "purse-offset", SHEET)


def settle_id(walk: Walk, state: tuple[Parameter, ...]) -> str:
    """A hash of the first answers, but for the `state`. Once it is stored, they can change without it."""
    answers = walk.lasting(*_PASSING, *(each.address for each in (*HERO_ANSWERS, *state)))
    return walk.given("id", _read_id, id_from(as_text(answers)))


def id_from(text: str) -> str:
    return b32encode(blake2b(text.encode(errors="replace"), digest_size=5).digest()).decode().lower()


def _read_id(raw: object) -> str:
    typed = slug(plain(raw, "an id"))
    if not 0 < len(typed) <= _LONGEST_ID:
        raise InputError(f"An id has from 1 to {_LONGEST_ID} letters and digits. Delete it to get a new one.")
    return typed


def settle_picture(walk: Walk) -> str | None:
    return walk.given(PICTURE.name, read_picture, None)


def settle_state(walk: Walk, rations: int) -> State:
    status = walk.given("status", word("status", *STATUSES), None)
    return State(status or STATUSES[0], walk.number("rations", 0, MOST_RATIONS, rations))


def read_rations(state: State, form: Form) -> None:
    form.count("rations", Count(RATION_WORDS, high=MOST_RATIONS, out_of=state.rations))


def settle_play(walk: Walk, state: State, fields: Mapping[str, str]) -> Play:
    """`fields` show the state. What the player wrote in words stands in its own field."""
    notes = walk.given("notes", plain, "")
    words = walk.given(SHEET, read_fields, dict[str, str]())
    return Play(state.rations, notes, {**fields, **words})


def amount(walk: Walk, name: str, low: int, high: int) -> int | None:
    """A number of the state, if it is written. When a change has moved its bounds, it moves with them."""

    def read(raw: object) -> int:
        return _within(raw, low, high, walk.may_mend(name))

    return walk.given(name, read, None)


def amounts(walk: Walk, name: str, most: Mapping[str, int], key_of: Callable[[str], str]) -> dict[str, int]:
    """A number for some of the keys in `most`. What a change has taken away is left out."""

    def read(raw: object) -> dict[str, int]:
        found = {}
        for typed, count in mapping(raw).items():
            try:
                key = key_of(str(typed))
                found[key] = _within(count, 0, most[key], walk.may_mend(name))
            except InputError as error:
                if not walk.may_mend(name):
                    raise BadPartError(typed, str(error)) from None
        return found

    return walk.given(name, read, None) or {}


def _within(raw: object, low: int, high: int, mend: bool) -> int:
    if mend:
        return min(max(whole_number(raw, -(10**9), 10**9), low), high)
    return whole_number(raw, low, high)


def lacks(what: str, typed: str, known: Collection[str]) -> str:
    choices = f" Choose from: {', '.join(known)}." if known else ""
    return f"This hero has no {what} {shown(typed)}.{suggestion(typed, known)}{choices}"
