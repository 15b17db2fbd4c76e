"""Messages and progress, on stderr."""

import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from builder.base.names import harmless

_PATIENCE = 1.0
_WIDEST = 100


def tell(message: str) -> None:
    print(harmless(message), file=sys.stderr)


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


def as_command(words: list[str]) -> str:
    """Quoted for this system's shell."""
    import shlex
    from subprocess import list2cmdline

    return (list2cmdline if sys.platform == "win32" else shlex.join)(["builder", *words])


def text_width() -> int | None:
    """Text is wrapped only for a person."""
    return min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Appears when the work has taken a second, and only on a terminal."""
    if not (wanted and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"):
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TimeElapsedColumn

    columns = (SpinnerColumn(), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False
    )
    task = bar.add_task("", total=None)
    timer = threading.Timer(_PATIENCE, bar.start)
    timer.start()
    try:
        yield lambda done, total: bar.update(task, completed=done, total=total)
    finally:
        timer.cancel()
        timer.join()
        if bar.live.is_started:
            bar.stop()
