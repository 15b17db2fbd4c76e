"""What suits a short process of our own, and would be rude of a library."""

import atexit
import gc
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress

from builder.base.errors import MachineError

_ALLOCATIONS_PER_COLLECTION = 500_000
_ALLOCATIONS_IN_A_SERVER = 10_000
_M_ARENA_MAX = -8


def run_briefly(main: Callable[[], None]) -> None:
    """Such a process gains nothing from looking for cycles often, or as it ends."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        main()
    finally:
        gc.freeze()


def stay_long() -> None:
    """For a server, which must give memory back as it goes."""
    gc.set_threshold(_ALLOCATIONS_IN_A_SERVER)
    if sys.platform == "linux":
        import ctypes

        # glibc gives each thread a heap that stays at its largest. Ours take turns, and can share one.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


@contextmanager
def ready_for_weasyprint() -> Iterator[None]:
    """Without Pango it prints advice to stdout, where results go."""
    if "weasyprint" not in sys.modules:
        _own_temporary_folder()
    with redirect_stdout(io.StringIO()):
        yield


def load_weasyprint() -> None:
    from builder.render.pango import weasyprint

    with ready_for_weasyprint():
        if sys.platform == "linux":
            with suppress(MachineError), _without_searching():
                weasyprint()
        weasyprint()


def _own_temporary_folder() -> None:
    """WeasyPrint's copies of the fonts are only removed by the collector, which gets no last turn."""
    import shutil
    import tempfile

    tempfile.tempdir = tempfile.mkdtemp(prefix="saga-builder-")
    atexit.register(shutil.rmtree, tempfile.tempdir, ignore_errors=True)


@contextmanager
def _without_searching() -> Iterator[None]:
    """WeasyPrint tries Windows' library names first, and Python starts ldconfig, gcc and ld for each.

    That is a third of the import. Linux's own names come later in its list, and need no search.
    """
    import ctypes.util

    search = ctypes.util.find_library
    ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search
