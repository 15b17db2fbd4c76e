"""What one app owns, and what the request in hand can reach of it."""

from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Literal, NamedTuple, Protocol, cast

from flask import current_app, g, request

from builder.api import Builder, Campaign, Option, Run, Save, Settings
from builder.api.screens import Screen
from builder.api.settings import PAPERS
from builder.base.errors import BuilderError
from builder.base.memory import Recent, lazy
from builder.content.pack import read_pack
from builder.web.folder import Folder, Stored
from builder.web.register import Entries, Register

VISITOR = "builder.visitor"
"""The key in the WSGI environment at which a server says who is asking."""
LANGUAGES = {"da": "Dansk", "sv": "Svenska", "en": "English"}
PREFERENCES = {"language": tuple(LANGUAGES), "theme": ("auto", "light", "dark"), "paper": PAPERS}

_MOST_RUNS = 8
_MOST_TABLE_FILES = 200
_MOST_SUBJECTS = 1_000
_MOST_LINKS = 50
_LOCKS = 64


class Visitor(NamedTuple):
    """`id` tells one player from another. The game master's is empty, as on the command line."""

    role: Literal["stranger", "player", "game-master"]
    id: str = ""


GAME_MASTER = Visitor("game-master")


class Printer(Protocol):
    @property
    def works(self) -> bool:
        """Whether this machine can make a PDF."""

    @property
    def pages(self) -> int | None:
        """How many are set so far, or None when nothing is being printed."""

    def file(self, save: Save, settings: Settings, output_format: str) -> bytes:
        """As `pdf`, `html` or `png`, which must be laid out."""


class Sharing(Protocol):
    @property
    def addresses(self) -> Sequence[str]:
        """What players open, with the key. The likeliest comes first."""

    def renew(self) -> None: ...


class Locks:
    """A lock for any key, without keeping one for each."""

    def __init__(self) -> None:
        self._locks = [Lock() for _ in range(_LOCKS)]

    def __getitem__(self, key: Hashable) -> Lock:
        return self._locks[hash(key) % _LOCKS]


@dataclass
class Site:
    """Without a `printer`, pages are printed by the browser. `in_browser`, there is no server at all."""

    folder: Folder
    register: Register
    builder: Builder
    printer: Printer | None
    sharing: Sharing | None
    in_browser: bool = False
    files: Locks = field(default_factory=Locks)
    runs: Recent[Hashable, Run[object]] = field(default_factory=lambda: Recent(_MOST_RUNS))
    tables: Recent[Hashable, list[Option]] = field(default_factory=lambda: Recent(_MOST_TABLE_FILES))
    subjects: Recent[Hashable, str] = field(default_factory=lambda: Recent(_MOST_SUBJECTS))
    links: Recent[Hashable, str] = field(default_factory=lambda: Recent(_MOST_LINKS))


class Visit:
    """One request."""

    def __init__(self) -> None:
        self.site = cast(Site, current_app.extensions["site"])
        self.folder = self.site.folder
        # Where there is no server round the app, there is nobody else.
        self.visitor = cast(Visitor, request.environ.get(VISITOR, GAME_MASTER))
        self.is_master = self.visitor.role == "game-master"

    @lazy
    def entries(self) -> Entries:
        return self.site.register.read()

    @lazy
    def preferences(self) -> dict[str, str]:
        given = self.site.builder.settings
        spoken = (each.partition("-")[0].lower() for each in request.accept_languages.values())
        language = given.language or given.usual_language or next(filter(LANGUAGES.__contains__, spoken), "")
        chosen = {} if self.visitor.role == "stranger" else self.entries.preferences.get(self.visitor.id, {})
        return {
            "language": language if language in LANGUAGES else "en",
            "theme": "auto",
            "paper": "a4",
        } | chosen

    @property
    def language(self) -> str:
        return self.preferences["language"]

    @property
    def builder(self) -> Builder:
        """A game that lacks the visitor's language speaks its own."""
        given = self.site.builder.settings
        order = {name: nth for nth, name in enumerate(self.entries.packs)}
        own = sorted((each.path for each in self._packs), key=lambda it: (order.get(it.name, -1), it.name))
        packs = [*given.usual_packs, *given.packs, *own]
        paper = self.preferences["paper"]
        return self.site.builder.with_settings(
            Settings(paper=paper, usual_language=self.language, usual_packs=packs, commands=False)
        )

    @lazy
    def _packs(self) -> list[Stored]:
        return self.folder.files("packs")

    @lazy
    def _binned_packs(self) -> list[Stored]:
        return self.folder.discarded("packs")

    def forget_packs(self) -> None:
        """After the request has changed them."""
        for name in ("entries", "_packs", "_binned_packs"):
            vars(self).pop(name, None)

    def need(self, packs: Collection[str]) -> None:
        """What was made with a pack goes on using it from the bin, for the rest of this request."""
        missing = set(packs) - set(map(pack_id, self._packs)) if packs and self._binned_packs else set()
        for each in self._binned_packs:
            if (key := pack_id(each)) in missing:
                missing.remove(key)
                self._packs.append(each)

    def screen(self, game: str | None) -> Screen:
        return Screen(self.builder, game)

    def campaign(self, key: str) -> Campaign:
        return self.campaign_in(self.folder.find(key, "campaigns", "heroes"))

    def campaign_in(self, stored: Stored) -> Campaign:
        if self._binned_packs:
            self.need(self.builder.campaign(stored.path).situation().packs)
        return self.builder.campaign(stored.path, self.visitor.id)

    def load(self, data: bytes, name: str) -> Save:
        save = self.builder.load(data, name)
        self.need(save.packs)
        return save

    def opened(self, text: bytes, make: Callable[[], Run[object]]) -> Run[object]:
        """The run of this save's text. One that was just made is shown without fighting its fights again."""
        key = text, self.language
        if known := self.site.runs.find(key):
            self.need(known.loaded.pack_ids)
            if known.settings == self.builder.settings and known.loaded is known.resources.loaded(known.game):
                return known
        return self.site.runs.put(key, make().built())


def pack_id(pack: Stored) -> str | None:
    with suppress(BuilderError):
        return read_pack(pack.path).manifest().id
    return None


def visit() -> Visit:
    if "visit" not in g:
        g.visit = Visit()
    return cast(Visit, g.visit)
