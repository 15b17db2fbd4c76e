"""A finished result's answers, for a person who wants to change one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from builder.api.positions import Position, addresses, item_at, positions
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.engine.answers import is_under
from builder.engine.questions import Alternatives, Option
from builder.engine.roles import blanked
from builder.engine.savefile import Save


@dataclass(frozen=True)
class Part:
    """`path` is the address within its item. The value is one of the `options`, a number or a list.

    If it `takes_text`, it may be the user's own words instead.
    """

    address: str
    path: str
    value: object
    options: Sequence[Option]
    takes_text: bool
    can_roll: bool = True


def parts(resources: Resources, save: Save, under: str) -> list[Part]:
    """Those that the dice can give, and texts that can be added. Addresses begin with the item's number."""
    top: Run[object] = Run(save, resources)
    found: list[Part] = []
    for position in positions(save):
        start = addresses(save, position)[-1]
        if position.role == "items" and (is_under(start, under) or is_under(under, start)):
            found += _of_item(top, position, start, under)
    return found


def _of_item(top: Run[object], position: Position, start: str, under: str) -> Iterator[Part]:
    run = top.sections[position.section - 1] if position.section else top
    interview, log = run.stepper("items", item_at(top.save, position)).walked_through()
    for path in dict.fromkeys([*log.random, *interview.written]):
        if (path in log.settled or path in interview.written) and is_under(
            address := f"{start}/{path}", under
        ):
            options, takes_text = interview.choices.get(path, Alternatives())
            value, is_rolled = log.settled.get(path, ""), path not in interview.written
            listed = [replace(each, name=blanked(each.name), text=blanked(each.text)) for each in options()]
            yield Part(address, path, value, listed, takes_text, is_rolled)
