"""What the user must hear of although nothing failed: something they wrote was passed over or moved."""

from builder.api.differences import Update
from builder.api.runs import Run
from builder.base.errors import Problem


def warnings_of(made: Run[object] | Update) -> list[Problem]:
    """Those of its files, packs and options. Some are known only once the items are built."""
    run = made if isinstance(made, Run) else made.before
    logs = (log for each in (run, *run.sections) for log in each.logs.values())
    on_sheets = (warning for log in logs for warning in (*log.recorded.warnings, *log.warnings))
    return list(dict.fromkeys([*run.loaded.content.warnings, *run.save.warnings, *on_sheets]))
