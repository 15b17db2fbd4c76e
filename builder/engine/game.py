"""What a game gives the rest of the program."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from builder.content.library import Library
from builder.engine.kinds import AnyKind, Kind
from builder.engine.parameters import Parameter

if TYPE_CHECKING:
    from builder.engine.upkeep import AnyUpkeep


class Kinds(Mapping[str, AnyKind]):
    """A game's kinds by name, each as `module:NAME` in its package. A command imports only its own."""

    def __init__(self, package: str, **places: str) -> None:
        self.package, self._places = package, places

    def __getitem__(self, name: str) -> AnyKind:
        kind = resolve_name(f"{self.package}.{self._places[name]}")
        if not isinstance(kind, Kind):
            raise TypeError(f"{self._places[name]} is no Kind.")
        return kind

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@dataclass(frozen=True)
class Game:
    """`id` names the game's folder of tables and of templates. It is None for what belongs to no game.

    `party` holds the parameters that give it a party.
    """

    id: str | None
    title: str
    language: str
    content: type[Library]
    kinds: Kinds
    help: str = ""
    examples: tuple[str, ...] = ()
    party: tuple[Parameter, ...] = ()

    def upkeep(self, content: Library) -> "AnyUpkeep":
        """Its rules for campaigns, which are the class `Rules` in its module `upkeep`."""
        rules: AnyUpkeep = resolve_name(f"{self.kinds.package}.upkeep:Rules")(content)
        return rules
