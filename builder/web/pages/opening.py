"""Any file of ours that is dropped on the app."""

from mimetypes import guess_type
from pathlib import PurePosixPath

from flask import Blueprint, url_for

from builder.api import InputError, Problem
from builder.api.bundles import is_bundle, pack_files, unzipped
from builder.api.campaigns.reading import snapshot
from builder.api.opening import kind_of_file, names_only_tables
from builder.content.pack import MANIFEST, YAML_SUFFIXES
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
    # A plan may roll on the tables that come with it.
    for each in sorted(files, key=lambda it: it.name.lower().endswith(YAML_SUFFIXES)):
        try:
            _open(each)
            opened += 1
        except InputError as error:
            telling().problems += problems_of(InputError(*error.at(each.name)))
    telling().excerpts.clear()
    tell(say("n_opened", n=opened, of=len(files)))
    return url_for("library.page")


def _open(file: Upload) -> str:
    if is_bundle(file.data):
        if not (pack := pack_files(unzipped(file.data, file.name))):
            raise refusal("no_pack_in_zip", "file", name=MANIFEST)
        own_content.take_pack(pack)
        return url_for("own.page")
    match kind_of_file(file.data, file.name):
        case "campaign":
            return _campaign(file)
        case "plan":
            return _plan(file)
        case "save":
            return _save(file)
        case "content":
            raise refusal("content_without_pack", "file", name=MANIFEST)
    if _is_a_picture(file):
        raise refusal("not_one_of_ours", "file")
    own_content.take_tables(file)
    return url_for("own.page")


def _is_a_picture(file: Upload) -> bool:
    return (guess_type(file.name)[0] or "").startswith(("image/", "audio/", "video/"))


def _plan(file: Upload) -> str:
    """It may roll on the group's own tables, and can name no other file."""
    now = visit()
    folder = now.folder.at("tables", "").path if names_only_tables(file.data, file.name) else None
    try:
        run = now.builder.prep(file.data, name=file.name, folder=folder)
    except InputError as error:
        raise InputError(*error.problems, say("plan_needs_tables")) from None
    refuse_too_many(run.save)
    return kept.store(run, "kept")


def _save(file: Upload) -> str:
    now = visit()
    try:
        save = file.as_save()
        run = now.builder.open(save).built()
    except InputError:
        if file.name.lower().endswith(".json"):
            raise refusal("json_is_no_save", "file") from None
        raise
    if not heroes.is_one(save):
        return kept.store(run, "kept")
    if not (home := heroes.home_of(save)):
        return heroes.settle(save)
    campaign, hero = home
    done = now.campaign(campaign).add([save], replace=True)
    tell(say("hero_is_here"))
    heroes.tell_done(done, url_for("campaigns.undo", campaign=campaign))
    return url_for("sheet.page", campaign=campaign, hero=hero)


def _campaign(file: Upload) -> str:
    """It never takes the place of one that is here: a stale copy must not overwrite a newer."""
    now, copy = visit(), snapshot(file.data, file.name)
    twins = [it for it, there in stock.campaigns() if there.situation.seed == copy.state.situation.seed]
    if same := next((each for each in twins if snapshot(each.path, file.name) == copy), None):
        tell(say("campaign_is_here"))
        return stock.url_of(same)
    tell(warnings=[Problem(say("campaign_has_a_twin"))] if twins else [])
    return stock.url_of(now.folder.add("campaigns", PurePosixPath(file.name).stem, ".saga", file.data))
