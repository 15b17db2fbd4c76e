"""The one owner of what is costly to make: content, templates and fonts."""

from collections.abc import Hashable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from builder.api.settings import Settings, game_of, users_packs
from builder.base.bundled import bundled
from builder.base.errors import InputError, Problem
from builder.base.memory import Recent, lazy
from builder.base.names import unknown
from builder.content.fields import Context
from builder.content.library import Former, Library
from builder.content.loading import load
from builder.content.pack import Manifest, Pack, read_pack
from builder.engine.answers import Answers
from builder.engine.game import Game
from builder.engine.savefile import Save

if TYPE_CHECKING:
    from builder.render.renderer import Renderer, Style
    from builder.render.typesetter import Typesetter

_SHIPPED_LANGUAGES = ("en", "da", "sv")
_MOST_CONTENTS = 12
_MOST_STYLES = 5
_MOST_RECALLS = 2


@dataclass(frozen=True, eq=False)
class Loaded:
    """A game's content in one language, the users' packs in it, and the templates that print it."""

    content: Library
    folders: list[Path]
    pack_ids: tuple[str, ...]
    renderers: "Recent[Style, Renderer]" = field(default_factory=lambda: Recent(_MOST_STYLES))
    _recalls: "Recent[tuple[Former, ...], Loaded]" = field(default_factory=lambda: Recent(_MOST_RECALLS))

    def recalling(self, answers: Sequence[Answers]) -> "Loaded":
        """With what the packs have taken away, if these answers name it."""
        if not (self.folders and self.content.former and answers):
            return self
        from builder.content.recalling import names_in, recalled, with_recalled

        if not (former := recalled(self.content, set(names_in([each.values for each in answers])))):
            return self
        return self._recalls.get(
            former, lambda: Loaded(with_recalled(self.content, former), self.folders, self.pack_ids)
        )


class Caches:
    """Each is bounded, and an edited pack takes the place of what it was before."""

    def __init__(self) -> None:
        self.shipped: Recent[Path, Pack] = Recent(_MOST_CONTENTS)
        self.loaded: Recent[Hashable, Loaded] = Recent(_MOST_CONTENTS)

    @lazy
    def typesetter(self) -> "Typesetter":
        from builder.render.typesetter import Typesetter

        return Typesetter()


class Resources:
    """Settings, and the caches that serve them. With several `workers`, large batches use processes."""

    def __init__(
        self, settings: Settings | None = None, *, workers: int = 1, caches: Caches | None = None
    ) -> None:
        self.settings = settings or Settings()
        self.workers = workers
        self.caches = caches or Caches()
        self._stored: tuple[Answers, ...] = ()

    def with_settings(self, settings: Settings) -> Self:
        """The same caches, for another language, paper or set of packs."""
        other = copy(self)
        other.settings = settings
        return other

    def for_saves(self, *saves: Save) -> Self:
        """The same, but what a pack has taken away is still there for the stored answers that name it."""
        other = copy(self)
        other._stored = (*self._stored, *(each for save in saves for each in save.stored()))
        return other

    def loaded(self, game: Game, *, needs_translations: bool = False) -> Loaded:
        """Users' packs are read each time, so an edit is seen at once. Only a changed one is parsed."""
        own = self._packs_for(game)
        packs, ids = [pack for pack, _ in own], tuple(manifest.id for _, manifest in own)
        spoken = tuple(dict.fromkeys(("en", game.language))) if game.id else ("en",)
        context = Context(
            self._language(game, [manifest for _, manifest in own]), spoken, {}, needs_translations
        )

        def make() -> Loaded:
            content = load(game.content, [*self._shipped(game), *packs], context, whole=game.id is not None)
            return Loaded(content, [pack.folder for pack in packs], ids)

        key = game.id, context.language, needs_translations, *(pack.folder for pack in packs)
        loaded = self.caches.loaded.get(key, make, version=tuple(pack.digest for pack in packs))
        return loaded.recalling(self._stored)

    def _shipped(self, game: Game) -> list[Pack]:
        tables = bundled("tables")
        folders = [
            tables / "common",
            *([tables / game.id / "book", tables / game.id / "house"] if game.id else []),
        ]
        return [self.caches.shipped.get(folder, partial(read_pack, folder)) for folder in folders]

    def _packs_for(self, game: Game) -> list[tuple[Pack, Manifest]]:
        own = []
        for pack, manifest in users_packs(self.settings):
            if game_of(pack, manifest) in (None, game.id):
                own.append((pack, manifest))
            elif game.id and pack.folder in map(Path, self.settings.packs):
                raise InputError(
                    Problem(f"This pack is for {manifest.game}, not for {game.id}.", str(pack.folder))
                )
        return own

    def _language(self, game: Game, manifests: list[Manifest]) -> str:
        asked, usual = self.settings.language, self.settings.usual_language
        shipped = ("en", game.language) if game.id else _SHIPPED_LANGUAGES
        known = dict.fromkeys([*shipped, *(language for each in manifests for language in each.languages)])
        if asked and asked not in known:
            raise InputError(unknown(f"language for {game.title}", asked, known))
        return asked or (usual if usual and usual in known else game.language)


SHARED = Caches()
"""For those who make no `Builder` of their own."""


def shared(settings: Settings | None) -> Resources:
    return Resources(settings, caches=SHARED)
