"""What exists: for forms and shell completion, and for `table list`."""

from dataclasses import replace

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.api.tables import all_tables, find_tables
from builder.content.tables.writers.native import table_data
from builder.engine.answers import Answers
from builder.engine.listing import Listing
from builder.engine.parameters import Parameter
from builder.engine.questions import Option
from builder.engine.savefile import Save
from builder.games.registry import get_game


def choices(resources: Resources, game: str | None, parameter: Parameter) -> list[Option]:
    if not parameter.sections:
        return [Option(word, word) for word in parameter.choices]
    content = resources.loaded(get_game(game)).content
    sections = [getattr(content, name) for name in parameter.sections] if game else [all_tables(resources)]
    return [
        Option(key, each.name + each.mark, each.text) for section in sections for key, each in section.items()
    ]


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
