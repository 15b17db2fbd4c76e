"""A pack's tables/ folder: workbooks, and who hears of what was guessed."""

from pathlib import Path

import openpyxl
import pytest

SKY = [["d2", "Result"], [1, "Tåge"], [2, "[[1d1]] cloud"]]


@pytest.fixture
def folder(builder):
    Path("ours/tables").mkdir(parents=True)
    Path("ours/pack.yaml").write_text("id: ours")
    return Path("ours/tables")


@pytest.fixture
def rolled(items):
    return lambda table: {
        each["text"] for each in items("table", "roll", table, "--pack", "ours", "--count", 40, "--seed", "s")
    }


def save(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def test_a_workbook_is_read_and_read_again_after_an_edit(builder, folder, rolled):
    save(folder / "sky.xlsx", SKY)
    (folder / "~$sky.xlsx").write_bytes(b"\5Inga\0")
    (folder / "day.txt").write_text("d1 Day\n1 [[sky]]")
    assert rolled("day") == {"Tåge", "1 cloud"}
    assert builder("pack", "check", "ours").err == ""
    save(folder / "sky.xlsx", [["Result"], ["Sun"]])
    assert rolled("day") == {"Sun"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sky.xlsx", SKY),
        ("gap.xlsx", [["d6", "Result"], [1, "a"], [6, "b"]]),
        ("empty.xlsx", []),
        ("damaged.ods", b"PK\3\4"),
        ("large.xls", bytes(6 << 20)),
    ],
    ids=["exported", "gap", "empty", "damaged", "large"],
)
def test_a_workbook_that_cannot_be_used_is_named_and_stops_nothing(builder, folder, rolled, name, content):
    # Without a game, each command would load both.
    Path("ours/pack.yaml").write_text("id: ours\ngame: omen")
    (folder / "sky.csv").write_text("Result\nRain")
    save(folder / "other.xlsx", SKY)
    (folder / name).write_bytes(content) if isinstance(content, bytes) else save(folder / name, content)
    assert (rolled("sky"), rolled("other")) == ({"Rain"}, {"Tåge", "1 cloud"})
    checked = builder("pack", "check", "ours")
    assert checked.code == 0 and f"{name}: This workbook is passed over" in checked.err


def test_a_pack_that_needs_a_faulty_workbook_names_its_fault(builder, folder):
    save(folder / "sky.xlsx", [["d6", "Result"], [1, "a"], [6, "b"]])
    (folder / "day.txt").write_text("d1 Day\n1 [[sky]]")
    checked = builder("pack", "check", "ours")
    assert checked.code and "no row covers 2-5" in checked.err


@pytest.mark.parametrize(
    ("command", "hears"),
    [
        ("pack check ours", True),
        ("table roll birds --pack ours", True),
        ("table show day --pack ours", True),
        ("table export birds --to csv --pack ours", True),
        ("table roll sky --pack ours", False),
        ("roll 2d6 --pack ours", False),
    ],
)
def test_a_guess_is_told_by_the_check_and_where_the_table_is_used(builder, folder, command, hears):
    (folder / "birds.txt").write_bytes("trane,3\nmåge,1\n".encode("mac-roman"))
    (folder / "day.txt").write_text("d1 Day\n1 [[birds]]")
    (folder / "sky.csv").write_text("Result\nRain")
    finished = builder(*command.split())
    assert finished.code == 0
    assert (finished.err.count("read as weights"), finished.err.count("Mac Roman")) == (hears, hears)
