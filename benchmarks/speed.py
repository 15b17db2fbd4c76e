"""Whole processes against hello, a Python process that imports WeasyPrint and writes a one-line PDF.

Every job runs in each round, so a slow minute of the machine falls on all alike. BENCH_ROUNDS sets
the rounds, and BENCH_ONLY keeps the jobs whose names contain it. If dungeon-sheets' `makesheets` is on
the PATH, it is measured too.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BUILDER = str(Path(sys.executable).with_name("builder"))
ROUTE = "2 known, 3 unknown forest forage, 1 mapped night, 1 explore"
QUICK = 2.0
HELLO = "import weasyprint; weasyprint.HTML(string='<p>Hello</p>').write_pdf('hello.pdf')"
PEER_SHEET = 'dungeonsheets_version = "0.19.0"\nname = "Ada"\nclasses = ["Fighter"]\nlevels = [1]\n'


class Job(NamedTuple):
    """`target` is a multiple of the job named in `against`. A `long` job runs in the first round only."""

    name: str
    command: list[str]
    target: float | None = None
    against: str = "hello"
    long: bool = False


def ours(name: str, arguments: str, target: float, **more) -> Job:
    return Job(name, [BUILDER, *shlex.split(arguments)], target, **more)


def jobs(folder: Path) -> list[Job]:
    found = [
        Job("hello", [sys.executable, "-c", HELLO]),
        Job("import WeasyPrint", [sys.executable, "-c", "import weasyprint"]),
        ours("--help", "--help", 0.4),
        ours("roll 3d6", "roll 3d6", 0.4),
    ]
    for game, horde, plan in (("ndd", "ork", "korsvang"), ("omen", "bonde", "vargfjall")):
        for form in ("text", "json"):
            found += [
                ours(f"{game} character, {form}", f"{game} character --format {form}", 0.6),
                ours(f"{game} horde, {form}", f"{game} horde {horde} --count 8 --format {form}", 0.6),
                ours(f"{game} journey, {form}", f"{game} travel --route '{ROUTE}' --format {form}", 0.6),
            ]
        hundred = f"{game} 100 sheets"
        found += [
            ours(
                f"{game} encounter, json", f"{game} encounter --format json", 3, against="import WeasyPrint"
            ),
            ours(f"{game} 1 sheet", f"{game} character", 1.7),
            ours(hundred, f"{game} character --count 100", 18),
            ours(f"{game} 1,000 sheets", f"{game} character --count 1000", 11, against=hundred, long=True),
            ours(f"{game} 10,000 characters, json", f"{game} character --count 10000 --format json", 12),
            ours(f"{game} adventure, json", f"{game} adventure --format json", 1.2),
            ours(f"{game} adventure", f"{game} adventure", 8),
            ours(f"{game} region, json", f"{game} region --format json", 1),
            ours(f"{game} region", f"{game} region", 4),
            ours(
                f"{game} region of 1,200 hexes, json",
                f"{game} region --size 40x30 --format json",
                12,
                against=f"{game} region, json",
            ),
            ours(
                f"{game} region of 1,200 hexes",
                f"{game} region --size 40x30",
                12,
                against=f"{game} region",
                long=True,
            ),
            ours(f"{game} example booklet", f"prep '{ROOT}/examples/{plan}.yaml'", 6),
        ]
    if peer := shutil.which("makesheets"):
        (folder / "ada.py").write_text(PEER_SHEET)
        found.append(Job("dungeon-sheets, 1 sheet", [peer, "ada.py"]))
    only = os.environ.get("BENCH_ONLY", "")
    wanted = {name for job in found if only in job.name for name in (job.name, job.against)}
    return [job for job in found if job.name in wanted | {"hello"}]


def measure(job: Job, folder: Path) -> tuple[float, float]:
    """Seconds on the clock, and the megabytes of the largest process."""
    environment = {**os.environ, "BUILDER_CACHE": str(folder / "cache")}
    start = time.perf_counter()
    process = subprocess.Popen(
        job.command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{shlex.join(job.command)} failed.")
    return seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def main() -> None:
    rounds = int(os.environ.get("BENCH_ROUNDS", "5"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        chosen = jobs(folder)
        runs = {job.name: [] for job in chosen}
        for job in chosen:
            if "00" not in job.name:
                measure(job, folder)  # fills the caches
        for turn in range(rounds):
            for job in chosen:
                if turn == 0 or not job.long:
                    runs[job.name].append(measure(job, folder))
            # A short run is at the mercy of the machine, and more of them cost little.
            for job in [job for job in chosen if runs[job.name][0][0] < QUICK] * 2:
                runs[job.name].append(measure(job, folder))
    seconds = {name: median(each for each, _ in measured) for name, measured in runs.items()}
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, {rounds} rounds\n"
    )
    print("| Work | Seconds | Ratio | Target | Largest process |\n|---|---|---|---|---|")
    for job in chosen:
        ratio = seconds[job.name] / seconds[job.against]
        verdict = (
            "" if job.target is None else f"{job.target:g}" + (" (missed)" if ratio > job.target else "")
        )
        against = "" if job.against == "hello" else f" × {job.against}"
        megabytes = max(each for _, each in runs[job.name])
        cells = (
            job.name,
            f"{seconds[job.name]:.2f}",
            f"{ratio:.2f}{against}",
            verdict,
            f"{megabytes:.0f} MB",
        )
        print(f"| {' | '.join(cells)} |")
