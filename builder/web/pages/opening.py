"""Any file of ours that is dropped on the app."""

from mimetypes import guess_type

from flask import Blueprint, url_for

from builder.api import InputError, Problem
from builder.api.bundles import is_bundle, pack_files, unzipped
from builder.api.opening import is_one_hero, kind_of_file, names_only_tables
from builder.content.pack import MANIFEST, YAML_SUFFIXES
from builder.web import campaign_copies, copies, heroes, kept, own_content, restoring, stock
from builder.web.actions import Offer, action, tell, telling
from builder.web.folder import Stored
from builder.web.site import visit
from builder.web.uploads import Upload, refuse_too_many, uploaded
from builder.web.words import problems_of, refusal, say

pages = Blueprint("opening", __name__)


@action(pages, "/open")
def open_files() -> str:
    """Of several, those that are sound are taken in, and the others are told of."""
    files = uploaded()
    places = {each.place: each.data for each in files}
    # A Mac unpacks a zip file as it is downloaded, so a copy may come back as a folder.
    if all("/" in each for each in places) and (folder := restoring.folder_in(places)):
        return _restore(folder)
    if pack := pack_files(places):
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
        places = unzipped(file.data, file.name, copies.REGISTER)
        if folder := restoring.folder_in(places):
            return _restore(folder)
        if not (pack := pack_files(places)):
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


def _restore(folder: dict[str, bytes]) -> str:
    restoring.restore(folder)
    return url_for("library.page")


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
    if not is_one_hero(save):
        return kept.store(run, "kept")
    if not (home := heroes.home_of(save)):
        return heroes.settle(save)
    return heroes.renew(save, home[0], say("hero_is_here"))


def _campaign(file: Upload) -> str:
    """A stale copy must not overwrite a newer. It opens beside it, for one may want to go back."""
    arrival = campaign_copies.arrival_of(file)
    how, here, title = arrival.how, arrival.here, arrival.title
    if here is None:
        added = campaign_copies.add(arrival)
        return _to_the_packs(added, title) or stock.url_of(added)
    if how == "same":
        tell(say("copy_is_same", title=title) if arrival.shelf == "heroes" else say("campaign_is_here"))
    elif how == "newer":
        campaign_copies.take_the_place(arrival, here)
        tell(warnings=[Problem(say("copy_is_newer", title=title))])
    elif arrival.shelf == "heroes" and how != "apart":
        restore = url_for("library.restore", binned=campaign_copies.put_in_the_bin(arrival).id)
        remark = Problem(say(f"copy_is_{how}", title=title))
        tell(offer=Offer(say("open_the_copy"), restore, {}), warnings=[remark])
    else:
        here = campaign_copies.add(arrival)
        tell(warnings=[Problem(say("copy_is_beside" if how == "older" else "copy_is_apart", title=title))])
    return _to_the_packs(here, title) or _page_of(here)


def _to_the_packs(stored: Stored, title: str) -> str | None:
    """Without one of its packs, its own page would only say that it cannot be shown."""
    now = visit()
    situation = now.campaign_in(stored).situation()
    at_hand = {each.id for each in now.screen(situation.game).content.packs}
    if not (missing := [each for each in situation.packs if each not in at_hand]):
        return None
    tell(warnings=[Problem(say("stored_without_pack", title=title, names=", ".join(missing)))])
    return url_for("own.page")


def _page_of(stored: Stored) -> str:
    """A lone hero's campaign leads on to the sheet, and what there is to tell would not follow."""
    members = visit().campaign_in(stored).members() if stored.shelf == "heroes" else []
    return url_for("sheet.page", campaign=stored.id, hero=members[0].id) if members else stock.url_of(stored)
