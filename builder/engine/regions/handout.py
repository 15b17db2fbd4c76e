"""A region as its players know it. What is left out here can reach no page of theirs."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from builder.engine.regions.region import Feature, Hex, Place, Region


def for_players(region: Region) -> Region:
    seen = {each.id for each in region.hexes if each.seen}
    features = (replace(it, id="", hexes=[key for key in it.hexes if key in seen]) for it in region.features)
    dry = {key for key in seen if not region.by_id[key].is_water}
    rivers = [Feature("", it.kind, it.name, part) for it in region.rivers for part in _parts(it.hexes, dry)]
    return Region(
        name=region.name,
        size=region.size,
        home=region.home,
        party=region.party,
        hexes=[
            replace(each, note="") if each.seen else Hex(each.id, None, each.terrain, each.neighbours)
            for each in region.hexes
        ],
        places=_known(region.places),
        landmarks=_known(region.landmarks),
        features=[each for each in features if each.hexes],
        rivers=rivers,
        roads=[part for road in region.roads for part in _parts(road, dry)],
    )


def _known(places: Sequence[Place]) -> list[Place]:
    """An id would tell how many there are."""
    return [
        replace(each.as_known(), id="") for each in sorted(places, key=lambda it: it.hex) if not each.hidden
    ]


def _parts(line: Sequence[str], seen: Collection[str]) -> Iterator[list[str]]:
    """With a step more at each end, for one sees where it leaves a hex."""
    for is_seen, part in groupby(range(len(line)), lambda nth: line[nth] in seen):
        if is_seen:
            steps = list(part)
            yield list(line[max(0, steps[0] - 1) : steps[-1] + 2])
