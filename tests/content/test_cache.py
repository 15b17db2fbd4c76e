import os
from pathlib import Path

import pytest

from builder.api import resources
from builder.base import cache


@pytest.fixture
def rolled(builder, monkeypatch):
    """Rolls with a pack, as a new process would."""
    Path("ours").mkdir()
    Path("ours/pack.yaml").write_text("id: ours")
    Path("ours/a.yaml").write_text("labels: {seed: Acorn}")
    monkeypatch.setenv("BUILDER_CACHE", "cache")

    def roll():
        monkeypatch.setattr(resources, "SHARED", resources.Caches())
        finished = builder("roll", "3d6", "--seed", "a", "--pack", "ours")
        assert (finished.code, finished.err) == (0, "")
        return finished.out

    return roll


def test_an_edit_is_seen_although_size_and_time_are_the_same(rolled):
    assert "Acorn" in rolled()
    before = Path("ours/a.yaml").stat()
    Path("ours/a.yaml").write_text("labels: {seed: Grain}")
    os.utime("ours/a.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "Grain" in rolled()


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[::-1]])
def test_a_damaged_cache_changes_nothing(rolled, damage):
    expected, files = rolled(), list(Path("cache").iterdir())
    assert files
    for path in files:
        path.write_bytes(damage(path.read_bytes()))
    assert rolled() == expected


def test_content_that_cannot_be_unpickled_is_read_again(rolled):
    expected = rolled()
    for path in Path("cache").iterdir():
        if cache.read(path.name).startswith(b"\x80"):
            cache.write(path.name, b"cno_such_module\nThing\n.")
    assert rolled() == expected


def test_an_unwritable_cache_changes_nothing(rolled, monkeypatch):
    expected = rolled()
    monkeypatch.setenv("BUILDER_CACHE", "ours/pack.yaml/cache")
    assert rolled() == expected
