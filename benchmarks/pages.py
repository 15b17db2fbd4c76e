"""How well the pages are made up, over many seeds: `python -m benchmarks.pages`."""

from statistics import mean

from tests.render.laid_out import faults, fullness, pages_of
from tests.render.test_layout import RANKS, results

KINDS = {
    "adventure": (16, {}),
    "dungeon": (24, {}),
    "region": (8, {}),
    "travel": (24, {"route": "3 unknown forest, 4 known hills"}),
    "encounter": (48, {"danger": "deadly"}),
}


def main() -> None:
    print("| Kind | Results | Pages each | Mean fullness | Emptiest page | Faults |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind, (count, options) in KINDS.items():
        laid = [pages_of(run) for game in RANKS for run in results(game, kind, count, **options)]
        full, lengths = [it for each in laid for it in fullness(each)], sorted(map(len, laid))
        shares = f"{mean(full):.0%} | {min(full):.0%}" if full else " | "
        found = sum(len(list(faults(each))) for each in laid)
        print(f"| {kind} | {len(laid)} | {lengths[0]} to {lengths[-1]} | {shares} | {found} |", flush=True)


if __name__ == "__main__":
    main()
