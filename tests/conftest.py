import gc
import json
import os
import sys
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from builder.cli.main import main
from tests import shortcuts

BROWSER_TESTS = Path(__file__).parent / "browser"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    """The user's packs, language and cache stay out of the tests. The workers share one cache."""
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    if not hasattr(config, "workerinput"):
        for name in [name for name in os.environ if name.startswith("BUILDER_")]:
            patch.delenv(name)
        cache = TemporaryDirectory(prefix="saga-builder-tests-")
        config.add_cleanup(cache.cleanup)
        patch.setenv("BUILDER_CACHE", cache.name)
    shortcuts.parse_shipped_files_once(patch)
    shortcuts.never_wait_for_the_disk(patch)
    # As in the command. At Python's own threshold, much of the time goes to looking for cycles.
    gc.set_threshold(200_000)


def pytest_collection_finish():
    """The modules and the tests live to the end, so no collection need look at them."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Round the test's fixtures too. The browser's tests compare with a server, which plays every fight."""
    plays_all = item.get_closest_marker("all_fights") or item.path.is_relative_to(BROWSER_TESTS)
    with nullcontext() if plays_all else shortcuts.few_fights():
        return (yield)


@dataclass
class Finished:
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def few_room_fights():
    """Every printed site measures its rooms, and no test reads the shares."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builder.engine.encounters.peril.ROOM_FIGHTS", 4)
        yield


@pytest.fixture
def builder(tmp_path, monkeypatch, capfd):
    """Runs the command in this process, in an empty folder. `typed` is what a person would type."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BUILDER_DEBUG", "1")

    def run(*arguments, typed=""):
        keyboard = tmp_path.parent / f"{tmp_path.name}-typed"
        keyboard.write_text(typed, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["builder", *map(str, arguments)])
        with keyboard.open(encoding="utf-8") as stdin, pytest.raises(SystemExit) as ended:
            monkeypatch.setattr(sys, "stdin", stdin)
            main()
        return Finished(ended.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture
def items(builder):
    """The JSON items of a command that must succeed. The seed is fixed unless the command gives one."""

    def run(*arguments, typed=""):
        seeded = "--seed" in arguments or arguments[0] in ("render", "level-up", "reroll", "award", "prep")
        finished = builder(
            *arguments, "--format", "json", *(() if seeded else ("--seed", "test")), typed=typed
        )
        assert finished.code == 0, finished.err
        return json.loads(finished.out)["items"]

    return run


@pytest.fixture
def refused(builder):
    """The message of a command that must be refused as bad input."""

    def run(*arguments):
        finished = builder(*arguments)
        assert (finished.code, finished.out) == (2, ""), finished.err
        return finished.err

    return run
