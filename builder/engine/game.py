"""What a game gives the rest of the program."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from builder.content.library import Library

USUAL_PARTY = 4


@dataclass(frozen=True)
class Kind:
    """One kind of result.

    `build` takes the content and a walk, and also the party unless `party` is "never". `options` gives the
    address of the answer that each option sets. `layouts` are the switches that change only how it is
    printed. `follows` names rolled answers that are rerolled along with another. A layout in
    `variants` makes it another kind of result. Of the options in `rivals`, only one may be given. With
    `spread`, the one result is itself the list of items. `choices` are the words that its argument takes.
    """

    build: Callable[..., Any]
    options: Mapping[str, str] = field(default_factory=dict)
    party: Literal["never", "if given", "always"] = "never"
    layouts: tuple[str, ...] = ()
    follows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    variants: Mapping[str, "Kind"] = field(default_factory=dict)
    rivals: tuple[str, ...] = ()
    spread: bool = False
    choices: tuple[str, ...] = ()

    def for_layout(self, layout: Iterable[str]) -> "Kind":
        """The first variant that the layout names, or else this kind."""
        return next((self.variants[each] for each in layout if each in self.variants), self)


@dataclass(frozen=True)
class Award:
    """One character's share."""

    xp: int = 0
    gold: int = 0
    ep: int = 0


@dataclass(frozen=True)
class Advancement:
    """`rank` is the answer that level-up raises.

    `raise_to` and `award` take the content, the character and what is asked, and give changed answers.
    """

    rank: str
    raise_to: Callable[[Any, Any, int | None], dict[str, Any]]
    award: Callable[[Any, Any, Award], dict[str, Any]]


@dataclass(frozen=True)
class Game:
    """`id` names the game's folder of tables and of templates. It is None for what belongs to no game."""

    id: str | None
    title: str
    language: str
    content: type[Library]
    kinds: Mapping[str, Kind]
    advancement: Advancement | None = None
