"""A pack's templates run in a child process, because a sandbox cannot keep them from looping or hoarding.

The child limits its own time and memory, so that the fault can be told with its line. Where it cannot, the
parent ends it. It is started afresh and not forked, which is safe from any thread.
"""

import json
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeVar

from builder.base.errors import BuilderError, InputError, MachineError, Problem
from builder.base.workers import HAS_PROCESSES

Task = TypeVar("Task")
Limits = Callable[[], AbstractContextManager[object]]

SECONDS = 10.0
SECONDS_PER_ITEM = 0.05
MEMORY_BYTES = 1024**3
# The child counts processor time, and on a busy machine the clock runs faster than that.
_CLOCK_FACTOR = 3
_SECONDS_TO_START = 10


def in_child(
    work: Callable[[Task, Limits], list[str]], task: Task, blamed: Path, items: int = 0
) -> list[str]:
    """What `work` gives. It runs each template within the limits that it is handed."""
    if not HAS_PROCESSES:
        return work(task, nullcontext)
    import subprocess

    seconds = SECONDS + SECONDS_PER_ITEM * items
    try:
        done = subprocess.run(
            # With -P, no module is taken from the current folder, which may be the pack's.
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((work, task, seconds, MEMORY_BYTES)),
            capture_output=True,
            timeout=_SECONDS_TO_START + _CLOCK_FACTOR * seconds,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(_import_path())},
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise InputError(Problem(f"A template failed: {_too_long(seconds)}", str(blamed))) from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise MachineError(
            f"The process that ran the templates in {blamed} ended early. {last_words}".strip()
        )
    # Only plain data comes back.
    reply = json.loads(done.stdout)
    if "problems" in reply:
        raise InputError(*(Problem(*each) for each in reply["problems"]))
    if "failure" in reply:
        raise BuilderError(reply["failure"])
    return list(reply["done"])


def _import_path() -> list[str]:
    home = str(Path(__file__).parents[2])
    return [*(each for each in sys.path if each and Path(each).resolve() != Path.cwd()), home]


def _too_long(seconds: float) -> str:
    return f"it ran for more than the limit of {seconds:.0f} s. Look for an endless loop."


@contextmanager
def _limited(seconds: float, memory: int) -> Iterator[None]:
    with _time(seconds), _memory(memory):
        yield


@contextmanager
def _time(seconds: float) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return

    def stop(*_: object) -> NoReturn:
        raise TimeoutError(_too_long(seconds))

    signal.signal(signal.SIGVTALRM, stop)
    # It repeats, because Jinja swallows errors while it works out constants.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@contextmanager
def _memory(more: int) -> Iterator[None]:
    usage = Path("/proc/self/statm")
    if sys.platform != "linux" or not usage.exists():
        yield
        return
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    most = int(usage.read_text().split()[0]) * resource.getpagesize() + more
    if before[0] == resource.RLIM_INFINITY or most < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (most, before[1]))
    try:
        yield
    except MemoryError as error:
        error.args = (f"it needs more memory than the limit of {more >> 20} MB.",)
        raise
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


def _serve() -> dict[str, object]:
    work, task, seconds, memory = pickle.load(sys.stdin.buffer)
    try:
        return {"done": work(task, partial(_limited, seconds, memory))}
    except InputError as error:
        return {"problems": [(each.message, each.file, each.line) for each in error.problems]}
    except BuilderError as error:
        return {"failure": str(error)}


if __name__ == "__main__":
    json.dump(_serve(), sys.stdout)
