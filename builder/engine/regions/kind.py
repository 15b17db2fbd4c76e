"""The region command, which is the same in every game."""

from operator import attrgetter

from builder.engine.kinds import PLAYERS, Kind
from builder.engine.parameters import COUNT, REGION, Parameter, called
from builder.engine.played import Backdrop
from builder.engine.regions.building import RegionRules, W
from builder.engine.regions.handout import for_players
from builder.engine.regions.places import KEPT_IN_A_REROLL, LOST_IN_A_REROLL
from builder.engine.regions.region import Region


def region_kind(rules: RegionRules[W], *examples: str) -> Kind[W, Region]:
    def in_campaign(backdrop: Backdrop) -> dict[str, object]:
        return {rules.rank.name: backdrop.middle(attrgetter(rules.rank.name))}

    parameters = (
        called("it"),
        Parameter("size", "text", "In hexes, up to 40x40. Default 12x10.", metavar="COLUMNSxROWS"),
        rules.rank,
        Parameter("towns", "number", "How many settlements. Default 3 to 5, and more on a large map."),
        Parameter("sites", "number", "How many sites. Default 8 to 12, and more on a large map."),
        REGION,
        COUNT,
    )
    handout: Kind[W, Region] = Kind(
        lambda world, walk: for_players(rules.build(world, walk)),
        "The players' map: only what they know, and no seed or save.",
        parameters,
        in_campaign=in_campaign,
        subject=attrgetter("name"),
        seeded=False,
        is_handout=True,
        has_map=True,
        opens="region",
        per_pdf_part=1,
        in_booklet="handout",
    )
    return Kind(
        rules.build,
        "A hex map with settlements, sites and powers, and its gazetteer.",
        parameters,
        examples,
        variants={PLAYERS: handout},
        in_campaign=in_campaign,
        kept_in_a_reroll=KEPT_IN_A_REROLL,
        lost_in_a_reroll=LOST_IN_A_REROLL,
        part_called=_part_called,
        subject=attrgetter("name"),
        has_map=True,
        opens="region",
        per_pdf_part=1,
    )


def _part_called(region: Region, typed: str) -> str:
    place = region.named(typed)
    return place.id if place else typed
