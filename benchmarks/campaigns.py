"""`campaign show` and `set` as whole processes, on a new campaign and on one with 10,000 changes."""

import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.speed import BUILDER, HELLO, Job, measure
from builder.api import Builder

CHANGES = 10_000
ROUNDS = 15
TARGET, MOST_GROWTH = 0.6, 1.2


def make(folder: Path, game: str) -> str:
    """Both files have the same four heroes. Gives the name of one."""
    builder = Builder()
    campaign = builder.new_campaign(folder / f"{game}-long.saga", game)
    campaign.add([builder.generate(game, "character", {"count": 4}, seed="bench").save])
    shutil.copy(campaign.path, folder / f"{game}-new.saga")
    names = [hero.name for hero in campaign.show().heroes]
    for nth in range(CHANGES):
        campaign.set(names[nth % len(names)], gold=nth)
    return names[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, seconds = Path(name), defaultdict(list)
        heroes = {game: make(folder, game) for game in ("ndd", "omen")}
        for turn in range(ROUNDS + 1):
            jobs = [Job("hello", [sys.executable, "-c", HELLO])]
            for game, hero in heroes.items():
                for age in ("new", "long"):
                    file = f"{game}-{age}.saga"
                    setting = ["set", file, hero, "--rations", str(turn)]
                    jobs.append(Job(f"{game} show {age}", [BUILDER, "campaign", "show", file]))
                    jobs.append(Job(f"{game} set {age}", [BUILDER, "campaign", *setting]))
            for job in jobs:
                seconds[job.name].append(measure(job, folder)[0])
        sizes = {game: (folder / f"{game}-long.saga").stat().st_size / 1e6 for game in heroes}
    # The first round fills the caches.
    took = {name: median(each[1:]) for name, each in seconds.items()}
    print(f"hello takes {took['hello']:.2f} s.\n")
    print(f"| Command | New | Ratio | After {CHANGES:,} changes | Growth | File |\n|---|---|---|---|---|---|")
    for game in heroes:
        for command in ("show", "set"):
            new, long = took[f"{game} {command} new"], took[f"{game} {command} long"]
            ratio, growth = new / took["hello"], long / new
            print(
                f"| {game} `{command}` | {new:.2f} s | {ratio:.2f}{' (missed)' * (ratio > TARGET)} "
                f"| {long:.2f} s | {growth - 1:+.0%}{' (missed)' * (growth > MOST_GROWTH)} "
                f"| {sizes[game]:.0f} MB |"
            )
