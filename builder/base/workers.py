"""Running jobs in worker processes, with none of them and none of their files left behind."""

import os
import pickle
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar, cast

from builder.base.errors import Cure, MachineError
from builder.base.stops import stops

Job = TypeVar("Job")
Done = TypeVar("Done")

HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")

_MOST_WORKERS = 8
_JOBS_AHEAD = 2


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, _MOST_WORKERS)


def in_parallel(work: Callable[[Job], Done], jobs: Iterable[Job], workers: int) -> Iterator[Done]:
    """The results in order. Jobs are taken only a few ahead, so memory stays flat."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    def collected(future: Future[Path]) -> Done:
        file = future.result()
        done = pickle.loads(file.read_bytes())
        file.unlink()
        return cast(Done, done)

    with tempfile.TemporaryDirectory(prefix="saga-builder-") as folder:
        pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(folder,))
        waiting: deque[Future[Path]] = deque()
        try:
            for number, job in enumerate(jobs):
                with _stops_held():
                    waiting.append(pool.submit(_into_file, work, job, Path(folder, str(number))))
                if len(waiting) > _JOBS_AHEAD * workers:
                    yield collected(waiting.popleft())
            yield from map(collected, waiting)
        except BrokenExecutor:
            message = "A worker process was killed, perhaps for lack of memory."
            raise MachineError(message, Cure("lower-count")) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _into_file(work: Callable[[Job], Done], job: Job, file: Path) -> Path:
    """The pool would wait for ever on a worker that is killed halfway through sending a large result."""
    file.write_bytes(pickle.dumps(work(job)))
    return file


def _start(folder: str) -> None:
    """A worker ends quietly at Ctrl-C, and by itself if its parent is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    tempfile.tempdir = folder
    for stop in stops():
        signal.signal(stop, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, stops())
    Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _stops_held() -> Iterator[None]:
    """Ctrl-C waits, so that it cannot reach a worker that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stops())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
