"""Work that most tests would repeat, and that none of them is about."""

import sqlite3
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count

import pytest

from builder.base.bundled import bundled
from builder.campaign import database
from builder.content import compiling
from builder.games.ndd.opponents.bestiary import NddBestiary
from builder.games.omen.opponents.bestiary import OmenBestiary

FEW_FIGHTS = 2


def _repeating(fight):
    played, turns = [], count()

    def play(chance):
        if (turn := next(turns)) < FEW_FIGHTS:
            played.append(fight(chance))
        return played[turn % FEW_FIGHTS]

    return play


@contextmanager
def few_fights():
    """A group's first fights are played, and stand for the rest. Its danger is then only a rough one."""
    with pytest.MonkeyPatch.context() as patch:
        for each in (NddBestiary, OmenBestiary):
            patch.setattr(each, "fight", lambda *given, fight=each.fight: _repeating(fight(*given)))
        yield


def parse_shipped_files_once(patch):
    """Each test's pack is laid over them. They are merged and validated anew every time."""
    parse, tables = compiling.parse_content, str(bundled("tables"))
    kept = cache(parse)

    def parsed(text, file):
        return (kept if file.startswith(tables) else parse)(text, file)

    patch.setattr(compiling, "parse_content", parsed)


def never_wait_for_the_disk(patch):
    """SQLite's waiting only guards against a power cut. The writers that tests kill are other processes."""
    connect = database._connect

    def connected(*given):
        connection = connect(*given)
        # What is wrong with a file is for the program to find.
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA synchronous = OFF")
        return connection

    patch.setattr(database, "_connect", connected)
