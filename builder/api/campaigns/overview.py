"""A campaign and its log, for people and programs to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from builder.api.resources import Resources
from builder.base.errors import InputError, Problem
from builder.base.names import unknown
from builder.campaign.draft import Draft
from builder.campaign.state import Member, Situation, carried_in
from builder.campaign.store import Entry, Store
from builder.campaign.telling import text_of
from builder.content.library import Library
from builder.content.phrases import translated
from builder.engine.members import Character, Opponent
from builder.engine.models.seasons import Season
from builder.engine.results import Result
from builder.games.registry import get_game
from builder.render import as_json

FORMATS = ("text", "md", "json")


@dataclass(frozen=True)
class Person:
    """One of the game master's people. With a `wage`, an active one travels with the party."""

    member: Member
    block: Opponent

    def to_json(self) -> dict[str, object]:
        member = self.member
        own = {"called": member.name, "person_id": member.id, "status": member.status}
        return {**self.block.to_json(), **own, "wage": member.wage, "owed": member.owed}


@dataclass(frozen=True)
class Overview(Result):
    """`heroes` are all of them, whatever their status. `nights` have ended, and `day` counts from 0.

    In a `region`, the party has a `hex`, and treasure that is `carried` gives that XP in a settlement.
    """

    title: str
    day: int
    season: Season
    place: str
    nights: int
    packs: list[str]
    heroes: list[Character]
    people: list[Person]
    region: str | None = None
    hex: str | None = None
    carried: int = 0


@dataclass(frozen=True)
class LogItem(Result):
    """One change. `step` is do, undo or redo, and `action` names what was done.

    If it `stands`, it can be undone. The `story` is its text without the figures.
    """

    number: int
    day: int
    text: str
    author: str
    action: str
    step: str
    stands: bool = True
    story: Sequence[str] = ()
    printed_only = ("story",)


def overview_of(store: Store, draft: Draft, resources: Resources) -> Overview:
    from builder.api.campaigns.exploring import explorer_of

    explorer = explorer_of(store, draft, resources)
    now, members = draft.state.situation, draft.state.members.values()
    return Overview(
        now.title,
        now.day,
        now.season,
        now.place,
        now.nights,
        now.packs,
        heroes=[draft.sheet(each).result for each in members if each.is_hero],
        people=[Person(each, draft.sheet(each).result) for each in members if not each.is_hero],
        region=explorer.region.name if explorer else None,
        hex=explorer.region.party if explorer else None,
        carried=carried_in(store),
    )


def log_item(entry: Entry, content: Library) -> LogItem:
    text, story = text_of(entry, content), [translated(each, content.language) for each in entry.story]
    return LogItem(entry.number, entry.day, text, entry.author, entry.action, entry.step, entry.stands, story)


def written(
    resources: Resources,
    now: Situation,
    kind: str,
    items: Sequence[object],
    output_format: str,
    width: int | None,
) -> str:
    """`kind` is campaign or log, and names the template."""
    if output_format not in FORMATS:
        raise InputError(Problem(unknown("format", output_format, FORMATS), address="format"))
    if output_format == "json":
        return (
            as_json.encode({**as_json.envelope(now.game, kind, now.seed), "items": items}, indented=True)
            + "\n"
        )
    from builder.api.printouts import as_text, plain_renderer

    renderer = plain_renderer(resources, get_game(now.game))
    return as_text(renderer.fragment(kind, (now.title, items), now.seed), output_format, width)
