"""Where results go, and what happens on a machine that lacks something."""

import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer

from builder.api import InputError, MachineError, files, generate, render, write

ROLL = ("roll", "1d6", "--seed", "test")


def test_nothing_is_overwritten_without_force(builder, refused):
    Path("mine.txt").write_text("mine")
    assert "--force" in refused(*ROLL, "--out", "mine.txt")
    assert Path("mine.txt").read_text() == "mine"
    assert builder(*ROLL, "--out", "mine.txt", "--force").out == "mine.txt\n"
    assert Path("mine.txt").read_text("utf-8") == builder(*ROLL).out


def test_a_folder_gets_a_new_name_each_time(builder):
    Path("rolls").mkdir()
    first, second = (Path(builder(*ROLL, "--out", "rolls/").out.strip()) for _ in range(2))
    assert second.stem == f"{first.stem}-2"
    assert set(Path("rolls").iterdir()) == {first, second}


def test_runs_at_once_never_take_the_same_name(tmp_path):
    run = generate(None, "roll", {"dice": "1d6"}, seed="test").built()
    with ThreadPoolExecutor(8) as pool:
        written = set(pool.map(lambda _: write(run, tmp_path, "json"), range(24)))
    assert len(written) == 24
    assert written == set(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written_is_refused(refused, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "Permission denied" in refused(*ROLL, "--out", "roll.txt")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_the_machines_fault(builder):
    finished = builder(*ROLL, "--out", "/dev/full")
    assert (finished.code, finished.out) == (1, "")
    assert "No space left" in finished.err


def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path):
    def parts():
        assert list(tmp_path.iterdir()) == [old], "nothing is on disk while the first part is made"
        yield b"new"
        raise OSError(errno.ENOSPC, "No space left on device")

    old = tmp_path / "old.json"
    old.write_text("old")
    with pytest.raises(MachineError):
        files.write_file(parts(), old, force=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_open_launches_the_file_that_was_written(builder, monkeypatch):
    launched = []
    monkeypatch.setattr(typer, "launch", launched.append)
    finished = builder(*ROLL, "--open")
    assert launched == [str(Path(finished.out.strip()).resolve())]
    monkeypatch.setattr(typer, "launch", lambda _: 1)
    assert "No program here could open" in builder(*ROLL, "--open").err


def test_without_pango_all_but_pdf_works(builder, monkeypatch):
    def without_pango(name):
        print("WeasyPrint could not import some external libraries.")
        raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr("builder.render.pango.import_module", without_pango)
    for options in ((), ("--interactive",)):
        finished = builder("ndd", "character", *options)
        assert (finished.code, finished.out) == (1, "")
        assert finished.err.startswith("Error: A PDF needs the Pango library")
    assert not list(Path().iterdir())
    for options in (("--help",), ("--format", "text"), ("--format", "html")):
        assert builder("ndd", "character", *options).code == 0
    site = builder("ndd", "dungeon", "--rooms", 2, "--format", "html", "--out", "-")
    assert site.out.startswith("<!DOCTYPE html>") and "data-set" not in site.out.partition("<body>")[2]
    doctor = builder("doctor")
    assert doctor.code == 1
    assert "FAILED  A PDF needs the Pango library" in doctor.out


def test_doctor_passes_a_sound_machine(builder):
    finished = builder("doctor")
    assert finished.code == 0
    assert "printed a test page" in finished.out


def test_open_on_windows_asks_the_system_and_no_shell_command(builder, monkeypatch):
    started = []
    monkeypatch.setattr("builder.cli.delivery.sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    monkeypatch.setattr(os, "startfile", started.append, raising=False)
    finished = builder(*ROLL, "--open")
    assert started == [Path(finished.out.strip()).resolve()]
    assert "could open" not in finished.err


@pytest.mark.parametrize("command", [(*ROLL, "--out", "x.docx"), ("ndd", "treasure", "--out", "x.log")])
def test_an_ending_that_promises_another_format_is_refused(refused, command):
    assert f"--out: A {Path(command[-1]).suffix} file cannot be made" in refused(*command)
    assert not list(Path().iterdir())


def test_text_and_a_named_format_may_have_any_ending(builder):
    assert builder(*ROLL, "--out", "rolls.log").code == 0
    assert builder("ndd", "treasure", "--format", "md", "--out", "x.note").code == 0


def test_a_save_file_that_would_be_too_large_is_refused_before_it_is_rolled():
    run = generate("ndd", "character", {"count": 10_000, "level": 10}, seed="a")
    with pytest.raises(InputError, match="could not be opened again"):
        render(run, "yaml")
    assert not run.logs
