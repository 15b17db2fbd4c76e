"""What a browser waits for, against hello: the post, the redirect and the page, from a real shared server.

BENCH_ROUNDS sets how often each thing is timed, and BENCH_REQUESTS how many requests come before the memory
is read, from Linux's /proc.
"""

import html
import io
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache
from http.client import HTTPConnection
from itertools import chain, count, cycle
from math import ceil
from pathlib import Path
from statistics import median
from threading import Event
from urllib.parse import urlencode, urlsplit

import pypdf

from benchmarks.speed import BUILDER, HELLO, Job, measure
from builder.api import Builder, Kind

ROUNDS = int(os.environ.get("BENCH_ROUNDS", "20"))
REQUESTS = int(os.environ.get("BENCH_REQUESTS", "10000"))
STEP, TAP, RESULT, SHEET, BUSY_TAP = 0.1, 0.1, 0.3, 0.6, 0.3
MEGABYTES = 250
PHONES, PAGES = 8, 30
BETWEEN_TAPS = 0.3
OPPONENTS = {"ndd": "ork", "omen": "soldat"}

Figure = tuple[str, list[float], float]


class Browser:
    """One connection that is kept open. `url` and `body` are of the page that it has come to."""

    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self._connection, self._cookies = HTTPConnection(parts.netloc), {}
        self.requests = 0
        self.get(f"/?{parts.query}")

    def get(self, url: str) -> float:
        return self._wait_for("GET", url)

    def post(self, url: str, /, **fields: object) -> float:
        seconds = self._wait_for("POST", url, urlencode({"once": secrets.token_hex(8), **fields}))
        if b'role="alert"' in self.body or re.search(rb'class="message[^"]* bad', self.body):
            sys.exit(f"{url} refused {fields}.")
        return seconds

    @property
    def path(self) -> str:
        return urlsplit(self.url).path

    def _wait_for(self, method: str, url: str, form: str | None = None) -> float:
        start = time.perf_counter()
        while url:
            headers = {"Cookie": "; ".join(self._cookies.values())}
            if form:
                headers["Content-Type"] = "application/x-www-form-urlencoded"
            self._connection.request(method, url, form, headers)
            response = self._connection.getresponse()
            self.url, self.body = url, response.read()
            self.requests += 1
            if response.status >= 400:
                sys.exit(f"{method} {url} gave {response.status}.")
            for each in response.headers.get_all("Set-Cookie", []):
                self._cookies[each.partition("=")[0]] = each.partition(";")[0]
            method, url, form = "GET", response.headers.get("Location", ""), None
        return time.perf_counter() - start


class Table:
    """A game master, and a campaign of four heroes in each game."""

    def __init__(self, master: Browser, own: str = "", players: str = "") -> None:
        self.master, self.own, self.players = master, own, players
        self.campaigns, self.sheets = {}, defaultdict(list)
        self._ways = defaultdict(lambda: cycle((1, -1)))
        for game in OPPONENTS:
            self.master.post("/campaigns", title=game, game=game)
            self.campaigns[game] = self.master.path.rpartition("/")[2]
            for _ in range(4):
                self.master.post("/make/random", campaign=self.campaigns[game])
                self.sheets[game].append(self.master.path)

    def steps(self, game: str) -> list[float]:
        """Through a whole hero, with the first option of each list and the dice for the rest."""
        master = self.master
        seconds, draft = [master.post("/make/new", game=game)], master.path
        while address := _asked(master.body.decode()):
            if option := re.search(r'<button[^>]* name="value" value="([^"]*)"', master.body.decode()):
                seconds.append(
                    master.post(f"{draft}/answer", address=address, value=html.unescape(option[1]))
                )
            else:
                seconds.append(master.post(f"{draft}/roll", address=address))
                master.get(draft)
        return seconds

    def tap(self, browser: Browser, sheet: str) -> float:
        return browser.post(f"{sheet}/adjust", change=f"rations {next(self._ways[sheet])}", page=sheet)

    def result(self, game: str, kind: str, **more: str) -> float:
        fields = _typed(game).get(kind, {}) | more
        if kinds()[game, kind].with_role("party"):
            fields["for"] = self.campaigns[game]
        return self.master.post(f"/prepare/{game}/{kind}", **fields)

    def booklet(self) -> tuple[str, int]:
        """The address of its PDF, and its pages."""
        self.master.post("/booklets/new/ndd", title="A long night", **{"for": self.campaigns["ndd"]})
        path, pages = self.master.path, 0
        while pages < PAGES:
            for kind in ("travel", "dungeon", "encounter", "horde"):
                self.result("ndd", kind, booklet=path.rpartition("/")[2])
            self.master.get(f"{path}/as/pdf")
            pages = len(pypdf.PdfReader(io.BytesIO(self.master.body)).pages)
        return f"{path}/as/pdf", pages

    def phones(self) -> list[tuple[Browser, str]]:
        """Each with a new hero of its own."""
        self.master.post("/table/share", campaign=self.campaigns["ndd"])
        phones = [Browser(self.players) for _ in range(PHONES)]
        for each in phones:
            each.post("/make/random")
        return [(each, each.path) for each in phones]


def _asked(page: str) -> str:
    """The address of the question on a builder's page, or nothing when the hero is ready."""
    found = re.search(r'id="form-answer".*?name="address" value="([^"]*)"', page, re.DOTALL)
    return found[1] if found else ""


def _typed(game: str) -> dict[str, dict[str, object]]:
    """What each kind's form needs. The journey is a week long."""
    return {
        "npc": {"name": OPPONENTS[game]},
        "horde": {"name": OPPONENTS[game], "count": 8},
        "travel": {"days-1": 7, "terrain-1": "unknown"},
        "list": {"kind": "spells"},
        "check": {"name": "hela", "roll": 1},
        "craft": {"item": "svard", "material": "jarn"},
        "brew": {"extract": "medicin"},
        "repair": {"material": "jarn", "wear": 2},
        "roll": {"dice": "3d6"},
        "table": {"table": "looks"},
        "notes": {"text": "It begins."},
    }


@cache
def kinds() -> dict[tuple[str, str], Kind]:
    """Those that belong to no game are made in the first."""
    builder = Builder()
    games = (*OPPONENTS, None)
    return {(game or games[0], name): it for game in games for name, it in builder.kinds(game).items()}


def repeated(work, *arguments) -> list[float]:
    """The first round fills the caches."""
    return [work(*arguments) for _ in range(ROUNDS + 1)][1:]


def waits(table: Table, step: float, tap: float, result: float) -> Iterator[Figure]:
    for game, sheets in table.sheets.items():
        table.steps(game)
        steps = [each for _ in range(ceil(ROUNDS / 5)) for each in table.steps(game)]
        yield f"{game}, a builder step", steps, step
        yield f"{game}, a tap", [it for each in sheets for it in repeated(table.tap, table.master, each)], tap
    results = []
    for game, kind in kinds():
        results += (seconds := repeated(table.result, game, kind))
        yield f"{game} {kind}", seconds, result
    yield "any generated result", results, result


def of_a_server(table: Table) -> Iterator[Figure]:
    for game, sheets in table.sheets.items():
        yield f"{game}, a sheet as PDF", repeated(table.master.get, f"{sheets[0]}/as/pdf"), SHEET
    yield busy_taps(table)


def busy_taps(table: Table) -> Figure:
    """The hero who is tapped is on one of the phones, which fetches the sheet again as the script does."""
    (booklet, pages), phones, stop = table.booklet(), table.phones(), Event()

    def poll(nth: int) -> None:
        (phone, sheet), known, pause = phones[nth], b"", nth / PHONES
        while not stop.wait(pause):
            pause = 1 - phone.get(f"{sheet}/news")
            if phone.body != known:
                known = phone.body
                pause -= phone.get(sheet)

    tapping, seconds = Browser(table.own), []
    with ThreadPoolExecutor(PHONES + 1) as threads:
        polls = [threads.submit(poll, nth) for nth in range(PHONES)]
        try:
            while len(seconds) < 4 * ROUNDS:
                printing = threads.submit(table.master.get, booklet)
                while not wait([printing], BETWEEN_TAPS).done:
                    seconds.append(table.tap(tapping, phones[0][1]))
                printing.result()
        finally:
            stop.set()
    for each in polls:
        each.result()
    return f"a tap while {PHONES} phones poll and {pages} pages print", seconds, BUSY_TAP


def mixed(table: Table) -> None:
    """A long night, in which most requests are polls and taps."""
    master, start, made = table.master, table.master.requests, cycle(kinds())
    sheets = cycle([each for sheets in zip(*table.sheets.values(), strict=True) for each in sheets])
    for turn in count():
        if master.requests - start >= REQUESTS:
            return
        sheet = next(sheets)
        for _ in range(PHONES):
            master.get(f"{sheet}/news")
        table.tap(master, sheet)
        table.result(*next(made))
        master.get(
            ("/", "/library", sheet.partition("/heroes")[0], "/rules/ndd?q=orc", "/bestiary/omen")[turn % 5]
        )
        if turn % 25 == 0:
            table.steps(list(OPPONENTS)[turn % 2])
            master.get(f"{sheet}/as/pdf")


def megabytes(pid: int) -> Iterator[tuple[str, float]]:
    """Resident, of the server and of each process that it has started."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    for each in (pid, *(int(child) for file in lists for child in file.read_text().split())):
        is_tracker = b"resource_tracker" in Path(f"/proc/{each}/cmdline").read_bytes()
        name = "the server" if each == pid else "multiprocessing's tracker" if is_tracker else "the printer"
        yield (
            name,
            int(Path(f"/proc/{each}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1024**2,
        )


@contextmanager
def serving(folder: Path) -> Iterator[subprocess.Popen[str]]:
    command = [
        BUILDER,
        "serve",
        str(folder / "app"),
        "--port",
        "0",
        "--host",
        "127.0.0.1",
        "--share",
        "--no-open",
    ]
    environment = {**os.environ, "BUILDER_CACHE": str(folder / "cache")}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server
        finally:
            server.terminate()


def timed_hello(folder: Path) -> float:
    hello = median(measure(Job("hello", [sys.executable, "-c", HELLO]), folder)[0] for _ in range(5))
    print(f"hello takes {hello:.2f} s.\n")
    return hello


def report(figures: Iterable[Figure], hello: float) -> None:
    print("| Work | Times | Median | 95th percentile | Ratio | Target |\n|---|---|---|---|---|---|")
    for work, seconds, target in figures:
        slow = sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
        print(
            f"| {work} | {len(seconds)} | {median(seconds) * 1000:.0f} ms | {slow * 1000:.0f} ms "
            f"| {slow / hello:.2f} | {target}{' (missed)' * (slow / hello > target)} |",
            flush=True,
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        hello = timed_hello(folder := Path(name))
        with serving(folder) as server:
            own, players = (server.stdout.readline().strip() for _ in range(2))
            table = Table(Browser(own), own, players)
            report(chain(waits(table, STEP, TAP, RESULT), of_a_server(table)), hello)
            if sys.platform != "linux":
                return
            mixed(table)
            sizes = list(megabytes(server.pid))
    print(f"\n| After {REQUESTS:,} more requests | Memory | Target |\n|---|---|---|")
    for process, size in (*sizes, ("together", sum(each for _, each in sizes))):
        print(f"| {process} | {size:.0f} MB | {MEGABYTES} MB{' (missed)' * (size >= MEGABYTES)} |")
