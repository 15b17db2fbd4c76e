"""PDFs are set in a process of their own. No tap then waits for a booklet, and a runaway can be ended."""

import logging
import multiprocessing
import signal
import tempfile
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_int
from functools import cache
from multiprocessing.connection import Connection
from threading import Lock, Thread

from builder.api import Builder, Cure, InputError, MachineError, Save, Settings, render
from builder.base.errors import BuilderError

SECONDS_A_PAGE = 30
MOST_PAGES = 2_000

# The memory that a long booklet took is only given back when its process ends.
_PAGES_TO_RETIRE = 12
_JOBS_TO_RETIRE = 200
_RESULTS_A_WAIT, _MOST_WAITS = 4, 10


class Printer:
    """`prepare` runs first in each new process."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        self._prepare, self._context = prepare, multiprocessing.get_context("spawn")
        self._set = self._context.RawValue(c_int, 0)
        self._turn, self._jobs = Lock(), 0
        self.works = True
        self._start()

    @property
    def pages(self) -> int | None:
        return int(self._set.value) if self._turn.locked() else None

    def warm_up(self) -> None:
        """Loads the library and the fonts meanwhile, and finds out whether they are there."""

        def try_it() -> None:
            with suppress(BuilderError):
                self.pdf(Builder().generate(None, "roll", {"dice": "1d6"}).built().saved(), Settings())

        Thread(target=try_it, daemon=True).start()

    def pdf(self, save: Save, settings: Settings) -> bytes:
        return self.file(save, settings, "pdf")

    def file(self, save: Save, settings: Settings, output_format: str) -> bytes:
        with self._turn:
            self._set.value = 0
            try:
                self._pipe.send((save.dumps(), settings, output_format))
                reply = self._reply(sum(len(each.items) for each in save.sections or [save]))
            except (EOFError, OSError):
                self._restart()
                raise MachineError("The process that makes PDFs ended early. Try again.") from None
            self._jobs += 1
            if self._set.value > _PAGES_TO_RETIRE or self._jobs >= _JOBS_TO_RETIRE:
                self._restart()
        if isinstance(reply, bytes):
            return reply
        if isinstance(reply, MachineError) and reply.cure == Cure("other-format"):
            self.works = False
        raise reply

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._scratch.cleanup()

    def _reply(self, results: int) -> bytes | BuilderError:
        """Waits for as long as pages keep coming. All the `results` are measured on one long page."""
        seen, patience = 0, SECONDS_A_PAGE * min(1 + results // _RESULTS_A_WAIT, _MOST_WAITS)
        while not self._pipe.poll(max(patience, seen / 2)):
            if self._set.value == seen or self._set.value > MOST_PAGES:
                self._restart()
                return InputError(
                    "The pages could not be set in time. If a pack has its own looks, try without it."
                )
            seen = self._set.value
        reply: bytes | BuilderError = self._pipe.recv()
        return reply

    def _start(self) -> None:
        self._pipe, theirs = self._context.Pipe()
        # A process that is killed cannot clear up its own copies of the fonts.
        self._scratch = tempfile.TemporaryDirectory(prefix="saga-builder-", ignore_cleanup_errors=True)
        self._process = self._context.Process(
            target=_work, args=(theirs, self._set, self._scratch.name, self._prepare), daemon=True
        )
        self._process.start()
        self._jobs = 0
        theirs.close()

    def _restart(self) -> None:
        self.close()
        self._start()


class _PageCounter(logging.Handler):
    """WeasyPrint tells of each page that it lays out, and of each that it lays out again."""

    def __init__(self, pages: c_int) -> None:
        super().__init__()
        self._pages = pages

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).endswith("Page %d"):
            self._pages.value += 1


def _work(pipe: Connection, pages: c_int, scratch: str, prepare: Callable[[], None]) -> None:
    # Ctrl-C reaches every process in the terminal. This one ends when the server does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    progress = logging.getLogger("weasyprint.progress")
    progress.setLevel(logging.INFO)
    progress.addHandler(_PageCounter(pages))
    with suppress(MachineError):
        prepare()
    with suppress(EOFError, OSError):
        while True:
            text, settings, output_format = pipe.recv()
            pipe.send(_printed(text, settings, output_format, prepare))


def _printed(
    text: str, settings: Settings, output_format: str, prepare: Callable[[], None]
) -> bytes | BuilderError:
    try:
        # HTML can do without the library.
        if output_format != "html":
            prepare()
        return render(_builder().with_settings(settings).open(Save.loads(text)), output_format)
    except BuilderError as error:
        return error


@cache
def _builder() -> Builder:
    return Builder()
