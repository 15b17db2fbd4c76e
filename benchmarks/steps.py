"""A step of the walk in a warm process, against hello: heroes and journeys, one question at a time."""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from benchmarks.speed import HELLO, Job, measure
from builder.api import Builder
from builder.api.stepping import answer_at

TARGET = 0.03
ROUNDS = 5
WALKS = {
    "nd&d, level 1": ("ndd", "character", {"class": "dvaerg"}),
    "nd&d, wizard of level 10": ("ndd", "character", {"class": "troldfolk", "level": 10}),
    "Omen, 15 EP": ("omen", "character", {}),
    "Omen, 100 EP": ("omen", "character", {"ep": 100}),
    "nd&d, a week's journey": ("ndd", "travel", {"route": "7 unknown"}),
    "nd&d, a month's journey": ("ndd", "travel", {"route": "30 unknown"}),
}


def timed(seconds: list[float], work, *arguments):
    start = time.perf_counter()
    done = work(*arguments)
    seconds.append(time.perf_counter() - start)
    return done


def slowest(builder: Builder, game: str, kind: str, options: dict) -> tuple[float, float]:
    """Of the question that takes longest, the median time to give it, and to take its answer."""
    asking, answering = defaultdict(list), defaultdict(list)
    for seed in range(ROUNDS):
        save, nth = builder.generate(game, kind, options, seed=str(seed)).save, 0
        while question := timed(asking[nth], builder.step, save).question:
            rolled = answer_at(builder.with_roll(save, question.address), question.address)
            save = timed(answering[nth], builder.with_answer, save, question.address, rolled)
            nth += 1
    return max(map(median, asking.values())), max(map(median, answering.values()))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        hello = median(
            measure(Job("hello", [sys.executable, "-c", HELLO]), Path(folder))[0] for _ in range(ROUNDS)
        )
    print(f"hello takes {hello:.2f} s, and the target is {TARGET} of that.\n")
    print("| Walk | `step` | Ratio | `with_answer` | Ratio |\n|---|---|---|---|---|")
    builder = Builder()
    for name, walk in WALKS.items():
        cells = (
            f"{seconds * 1000:.1f} ms | {seconds / hello:.3f}{' (missed)' * (seconds / hello > TARGET)}"
            for seconds in slowest(builder, *walk)
        )
        print(f"| {name} | {' | '.join(cells)} |")
