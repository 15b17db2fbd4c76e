"""A region's settlements: where they lie, and as much of each as a gazetteer tells."""

from collections.abc import Sequence
from math import sqrt

from builder.content.phrases import joined
from builder.engine.filling import roll_name_in
from builder.engine.models.towns import TownSize, Trouble
from builder.engine.models.world import TOWN_NAMES, World
from builder.engine.parameters import CALLED
from builder.engine.personality import read_name
from builder.engine.regions.geography import Geography
from builder.engine.regions.grid import HEIGHT, middle
from builder.engine.regions.places import Survey, own_seed, to_open, unused
from builder.engine.regions.region import TOWN, Settlement
from builder.engine.regions.siting import Siting
from builder.engine.roles import roles_in, told
from builder.engine.towns.town import Outline, settle_inhabitants, settle_living
from builder.engine.walk import Walk

_HARSH = {"forest": 1, "hills": 1, "marsh": 2.5, "mountains": 4}
_SIGNS = ("hamlet", "village", "town")


def town_hex(land: Geography, siting: Siting, walk: Walk, earlier: Sequence[str]) -> str:
    """By water, and a few days from the others. From a home in a corner, all would be a week away."""
    near = land.grid.steps(earlier, land.dry)
    heart = sum(complex(*middle(each)) for each in land.mainland) / len(land.mainland)
    usual = max(3, round(sqrt(len(land.grid.ids)) / 3.6))

    def suits(key: str) -> float:
        water = 1.6 * (key in land.on_rivers) + 1.2 * land.is_by_water(key)
        if earlier:
            astray = 1.2 * abs(near.get(key, usual) - usual - 0.3) + 3 * (siting.room(key) < 3)
        else:
            astray = 3.5 * abs(complex(*middle(key)) - heart) / HEIGHT / usual
        return water - astray - _HARSH.get(land.landscapes[key], 0) - 2 * land.grid.is_edge(key)

    return siting.settle(walk, suits)


def settle_town(survey: Survey, key: str, walk: Walk, at: str, nth: int) -> Settlement:
    world, landscape = survey.world, survey.land.landscapes[at]
    sizes = sorted(world.town_sizes.values(), key=lambda each: each.inhabitants)
    size = _size(world, walk, sizes, nth)
    name = walk.given(CALLED, read_name, "") or roll_name_in(walk, world.tables[TOWN_NAMES])
    inn = unused(walk, "inn", world.inns, [it for it in world.inns.values() if size.suits(it.sizes)])
    outline = Outline(name, size, inn)
    living = settle_living(
        world, walk, outline, landscape, sorted(world.livings.keys() - walk.everywhere("living"))
    )
    trouble = unused(
        walk, "trouble", world.troubles, [it for it in world.troubles.values() if size.suits(it.sizes)]
    )
    return Settlement(
        inhabitants=settle_inhabitants(walk, size),
        **survey.noted(key, TOWN, walk, at),
        name=name,
        hidden=False,
        sign=_SIGNS[(len(_SIGNS) - 1) * sizes.index(size) // max(1, len(sizes) - 1)],
        what=size.name,
        text=living.sight,
        mark=size.mark,
        size=size,
        living=living,
        inn=inn.name,
        trouble=_in_short(world, trouble, outline),
        seed=own_seed(walk),
        answers=to_open(walk, {"landscape": landscape}),
    )


def _size(world: World, walk: Walk, sizes: Sequence[TownSize], nth: int) -> TownSize:
    """Home is a village or more, and every fifth is a real town."""
    is_due = walk.everywhere("size").count(sizes[-1].id) * 5 < nth - 1
    likely = sizes[-2:] if nth == 1 else sizes[-1:] if is_due else sizes[:2]
    size = walk.choose("size", "size", world.town_sizes, prefer=[likely])
    walk.follow("inhabitants", "living", "trouble", "inn", after=["size"])
    (least, most), counted = size.inhabitants, str(walk.recall("inhabitants"))
    if counted.isdecimal() and not least <= int(counted[:10]) <= most:
        walk.forget("inhabitants")
    return size


def _in_short(world: World, trouble: Trouble, town: Outline) -> str:
    """With what a stranger sees of it, if that needs neither the town's people nor its dice."""
    is_plain = "[[" not in trouble.sight and town.places.keys() >= set(roles_in(trouble.sight))
    sight = told(world, trouble.sight, town.places) if is_plain else ""
    return joined(". ", (trouble.name, sight)) if sight else joined("", (trouble.name, "."))
