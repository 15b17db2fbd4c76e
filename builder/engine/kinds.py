"""One kind of result, declared once. Commands, plan checks, schemas and forms are made from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from builder.content.library import Library
from builder.engine.answers import Answers
from builder.engine.forms import Form
from builder.engine.members import Member
from builder.engine.parameters import COUNT, FILLABLE, Parameter
from builder.engine.played import Backdrop, Played, Told
from builder.engine.walk import Walk

Content = TypeVar("Content", bound=Library)
R = TypeVar("R")

PLAYERS = "players"
"""The variant that has only what the players may see."""
WITHOUT_FINDS = "no-finds"
"""The layout of a handout that has nothing of what is still to be found."""


@dataclass(frozen=True)
class Award:
    """One character's share. Gold that `is_far` from a settlement gives no XP yet."""

    xp: int = 0
    gold: int = 0
    ep: int = 0
    is_far: bool = False


@dataclass(frozen=True)
class HeroRules(Generic[Content, R]):
    """What only a player's character can do. `raise_to` and `award` give the answers that change.

    `state` declares the answers that the game adds for what changes in play. Unless the game `shares_xp`,
    each hero gets all that is awarded.
    """

    raise_to: Callable[[Content, R, int | None], Mapping[str, int]]
    award: Callable[[Content, R, Award], Mapping[str, int]]
    read_form: Callable[[R, Form], None]
    state: tuple[Parameter, ...]
    shares_xp: Callable[[Content], bool] = lambda _: True


class Neighbours(NamedTuple):
    """A booklet's other sections of one kind: the `earlier` ones' results, and the `answers` of them all."""

    earlier: Sequence[object] = ()
    answers: Sequence[Mapping[str, object]] = ()


def _nothing(result: object) -> str:
    return ""


@dataclass(frozen=True)
class Kind(Generic[Content, R]):
    """With the NAME that its game gives it, its template is `NAME.html` and its title `title_NAME`."""

    build: Callable[[Content, Walk], R]
    help: str
    parameters: tuple[Parameter, ...] = ()
    examples: tuple[str, ...] = ()
    """What follows the command's name."""
    build_among: Callable[[Content, Walk, Neighbours], R] | None = None
    """Builds it in a booklet, if it depends on the other sections."""
    variants: Mapping[str, "AnyKind"] = field(default_factory=dict)
    """Switches that make it another kind of result, with the template `NAME-SWITCH.html`."""
    exclusive: tuple[str, ...] = ()
    """Parameters of which only one may be given."""
    asks: Parameter | None = None
    """The switch that has a person answer its questions."""
    needs_party: bool = False
    """Whether a party is generated when none is given."""
    joins_party: bool = False
    hero: HeroRules[Content, R] | None = None
    in_campaign: Callable[[Backdrop], Mapping[str, object]] | None = None
    """The options that a campaign gives it, where the user gives none."""
    recalls: Callable[[Backdrop, Answers], Answers] | None = None
    """Adds what a campaign knows of a place that the user has named."""
    played: Callable[[Content, R, Told], Played] | None = None
    """What it does to a campaign that plays it."""
    names_people: bool = False
    """It is given a booklet's party, so that nobody gets a hero's name."""
    has_hoards: bool = False
    """Whether its treasure should differ from that of the items and sections before it."""
    rerolled_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a part, the other rolled answers that a reroll of it takes along."""
    rerolled_whole: tuple[str, ...] = ()
    """How the parts begin of which a reroll also takes what the user typed."""
    distinct: tuple[str, ...] = ("name",)
    """The answers in which a rerolled item should differ from the other items too."""
    subject: Callable[[R], str] = _nothing
    """Who or what a result is about, for titles and file names."""
    notice: Callable[[R], str] = _nothing
    """What the user should hear of without opening the file."""
    usual_format: Literal["pdf", "text"] = "pdf"
    seeded: bool = True
    """Whether the seed is worth telling."""
    is_list: bool = False
    """Whether the one result is itself the list of items in JSON."""
    embeds_tables: bool = False
    per_pdf_part: int | None = None
    """How many are typeset at a time in a large PDF. Fixed, so every machine gives the same bytes."""
    in_booklet: Literal["flows", "whole", "sheets", "handout"] = "flows"
    opens: Literal["town", "site", "region"] | None = None
    """What it gives of a region that exists already."""
    kept_in_a_reroll: tuple[str, ...] = ()
    """The answers that stay when the part that they are in is rerolled."""
    lost_in_a_reroll: tuple[str, ...] = ()
    """Those that go with it, though the dice did not give them."""
    part_called: Callable[[R, str], str] = lambda _, typed: typed
    """The address of the part that a user has named."""
    is_handout: bool = False
    """It is for the players, so no file of it carries the seed or the save."""
    for_players: Callable[[Content, R, Sequence[Member]], object] | None = None
    """Copies a result without its secrets, once it is walked. It is given the heroes who need cards."""
    without_finds: Callable[[Any], object] | None = None
    """Copies a handout without the cards of what is still to be found."""
    is_a_find: bool = False
    """Its whole handout is for the moment when it is found."""
    has_map: bool = False
    """Whether the template `NAME-map.html` draws its map alone."""

    @property
    def layouts(self) -> tuple[str, ...]:
        """The switches that a save keeps under `layout`."""
        return (*(each.name.replace("_", "-") for each in self.with_role("layout")), *self.variants)

    @property
    def options(self) -> tuple[Parameter, ...]:
        """The parameters, and a switch for each variant."""
        switches = (
            Parameter(name.replace("-", "_"), "flag", each.help, role="layout")
            for name, each in self.variants.items()
        )
        return (*self.parameters, *switches)

    @property
    def main_parameter(self) -> Parameter | None:
        """What a plan means by a section with one value, as in `npc: ork`."""
        return next(iter(self.with_role("answer")), None)

    @property
    def knows_party(self) -> bool:
        return self.names_people or bool(self.with_role("party"))

    def with_role(self, role: str) -> list[Parameter]:
        return [each for each in self.parameters if each.role == role]

    def variant_in(self, layout: Iterable[str]) -> str | None:
        return next((each for each in layout if each in self.variants), None)

    def for_layout(self, layout: Iterable[str]) -> "AnyKind":
        """The first variant that the layout names, or else this kind."""
        variant = self.variant_in(layout)
        return self.variants[variant] if variant else self

    def with_handout(
        self,
        for_players: Callable[[Content, R, Sequence[Member]], object] | None = None,
        subject: Callable[[Any], str] = _nothing,
        *,
        help: str,
    ) -> "Kind[Content, R]":
        """With a variant for the players, which the same seed and options make of the same result."""
        handout = replace(
            self,
            help=f"{help} No secret, seed or save.",
            variants={},
            for_players=for_players,
            subject=subject,
            notice=_nothing,
            played=None,
            seeded=False,
            is_handout=True,
            in_booklet="sheets" if self.hero else "handout",
        )
        return replace(self, variants={**self.variants, PLAYERS: handout})


AnyKind = Kind[Any, Any]
"""A kind as the code that serves every game sees it."""

BLANK_SHEET: Kind[Library, dict[str, object]] = Kind(
    lambda content, walk: {},
    "An empty sheet, for a pencil.",
    (COUNT, FILLABLE),
    seeded=False,
    per_pdf_part=5,
    in_booklet="sheets",
)
"""Nothing is rolled: its template reads the content itself."""
