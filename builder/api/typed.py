"""For type checkers only: what `generate` gives for each kind.

A kind that is not listed, like a variant such as `blank`, gets its type from `Run.items_of`.
"""

from collections.abc import Mapping
from typing import Literal, Protocol, TypedDict, Unpack, overload

from builder.api import results
from builder.api.runs import Person, Run
from builder.api.settings import Settings

_Options = Mapping[str, object] | None


class _More(TypedDict, total=False):
    seed: str | None
    settings: Settings | None
    person: Person | None


class Generate(Protocol):
    @overload
    def __call__(
        self,
        game: Literal["ndd"],
        kind: Literal["character"],
        options: _Options = None,
        **more: Unpack[_More],
    ) -> Run[results.NddHero]: ...
    @overload
    def __call__(
        self,
        game: Literal["omen"],
        kind: Literal["character"],
        options: _Options = None,
        **more: Unpack[_More],
    ) -> Run[results.OmenHero]: ...
    @overload
    def __call__(
        self, game: Literal["ndd"], kind: Literal["npc"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.NddNpc]: ...
    @overload
    def __call__(
        self, game: Literal["omen"], kind: Literal["npc"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.OmenNpc]: ...
    @overload
    def __call__(
        self, game: Literal["ndd"], kind: Literal["horde"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.NddHorde]: ...
    @overload
    def __call__(
        self, game: Literal["omen"], kind: Literal["horde"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.OmenHorde]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["encounter"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Encounter]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["travel"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Journey]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["town"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Town]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["region"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Region]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["adventure"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Adventure]: ...
    @overload
    def __call__(
        self, game: Literal["omen"], kind: Literal["dungeon"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.OmenDungeon]: ...
    @overload
    def __call__(
        self,
        game: Literal["omen"],
        kind: Literal["treasure"],
        options: _Options = None,
        **more: Unpack[_More],
    ) -> Run[results.OmenTreasure]: ...
    @overload
    def __call__(
        self, game: Literal["ndd"], kind: Literal["dungeon"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Dungeon]: ...
    @overload
    def __call__(
        self, game: Literal["ndd"], kind: Literal["treasure"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Treasure]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["check"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.CheckSheet]: ...
    @overload
    def __call__(
        self,
        game: str | None,
        kind: Literal["craft", "brew", "repair"],
        options: _Options = None,
        **more: Unpack[_More],
    ) -> Run[results.Job]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["reference"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Reference]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["list"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.Listing]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["roll"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.DiceRoll]: ...
    @overload
    def __call__(
        self, game: str | None, kind: Literal["table"], options: _Options = None, **more: Unpack[_More]
    ) -> Run[results.TableRoll]: ...
    @overload
    def __call__(
        self, game: str | None, kind: str, options: _Options = None, **more: Unpack[_More]
    ) -> Run[object]: ...
