"""The builder: a hero made, changed or levelled up a question at a time. Its draft is a save file."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from werkzeug.wrappers import Response

from builder.api import InputError, Question, Save, Update
from builder.games.registry import CHARACTER
from builder.web import heroes, stock
from builder.web.actions import Offer, action, tell, typed
from builder.web.folder import MissingError
from builder.web.register import Draft
from builder.web.site import visit
from builder.web.views import show
from builder.web.words import refusal, say

pages = Blueprint("making", __name__, url_prefix="/make")

_MOST_DRAFTS = 30


@action(pages, "/new")
def start() -> str:
    campaign = heroes.chosen_campaign()
    return begin(_new_hero(campaign), Draft(visit().visitor.id, campaign))


@action(pages, "/random")
def random() -> str | None:
    campaign = heroes.chosen_campaign()
    sheet = heroes.settle(visit().builder.with_roll(_new_hero(campaign)), campaign)
    return None if "stay" in request.form else sheet


def begin(save: Save, draft: Draft) -> str:
    now = visit()
    for stored in now.folder.files("drafts") if draft.hero else ():
        if replace(now.entries.draft(stored.id), was=draft.was) == draft:
            return url_for("making.page", draft=stored.id)
    if (
        not now.is_master
        and sum(it.owner == draft.owner for it in now.entries.drafts.values()) >= _MOST_DRAFTS
    ):
        raise refusal("too_many_drafts", n=_MOST_DRAFTS)
    stored = now.folder.add("drafts", f"{save.game}-{save.seed}", ".yaml", save.dumps().encode())
    with now.site.register.changing() as entries:
        entries.drafts[stored.id] = draft
    return _next_step(stored.id, save)


@pages.get("/<draft>")
def page(draft: str) -> str | Response:
    now = visit()
    try:
        save = stock.read_save(now.folder.find(draft, "drafts"))
    except MissingError:
        # Back from the finished sheet leads here.
        return redirect(url_for("home.page"))
    steps, run = _steps(save), now.builder.open(save)
    left = [each for each in steps if each.answered_by is None]
    at = request.args.get("at")
    question = next((each for each in steps if each.address == at), left[0] if left else None)
    screen, about = now.screen(save.game), now.entries.draft(draft)
    return show(
        "making",
        screen,
        draft=draft,
        about=about,
        gains=Update(now.builder.open(Save.loads(about.was)), run).lines()[1:]
        if about.was and not left
        else [],
        steps=steps,
        left=left,
        question=question,
        basket=Counter(question.answer) if question and isinstance(question.answer, list) else Counter(),
        hero=run.items[0],
        so_far=_so_far(save, left, screen.rank) or run.items[0],
        unknown={each.address.partition("/")[0] for each in left},
    )


@action(pages, "/<draft>/answer")
def answer(draft: str) -> str | None:
    address = typed("address")
    stays = not request.form.keys().isdisjoint(("stay", "more", "fewer")) and "next" not in request.form

    def answered(save: Save) -> Save:
        value = _value(save, address, may_be_empty=stays)
        return save if value is None else visit().builder.with_answer(save, address, value)

    save = _change(draft, answered)
    return None if stays else _next_step(draft, save)


@action(pages, "/<draft>/roll")
def roll(draft: str) -> str:
    _change(draft, lambda save: visit().builder.with_new_roll(save, typed("address")))
    return url_for(".page", draft=draft, at=typed("address"))


@action(pages, "/<draft>/rest")
def rest(draft: str) -> str:
    return _next_step(draft, _change(draft, visit().builder.with_roll))


@action(pages, "/<draft>/finish")
def finish(draft: str) -> str:
    now = visit()
    with now.site.files[draft]:
        stored, about = now.folder.find(draft, "drafts"), now.entries.draft(draft)
        save = now.builder.with_roll(stock.read_save(stored))
        has_a_home = any(each.id == about.campaign for each in now.folder.files("campaigns", "heroes"))
        if about.hero and has_a_home:
            done = now.campaign(about.campaign).rebuild(about.hero, save, Save.loads(about.was))
            heroes.tell_done(done, url_for("sheet.undo", campaign=about.campaign, hero=about.hero))
            address = url_for("sheet.page", campaign=about.campaign, hero=about.hero)
        else:
            address = heroes.settle(save, about.campaign if has_a_home else "")
        now.folder.delete(stored)
    _forget(draft)
    return address


@action(pages, "/<draft>/discard")
def discard(draft: str) -> str:
    now = visit()
    about = now.entries.draft(draft)
    binned = now.folder.discard(now.folder.find(draft, "drafts"))
    undo = Offer(say("undo"), url_for("library.restore", binned=binned.id), {})
    tell(say("draft_discarded"), offer=undo if now.is_master else None)
    if not now.is_master:
        _forget(draft)
    if about.hero:
        return url_for("sheet.page", campaign=about.campaign, hero=about.hero)
    return url_for("home.page")


def _new_hero(campaign: str) -> Save:
    """In a campaign, the hero starts with the party's experience."""
    now = visit()
    joins = now.campaign(campaign) if campaign else None
    game = joins.situation().game if joins else typed("game") or "?"
    return heroes.without_secrets(now.builder.generate(game, CHARACTER, {"campaign": joins}).save)


def _steps(save: Save) -> list[Question]:
    """A question with one answer is shown only when the builder has come to it."""
    steps: list[Question] = []
    for each in visit().builder.questions(save):
        is_forced = each.type == "choice" and len(each.legal) < 2
        if not (is_forced and (not each.legal or any(it.answered_by is None for it in steps))):
            steps.append(each)
    return steps


def _so_far(save: Save, left: Sequence[Question], rank: str) -> object:
    """The hero at the rank below the first one that still has a choice open, so the sheet grows with it."""
    steps = (re.search(rf"\b{rank}-(\d+)", each.address) for each in left)
    if first := next(filter(None, steps), None):
        builder = visit().builder
        with suppress(InputError):
            return builder.open(builder.with_answer(save, rank, int(first[1]) - 1)).items[0]
    return None


def _next_step(draft: str, save: Save) -> str:
    """Each step has its own address, so that Back goes to the one before."""
    question = visit().builder.step(save).question
    return url_for("making.page", draft=draft, at=question.address if question else None)


def _change(draft: str, change: Callable[[Save], Save]) -> Save:
    now = visit()
    with now.site.files[draft]:
        stored = now.folder.find(draft, "drafts")
        save = change(stock.read_save(stored))
        now.folder.rewrite(stored, save.dumps(), undoable=False)
    return save


def _value(save: Save, address: str, may_be_empty: bool) -> object:
    """None leaves it as it is. Only a question or the rank can be answered: the log must see all else."""
    now = visit()
    if address == now.screen(save.game).rank:
        return _filled_in(address)
    if not (question := next((each for each in _steps(save) if each.address == address), None)):
        raise refusal("step_is_gone")
    if question.type == "shopping":
        return _basket(question.answer if isinstance(question.answer, list) else [])
    if question.type == "scores":
        return _scores(question)
    if question.type == "text" and typed("value") in ("", question.answer):
        return None if question.answered_by or may_be_empty else _filled_in(address)
    return _filled_in(address)


def _filled_in(address: str) -> str:
    if not typed("value"):
        raise refusal("write_or_roll", address)
    return typed("value")


def _basket(bought: Sequence[str]) -> list[str]:
    basket = [*bought, *filter(None, [typed("more")])]
    if typed("fewer") in basket:
        basket.remove(typed("fewer"))
    return basket


def _scores(question: Question) -> list[str]:
    scores = [typed(each.id) for each in question.options]
    if "own" not in request.form and Counter(scores) - Counter(map(str, question.rolls)):
        raise refusal("each_roll_once", question.address)
    return scores


def _forget(draft: str) -> None:
    with visit().site.register.changing() as entries:
        entries.drafts.pop(draft, None)
