"""A result on the screen: rerolled in part, changed, kept and printed."""

from dataclasses import replace

from flask import Blueprint, Response, abort, request, url_for

from builder.api import Run, Save
from builder.api.handouts import has_handout
from builder.api.lineups import lineup_at, with_opponents
from builder.api.screens import Handle, Piece, pieces_of
from builder.engine.savefile import BOOKLET
from builder.web import downloads, forms, heroes, kept, naming, stock
from builder.web.actions import action, tell, typed
from builder.web.pages.preparing import kinds_of
from builder.web.site import visit
from builder.web.views import show
from builder.web.words import refusal, say

pages = Blueprint("results", __name__, url_prefix="/results/<result>")

_LONGEST_TITLE = 200
_LATEST = 15


@pages.get("")
def page(result: str) -> str:
    now, stored = visit(), kept.find(result)
    run, version = kept.opened(stored)
    game, pieces, screen = run.game.id, pieces_of(run), now.screen(run.game.id)
    fights = [each for each in pieces if each.run.save.kind == "encounter"]
    saved = run.saved()
    is_booklet = run.save.kind == BOOKLET
    others = now.folder.files("kept") + (now.folder.files("recent")[:_LATEST] if is_booklet else [])
    cards = [
        it for it in map(stock.card_of, others) if it.kind and (None in (game, it.game) or it.game == game)
    ]
    campaigns = list(stock.campaigns(game)) if game else []
    return show(
        "booklet" if is_booklet else "result",
        screen,
        result=result,
        stored=stored,
        version=version,
        run=run,
        pieces=pieces,
        name_of=naming.name_of,
        lineups={each.address: lineup_at(saved, each.position) for each in fights},
        opponents=forms.opponents_of(screen) if fights else {},
        kinds=kinds_of(game) if game else {},
        has_handout=has_handout(run.save),
        has_finds=_has_finds(saved),
        can_undo=now.folder.can_undo(stored),
        can_make_pdf=downloads.can_make_pdf(),
        campaigns=campaigns,
        home=next((it.id for it, its in campaigns if its.has_map and it.id == request.args.get("for")), ""),
        booklets=[each for each in cards if each.kind == BOOKLET],
        party_has_changed=is_booklet and stock.newer_party(saved) is not None,
        made=[each for each in cards if each.kind != BOOKLET],
    )


@pages.get("/players")
def players(result: str) -> str:
    """For a screen that is turned to the players."""
    now = visit()
    saved = kept.opened(kept.find(result))[0].saved()
    has_finds = _has_finds(saved)
    run = now.builder.open(saved, players=True, no_finds=has_finds)
    return show(
        "result-players",
        now.screen(run.game.id),
        result=result,
        run=run,
        pieces=pieces_of(run),
        has_finds=has_finds,
        can_make_pdf=downloads.can_make_pdf(),
    )


@pages.get("/as/<wanted>")
def download(result: str, wanted: str) -> Response:
    return downloads.download(kept.opened(kept.find(result))[0], wanted)


@pages.get("/change")
def change(result: str) -> str:
    now = visit()
    (run, version), address = kept.opened(kept.find(result)), request.args.get("part", "")
    piece = _piece(run, address)
    screen = now.screen(run.game.id)
    path = address.removeprefix(piece.address).strip("/")
    # A room, a day or an opponent has a pencil of its own.
    apart = () if path else tuple(f"{it.address}/" for it in screen.html(piece) if isinstance(it, Handle))
    return show(
        "change",
        screen,
        result=result,
        version=version,
        run=run,
        piece=piece,
        path=path,
        name_of=naming.name_of,
        words_for=naming.words_for,
        parts=[it for it in now.builder.parts(run.saved(), address) if not it.address.startswith(apart)],
        given=[] if path else forms.given_of(screen, piece),
    )


@action(pages, "/reroll")
def reroll(result: str) -> None:
    kept.change(result, lambda save: visit().builder.reroll(save, typed("part")).run, say("rolled_again"))


@action(pages, "/answer")
def answer(result: str) -> None:
    def answered(save: Save) -> Save:
        builder = visit().builder
        # Of a row and the user's own words, the one that was changed counts.
        value = typed("own") if typed("own") not in ("", typed("was")) else typed("value") or typed("own")
        return builder.with_roll(builder.with_answer(save, typed("address"), value or None))

    kept.change(result, answered, "" if "quiet" in request.form else say("answer_changed"))


@action(pages, "/opponents")
def opponents(result: str) -> None:
    """A button has the opponent and how many more. Else the one to add is chosen in the form."""
    if typed("change"):
        key, _, by = typed("change").rpartition(" ")
    elif typed("who"):
        key, by = typed("who") + (typed("rank") and f"@{typed('rank')}"), "1"
    else:
        raise refusal("this_is_needed", "who")
    more, position = (
        forms.whole_number("", by),
        _piece(kept.opened(kept.find(result))[0], typed("item")).position,
    )
    kept.change(result, lambda save: with_opponents(save, position, key, more))


@action(pages, "/undo")
def undo(result: str) -> None:
    kept.undo(result)
    tell(say("undone"))


@action(pages, "/keep")
def keep(result: str) -> None:
    now = visit()
    with now.site.files[result]:
        if (stored := kept.find(result)).shelf != "kept":
            now.folder.move(stored, "kept")
    tell(say("now_kept"))


@action(pages, "/title")
def title(result: str) -> None:
    kept.change(result, lambda save: replace(save, title=typed_title()), say("renamed"))


@action(pages, "/play")
def play(result: str) -> str:
    """One of its heroes gets a sheet to play from."""
    save = visit().builder.pick(kept.read(result), typed("hero"))
    if home := heroes.home_of(save):
        return url_for("sheet.page", campaign=home[0], hero=home[1])
    return heroes.settle(save)


def typed_title() -> str:
    if len(typed("title")) > _LONGEST_TITLE:
        raise refusal("too_long", "title", n=_LONGEST_TITLE)
    return " ".join(typed("title").split())


def _has_finds(save: Save) -> bool:
    """Whether its handouts have anything to keep back, and anything besides."""
    return has_handout(save, no_finds=True) and visit().builder.open(save, players=True).holds_finds


def _piece(run: Run[object], address: str) -> Piece:
    return next((it for it in pieces_of(run) if f"{address}/".startswith(f"{it.address}/")), None) or abort(
        404
    )
