import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from builder.cli.main import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@dataclass
class Finished:
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    """The user's packs, language and cache stay out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BUILDER_")]:
            patch.delenv(name)
        patch.setenv("BUILDER_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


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
