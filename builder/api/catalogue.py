"""What exists: for shell completion, and for `table list`."""

from collections.abc import Sequence
from dataclasses import replace

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.api.tables import all_tables, find_tables
from builder.content.tables.writers.native import table_data
from builder.engine.answers import Answers
from builder.engine.listing import Listing
from builder.engine.savefile import Save
from builder.games.registry import get_game


def ids_in(game: str | None, sections: Sequence[str], resources: Resources) -> list[str]:
    """The ids in these sections of the content."""
    if game is None:
        return list(all_tables(resources))
    content = resources.loaded(get_game(game)).content
    return [key for section in sections for key in getattr(content, section)]


def list_tables(file: str | None, resources: Resources) -> Run[object]:
    own = find_tables(file, resources).asked if file else []
    tables = {each.id: replace(each, source="own") for each in own} if file else all_tables(resources)
    entries = Listing("tables", (replace(table, id=key) for key, table in tables.items()))
    embedded = {key: table_data(table) for key, table in tables.items()} if file else {}
    asked = Answers(1, {"what": entries.word})
    run: Run[object] = Run(
        Save(None, "table", "tables", (asked,), layout=("list",), tables=embedded), resources
    )
    run.content, run.items = run.loaded.content, [entries]
    return run
