"""Files that a visitor has sent. Their names are only ever shown, or mended before they are used."""

from pathlib import PurePosixPath
from typing import NamedTuple

from flask import abort, request

from builder.api import Save
from builder.base import limits
from builder.base.names import harmless
from builder.web.site import visit
from builder.web.words import refusal


class Upload(NamedTuple):
    """`place` has the folders too, when a whole folder was chosen."""

    place: str
    data: bytes

    @property
    def name(self) -> str:
        return PurePosixPath(self.place).name

    def as_save(self) -> Save:
        save = visit().load(self.data, self.name)
        refuse_too_many(save)
        return save


def uploaded() -> list[Upload]:
    files = [each for each in request.files.getlist("file") if each.filename]
    if not files:
        raise refusal("choose_a_file", "file")
    found = [Upload(harmless(str(each.filename)).replace("\\", "/"), each.read()) for each in files]
    if sum(len(each.data) for each in found) > limits.UPLOAD_BYTES:
        abort(413)
    return found


def refuse_too_many(save: Save) -> None:
    if any(len(each.items) > limits.SHOWN for each in (save, *save.sections)):
        raise refusal("too_many_to_show", n=limits.SHOWN)
