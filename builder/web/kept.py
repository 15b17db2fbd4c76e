"""A result in the folder. Each change is written at once, and the save before it is kept for undo."""

from collections.abc import Callable
from hashlib import blake2b

from flask import url_for

from builder.api import Run, Save, warnings_of
from builder.api.files import file_stem, read_file
from builder.web.actions import Offer, tell, typed
from builder.web.folder import Shelf, Stored
from builder.web.site import visit
from builder.web.stock import read_save
from builder.web.uploads import refuse_too_many
from builder.web.words import refusal, say


def find(result: str) -> Stored:
    return visit().folder.find(result, "kept", "recent")


def read(result: str) -> Save:
    return read_save(find(result))


def store(run: Run[object], shelf: Shelf = "recent") -> str:
    """Gives the address of its page."""
    now, text = visit(), run.built().saved().dumps()
    stored = now.folder.add(shelf, file_stem(run), ".yaml", text.encode())
    now.opened(text.encode(), lambda: run)
    tell(warnings=warnings_of(run))
    return url_for("results.page", result=stored.id)


def opened(stored: Stored) -> tuple[Run[object], str]:
    """The run, and the version of the file that it is of."""
    now, data = visit(), read_file(stored.path)

    def make() -> Run[object]:
        save = now.load(data, stored.path.name)
        refuse_too_many(save)
        return now.builder.open(save)

    return now.opened(data, make), _version(data)


def change(result: str, make: Callable[[Save], Save | Run[object]], message: str = "") -> None:
    """A form that goes by numbered places sends the `version` that it saw, for they may have moved since."""
    now = visit()
    with now.site.files[result]:
        stored = find(result)
        before, version = opened(stored)
        if typed("version") not in ("", version):
            raise refusal("changed_elsewhere")
        made = make(before.saved())
        run = (now.builder.open(made) if isinstance(made, Save) else made).built()
        text = run.saved().dumps()
        now.folder.rewrite(stored, text)
    now.opened(text.encode(), lambda: run)
    if message:
        undo = url_for("results.undo", result=result)
        tell(message, offer=Offer(say("undo"), undo, {"version": _version(text.encode())}))


def undo(result: str) -> None:
    now = visit()
    with now.site.files[result]:
        stored = find(result)
        if typed("version") != _version(read_file(stored.path)):
            raise refusal("changed_elsewhere")
        now.folder.undo(stored)


def _version(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()
