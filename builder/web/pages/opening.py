"""Any file of ours that is dropped on the app."""

from pathlib import PurePosixPath

from flask import Blueprint, url_for

from builder.api import InputError, Save
from builder.api.bundles import is_bundle, pack_files, unzipped
from builder.api.opening import kind_of_file
from builder.content.pack import MANIFEST
from builder.games.registry import CHARACTER
from builder.web import heroes, kept, own_content, stock
from builder.web.actions import action, tell, telling
from builder.web.site import visit
from builder.web.uploads import Upload, refuse_too_many, uploaded
from builder.web.words import problems_of, refusal, say

pages = Blueprint("opening", __name__)


@action(pages, "/open")
def open_files() -> str:
    """Of several, those that are sound are taken in, and the others are told of."""
    files = uploaded()
    if pack := pack_files({each.place: each.data for each in files}):
        own_content.take_pack(pack)
        return url_for("own.page")
    if len(files) == 1:
        return _open(files[0])
    opened = 0
    for each in files:
        try:
            _open(each)
            opened += 1
        except InputError as error:
            telling().problems += problems_of(InputError(*error.at(each.name)))
    telling().excerpts.clear()
    tell(say("n_opened", n=opened, of=len(files)))
    return url_for("library.page")


def _open(file: Upload) -> str:
    now = visit()
    if is_bundle(file.data):
        if not (pack := pack_files(unzipped(file.data, file.name))):
            raise refusal("no_pack_in_zip", "file", name=MANIFEST)
        own_content.take_pack(pack)
        return url_for("own.page")
    match kind_of_file(file.data, file.name):
        case "campaign":
            return _campaign(file)
        case "plan":
            run = now.builder.prep(file.data, name=file.name)
            refuse_too_many(run.save)
            return kept.store(run, "kept")
        case "save":
            return _save(file.as_save())
        case "content":
            raise refusal("content_without_pack", "file", name=MANIFEST)
    own_content.take_tables(file)
    return url_for("own.page")


def _save(save: Save) -> str:
    if save.kind == CHARACTER and len(save.items) == 1 and "blank" not in save.layout:
        return heroes.sheet_of(save) or heroes.settle(save)
    return kept.store(visit().builder.open(save), "kept")


def _campaign(file: Upload) -> str:
    """It never takes the place of one that is here: a stale copy must not overwrite a newer."""
    now = visit()
    stored = now.folder.add("campaigns", PurePosixPath(file.name).stem, ".saga", file.data)
    try:
        now.campaign_in(stored).log(1)
    except InputError:
        now.folder.delete(stored)
        raise
    return stock.url_of(stored)
