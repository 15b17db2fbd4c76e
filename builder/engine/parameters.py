"""What a kind can be asked for, and the parameters that many kinds share."""

from dataclasses import dataclass, replace
from typing import Literal

USUAL_PARTY = 4
CALLED, OWN_MANNER, OWN_WANT = "called", "own-manner", "own-want"
NOTE = "note"

Role = Literal["answer", "layout", "count", "party", "party-size", "party-answer", "character", "campaign"]


@dataclass(frozen=True)
class Parameter:
    """An option of a command, and the key of that name in a plan.

    An `answer` is recorded at `address`, and a `layout` changes only how the result is printed. A `party`,
    a `character` or a `campaign` comes from files; the other two roles describe a generated party. `words`
    are typed apart and read as one text, and `amounts` are keys with numbers.
    Its values are `choices`, or the ids in the content's `sections`. One that `takes_file` may name a
    character file or a campaign's person instead. What is `required` is so `unless` one of those is given.
    """

    name: str
    type: Literal["text", "words", "number", "flag", "file", "amounts"]
    help: str
    role: Role = "answer"
    address: str = ""
    argument: bool = False
    required: bool = False
    repeatable: bool = False
    metavar: str = ""
    short: str = ""
    choices: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    takes_file: bool = False
    unless: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "address", self.address or self.name.replace("_", "-"))


def argument(name: str, help: str, *sections: str, address: str = "") -> Parameter:
    """What a command cannot do without, and takes with no option's name before it."""
    return Parameter(name, "text", help, address=address, argument=True, required=True, sections=sections)


def called(what: str, name: str = CALLED, under: str = "") -> Parameter:
    """The user's own name for something. `under` is the address of that thing."""
    return Parameter(name, "text", f"Your own name for {what}.", address=f"{under}/{CALLED}".lstrip("/"))


def persona() -> tuple[Parameter, ...]:
    """The user's own words for who an opponent is."""
    return (
        called("them"),
        Parameter("manner", "text", "How they behave, in your own words.", address=OWN_MANNER),
        Parameter("want", "text", "What they want, in your own words.", address=OWN_WANT),
    )


def opponent(help: str, sections: tuple[str, ...]) -> Parameter:
    who = argument("name", f"{help} Or a character file; FILE#name picks one.", *sections, address="who")
    return replace(who, takes_file=True)


def party(rank: str, about_rank: str) -> tuple[Parameter, ...]:
    """A game's ways to give a party. `rank` is the answer that says how experienced a hero is."""
    about_files = "A save file, PDF, folder or plan. FILE#name picks one."
    about_size = f"The size of a generated party. Default {USUAL_PARTY}."
    return (
        Parameter("party", "file", about_files, role="party", repeatable=True),
        Parameter("party_size", "number", about_size, role="party-size"),
        Parameter(f"party_{rank}", "number", about_rank, role="party-answer", address=rank),
    )


COUNT = Parameter("count", "number", "How many to make.", role="count")
CAMPAIGN = Parameter(
    "campaign", "file", "Use its heroes as they stand, and avoid what it has seen.", role="campaign"
)
NAME = Parameter("name", "text", "The character's name.")
PICTURE = Parameter("picture", "file", "Your own picture of the hero, such as a JPEG or a PNG.")
FILLABLE = Parameter("fillable", "flag", "Make what changes in play form fields.", role="layout")
COMPACT = Parameter(
    "compact", "flag", "One page a hero, with the rule texts that find no room on cards.", role="layout"
)
CARDS = Parameter("cards", "flag", "Cards to cut out, four to a page.", role="layout")
OWN_CARDS = replace(CARDS, help="After the sheets, a card for each spell and magic item.")
NO_FINDS = Parameter(
    "no_finds", "flag", "With --players: no cards of what is still to be found.", role="layout"
)
HORDE_SIZE = Parameter("count", "number", "How many are in the horde.", required=True)
INTERACTIVE = Parameter(
    "interactive", "flag", "Ask each question. Enter leaves it to the dice, and ? explains.", short="i"
)
REGION = Parameter("region", "file", "A region's save file or PDF, or a campaign that has one.")
