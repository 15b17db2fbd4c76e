"""A town that a campaign has been to, and that is the same when the game master names it again."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from builder.base.names import slug
from builder.content.phrases import to_store
from builder.engine.answers import Answers
from builder.engine.parameters import CALLED
from builder.engine.played import Backdrop, KnownTown
from builder.engine.reading import several
from builder.engine.towns.people import RESIDENT, is_plain

if TYPE_CHECKING:
    from builder.engine.towns.town import Town


def facts_of(town: "Town", but: Collection[str] = ()) -> KnownTown:
    """The people are those whom a party deals with, `but` not those whose story may have moved them."""
    answers = {
        "size": town.size.id,
        "inhabitants": town.inhabitants,
        "inn": town.inn.id,
        "living": town.living.id,
    }
    people: list[dict[str, object]] = [
        {
            "name": each.name,
            "role": each.trade.id,
            "gender": each.gender,
            "manner": to_store(each.manner),
            "want": to_store(each.want),
        }
        for each in town.people
        if each.trade and not is_plain(each.trade) and each.name not in but
    ]
    return KnownTown(town.name, answers, people)


def recalled(at: str, backdrop: Backdrop, item: Answers) -> Answers:
    """The answers count as the dice's, so a reroll can change them, and so can a pack."""
    name = slug(str(item.at(at + CALLED) or ""))
    town = next((each for each in backdrop.towns if slug(each.name) == name), None)
    if town is None or item.at(f"{at}size") not in (None, town.answers["size"]):
        return item
    return with_facts(at, town, item, rolled=True)


def with_facts(at: str, town: KnownTown, item: Answers, rolled: bool) -> Answers:
    for key, value in town.answers.items():
        item = item if item.at(at + key) else item.with_value(at + key, value, rolled)
    own = several(lambda each: each)(item.at(at + RESIDENT.name))
    return item.with_value(at + RESIDENT.name, [*own, *town.people])
