"""Getting a result to the user: to stdout or a file, with what they should know on stderr."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from builder.base.errors import BuilderError, Cure, InputError, Problem
from builder.base.names import unknown
from builder.cli.cures import message_of
from builder.cli.options import Output
from builder.cli.process import load_weasyprint, ready_for_weasyprint
from builder.cli.terminal import as_command, progress_bar, tell, text_width, warn

if TYPE_CHECKING:
    from builder.api import Builder, Run, Update

_STDOUT = Path("-")


def generate(
    output: Output, game: str | None, kind: str, options: Mapping[str, object], asks: str | None
) -> None:
    """`asks` is the switch that has a person answer the questions, if it is on."""

    def make(builder: "Builder") -> "Run[object]":
        run = builder.generate(game, kind, options, seed=output.seed, folder=Path())
        if asks and run.kind.asks is None:
            reason = "There is nothing to ask about an unrolled page."
            raise InputError(Problem(reason, cure=Cure("drop", (asks,))))
        if asks:
            # A faulty option is refused before anybody is asked anything.
            builder.open(run.save).built()
        return run

    deliver(output, make, bool(asks))


def deliver(output: Output, make: Callable[["Builder"], "Run[object] | Update"], asks: bool = False) -> None:
    from builder.api import Run, files, formats

    out = None if output.out == _STDOUT else output.out
    if output.asked_format and output.asked_format not in formats.FORMATS:
        raise InputError(Problem(unknown("format", output.asked_format, formats.FORMATS), address="format"))
    if out:
        files.refuse_unwritable(out, output.force)
    builder = output.builder()
    with progress_bar():
        made = make(builder)
    run = made if isinstance(made, Run) else made.run
    chosen = output.asked_format or files.format_for(out, run.usual_format)
    if chosen in ("pdf", "png"):
        # Before any question, so that none is answered in vain.
        load_weasyprint()
    told = _warn(made, set()) if asks else set()
    with _answered(builder, run, output, asks, only_new=not isinstance(made, Run)) as run:
        lines = [] if isinstance(made, Run) else replace(made, run=run).lines()
        written = _send(run, output, chosen)
    on_screen = not written and chosen in ("text", "md")
    _warn(run if isinstance(made, Run) else made, told)
    for address, why in (run if isinstance(made, Run) else made.before).redrawn().items():
        tell(f"{address} no longer fits, and is rolled again. {why}")
    # A page shows its own notices, but a handout must not, and an image has none of its cards.
    is_quiet = chosen in formats.IMAGES if run.is_handout else on_screen
    for line in (*lines, *(() if is_quiet else run.notices())):
        tell(line)
    if chosen in formats.IMAGES:
        from builder.api.maps import grid_in_words

        tell(grid_in_words(run))
    if not on_screen and run.is_seeded:
        tell(f"Seed: {run.save.seed}")
    if written and written.is_file():
        sys.stdout.buffer.write(bytes(written) + b"\n")
        sys.stdout.buffer.flush()
        if output.opens and not _launched(written.resolve()):
            tell(f"No program here could open {written}.")


def _launched(file: Path) -> bool:
    if sys.platform != "win32":
        return not typer.launch(str(file))
    # Typer runs `start`, which only the shell knows.
    try:
        os.startfile(file)
    except OSError:
        return False
    return True


def _warn(made: "Run[object] | Update", told: set[Problem]) -> set[Problem]:
    from builder.api.warning import warnings_of

    warnings = warnings_of(made)
    warn(each for each in warnings if each not in told)
    return set(warnings)


def _send(run: "Run[object]", output: Output, chosen: str) -> Path | None:
    """The file that was written, or None for stdout."""
    from builder.api import files, formats

    stdout, width = sys.stdout, text_width()
    with ready_for_weasyprint() if chosen == "html" else nullcontext():
        if output.out != _STDOUT and (output.out or chosen in ("pdf", "html", "png") or output.opens):
            beside: list[Path] = []
            with progress_bar() as progress:
                written = files.write(
                    run, output.out, chosen, force=output.force, progress=progress, on_image=beside.append
                )
            for image in beside:
                tell(f"Beside it: {image}")
            return written
        with progress_bar(not stdout.isatty()) as progress:
            stdout.buffer.writelines(formats.render_in_parts(run, chosen, width, progress))
            stdout.buffer.flush()
    return None


@contextmanager
def _answered(
    builder: "Builder", run: "Run[object]", output: Output, asks: bool, only_new: bool
) -> Iterator["Run[object]"]:
    """Until the result is written, a break or a failure keeps the person's answers."""
    if not asks:
        yield run
        return
    from builder.cli.prompts import Prompter

    prompter = Prompter(builder, run, only_new)
    try:
        yield prompter.ask_all()
    except BaseException as error:
        if prompter.has_answered or isinstance(error, KeyboardInterrupt):
            _keep_answers(builder.open(prompter.save), output)
        raise


def _keep_answers(run: "Run[object]", output: Output) -> None:
    from builder.api.files import keep_answers
    from builder.engine.reading import as_typed

    save = run.saved()
    try:
        path = str(keep_answers(save))
        tell("\n" + run.content.say("answers_kept", file=path))
    except BuilderError as error:
        path = "unfinished.yaml"
        tell(f"\n{message_of(error)}\n\n{save.dumps()}\nSave the lines above as {path}. To go on:")
    words = as_typed(["render", path, "--interactive", *output.as_arguments()])
    tell(f"  {as_command(words)}")
