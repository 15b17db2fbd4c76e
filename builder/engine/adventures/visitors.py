"""Those whom a campaign brings back: a loose end from an earlier night, and one of its own people."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from builder.base import limits
from builder.content.fields import plain
from builder.content.phrases import as_said, to_store
from builder.engine.filling import roll_row
from builder.engine.members import own_name
from builder.engine.models.world import VISITOR_ERRANDS, World
from builder.engine.parameters import Parameter
from builder.engine.personality import read_name
from builder.engine.played import Backdrop
from builder.engine.reading import mapping, own_text, own_words, several
from builder.engine.results import Result
from builder.engine.roles import Called, told
from builder.engine.seen import VISITORS, Sight, name_sight
from builder.engine.walk import Walk

VISITOR = Parameter(
    "visitor",
    "text",
    "Someone from an earlier night, and what they are in town for.",
    repeatable=True,
    metavar="NAME[:TEXT]",
)
_TEXTS = ("title", "text", "manner", "want")
_KEYS = ("key", "name", *_TEXTS)


@dataclass(frozen=True)
class Visitor(Result):
    """`title` is the adventure that they were in. One of the campaign's own has a manner and a want."""

    name: str
    title: str = ""
    text: str = ""
    manner: str = ""
    want: str = ""


def visitors_of(world: World, walk: Walk) -> list[Visitor]:
    def read(raw: object) -> list[dict[str, object]]:
        typed = several(_read_one)(raw)
        limits.within("The number of visitors", len(typed), 0, limits.OWN_THINGS)
        return typed

    visitors = []
    for each in walk.listed(VISITOR.name, read):
        name = str(each["name"])
        walk.sights.extend((name_sight(name), Sight(VISITORS, str(each.get("key", name)))))
        visitors.append(Visitor(name, *(as_said(each.get(key, ""), world.language) for key in _TEXTS)))
    return visitors


def with_errands(
    world: World, walk: Walk, visitors: Sequence[Visitor], roles: Mapping[str, Called], cast: Collection[str]
) -> list[Visitor]:
    """Nobody is in the story and passing through it too. The dice say why the others have come."""
    used: set[str] = set()

    def errand(nth: int) -> str:
        row = roll_row(walk, f"errand-{nth}", world.tables[VISITOR_ERRANDS], used, deck=VISITOR_ERRANDS)
        return told(world, row, roles)

    others = (each for each in visitors if each.name not in cast)
    return [replace(each, text=each.text or errand(nth)) for nth, each in enumerate(others, 1)]


def _read_one(raw: object) -> dict[str, object]:
    """From `Ingrid: wants her book back`, or from keys. A text may be given for each language."""
    if isinstance(raw, dict) and len(raw) == 1 and "name" not in raw:
        raw = ":".join(map(plain, next(iter(raw.items()))))
    if not isinstance(raw, dict):
        raw = dict(zip(("name", "text"), own_text(raw).split(":", 1), strict=False))
    typed: dict[str, object] = {key: own_words(each) for key, each in mapping(raw, *_KEYS).items() if each}
    return typed | {"name": read_name(typed.get("name", ""))}


def brought_back(backdrop: Backdrop) -> list[dict[str, object]]:
    visitors: list[dict[str, object]] = [each._asdict() for each in backdrop.threads[:1]]
    known = {each.name for each in backdrop.threads[:1]}
    for member in [each for each in backdrop.people if own_name(each) not in known][:1]:
        person = member.person
        traits = {"manner": person.manner, "want": person.want} if person else {}
        texts = {key: to_store(text) for key, text in traits.items()}
        visitors.append({"name": own_name(member), **texts})
    return visitors
