"""The walk down a class table: what each level grants, and what it lets the player choose."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.content.library import Reason
from builder.engine.walk import Walk
from builder.games.ndd.models.classes import CharacterClass, Choice, Feature, Gains, Path
from builder.games.ndd.models.content import Ndd


class Gained(NamedTuple):
    level: int
    feature: Feature


def paths_of(ndd: Ndd, character_class: CharacterClass) -> dict[str, Path]:
    return {key: path for key, path in ndd.paths.items() if path.of_class == character_class.id}


def choose_path(ndd: Ndd, walk: Walk, paths: dict[str, Path]) -> Path:
    return walk.choose("path", "path", paths, ask=ndd.say("path"))


def gain_levels(
    ndd: Ndd, walk: Walk, character_class: CharacterClass, path: Path | None, level: int
) -> list[Gained]:
    table = list(_rows(character_class, path))
    granted = {key: at for at, gains in reversed(table) for key in gains.features}
    owned: dict[str, Gained] = {}

    def why_not(feature: Feature) -> Reason | None:
        if feature.id in owned:
            return ndd.reason("gained_at", level=owned[feature.id].level)
        return ndd.reason("granted_at", level=granted[feature.id]) if feature.id in granted else None

    for at, gains in table:
        if at > level:
            break
        for key in gains.features:
            owned.setdefault(key, Gained(at, ndd.features[key]))
        for name, choice in gains.choices.items():
            for nth in range(1, choice.count + 1):
                address = f"level-{at}/{name}" + (f"-{nth}" if choice.count > 1 else "")
                ask = ndd.say("ask_ability", level=at)
                feature = walk.choose(address, "option", options_of(ndd, choice), why_not=why_not, ask=ask)
                owned[feature.id] = Gained(at, feature)
    return list(owned.values())


def options_of(ndd: Ndd, choice: Choice) -> dict[str, Feature]:
    if choice.options:
        return {key: ndd.features[key] for key in choice.options}
    return {key: feature for key, feature in ndd.features.items() if feature.group == choice.group}


def _rows(character_class: CharacterClass, path: Path | None) -> Iterator[tuple[int, Gains]]:
    for level in sorted(character_class.levels):
        yield level, character_class.levels[level]
        if path and level in path.levels:
            yield level, path.levels[level]
