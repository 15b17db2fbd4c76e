"""The one result of crafting, brewing and repair."""

from collections.abc import Mapping
from dataclasses import dataclass

from builder.engine.stats import Part
from builder.games.omen.models.crafting import Material, Salvage
from builder.games.omen.models.effects import Band


@dataclass(frozen=True, kw_only=True)
class Work:
    """A job, whoever does it: the Motstånd for lacking a skill belongs to the check and is not in `parts`.

    `units` counts units of material, or a brew's ingredients. `price` is None where the rules give none.
    `hardness` is the material's, and `tool` is the tag of the gear that helps.
    """

    title: str
    check: str
    units: int
    price: int | None
    hours: int
    parts: tuple[Part, ...]
    tools: str
    tool: str
    hardness: int | None
    bands: Mapping[Band, str]
    notes: tuple[str, ...]

    @property
    def against(self) -> int:
        return sum(part["value"] for part in self.parts)


def price_of(material: Material, units: int) -> int | None:
    return None if material.price is None else material.price * units


def salvaged(salvage: Salvage, units: int) -> dict[Band, str]:
    return {salvage.band: salvage.text.replace("{units}", str(units * salvage.percent // 100))}
