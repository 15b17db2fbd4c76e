"""The `list` command."""

from collections.abc import Iterable
from dataclasses import replace

from builder.content.fields import plain
from builder.content.library import Library
from builder.content.model import Entry
from builder.content.searching import matching
from builder.engine.filling import unrolled
from builder.engine.kinds import Kind
from builder.engine.models.events import Event
from builder.engine.models.regions import Feud
from builder.engine.parameters import Parameter, argument
from builder.engine.reading import word
from builder.engine.roles import Called, blanked, told
from builder.engine.walk import Walk

_SEARCH = Parameter("search", "text", "Only the entries that have all these words.")


class Listing(list[Entry]):
    """The entries, and the word that they were asked for by."""

    def __init__(self, word: str, entries: Iterable[Entry]) -> None:
        super().__init__(entries)
        self.word = word


def list_kind(words: str, about: str, *examples: str) -> Kind[Library, Listing]:
    """Each word names a section of the content, with - for _."""
    choices = tuple(words.split())

    def build(content: Library, walk: Walk) -> Listing:
        asked = walk.required("what", word("list", *choices), f"Choose from: {', '.join(choices)}.")
        entries = getattr(content, asked.replace("-", "_")).values()
        readable = (_readable(entry, content) for entry in entries)
        words = walk.given(_SEARCH.name, plain, "")
        return Listing(asked, matching(words, readable) if words else readable)

    asked_for = replace(argument("kind", about, address="what"), choices=choices)
    return Kind(
        build,
        "What the tables hold.",
        (asked_for, _SEARCH),
        examples,
        usual_format="text",
        seeded=False,
        is_list=True,
    )


def _readable(entry: Entry, content: Library) -> Entry:
    """Nothing is rolled for a list, so an event names the tables that it rolls on, and nobody is cast."""
    if isinstance(entry, Feud):
        leaders = {key: Called("…", each.gender) for key, each in entry.powers.items()}
        return replace(entry, text=blanked(told(content, entry.text, leaders)))
    if not isinstance(entry, Event):
        return entry
    return replace(entry, text=unrolled(entry.text, content.tables, {}, content.dice))
