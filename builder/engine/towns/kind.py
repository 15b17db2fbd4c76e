"""The town command, which is the same in every game."""

from functools import partial
from operator import attrgetter

from builder.engine.kinds import Kind
from builder.engine.parameters import COUNT, REGION, Parameter, called
from builder.engine.played import Played
from builder.engine.reading import id_in
from builder.engine.towns.handout import town_for_players
from builder.engine.towns.known import facts_of, recalled
from builder.engine.towns.people import RESIDENT
from builder.engine.towns.town import Town, TownRules, W, settle_outline
from builder.engine.walk import Walk


def town_kind(rules: TownRules[W], *examples: str) -> Kind[W, Town]:
    def build(world: W, walk: Walk) -> Town:
        landscape = walk.given("landscape", id_in("landscape", world.landscapes.values()), None)
        walk.follow("living", after=["landscape"])
        return rules.build(world, walk, settle_outline(world, walk), landscape)

    return Kind(
        build,
        "A hamlet, village or town: its people, inn, shops and rumours.",
        (
            called("it"),
            Parameter("size", "text", "hamlet, village or town.", sections=("town_sizes",)),
            Parameter("landscape", "text", "Where it lies.", sections=("landscapes",)),
            Parameter("living", "text", "What it lives on.", sections=("livings",)),
            Parameter("trouble", "text", "What troubles it, in your own words.", address="own-trouble"),
            RESIDENT,
            REGION,
            COUNT,
        ),
        examples,
        recalls=partial(recalled, ""),
        played=lambda world, town, _: Played(
            world.phrase("log_town", name=town.name), place=town.name, towns=[facts_of(town)]
        ),
        subject=lambda town: town.name,
        names_people=True,
        opens="town",
        per_pdf_part=4,
    ).with_handout(
        lambda _, town, heroes: town_for_players(town), attrgetter("name"), help="The players' price lists."
    )
