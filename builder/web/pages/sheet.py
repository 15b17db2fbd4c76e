"""A hero's sheet to play from."""

from flask import Blueprint, Response, abort, request, url_for

from builder.api import Campaign, Done, Save
from builder.api.generating import new_seed
from builder.web import copies, downloads, heroes, stock
from builder.web.actions import action, tell, typed
from builder.web.forms import optional_number, whole_number
from builder.web.naming import entry_name
from builder.web.pages import making
from builder.web.register import Draft
from builder.web.site import visit
from builder.web.uploads import uploaded
from builder.web.views import show
from builder.web.words import refusal, say

pages = Blueprint("sheet", __name__, url_prefix="/campaigns/<campaign>/heroes/<hero>")


@pages.get("")
def page(campaign: str, hero: str) -> str:
    now, file = visit(), holding(campaign, hero)
    version, standing, throw = file.version(hero), file.standing(hero), None
    number = request.args.get("number", "")
    if number in standing.numbers and "roll" in request.args:
        against, advantage = (request.args.get(each, type=int) for each in ("against", "advantage"))
        throw = file.roll(hero, number, seed=request.args["roll"], against=against, advantage=advantage or 0)
    stored = now.folder.find(campaign, "campaigns", "heroes")
    is_alone = stored.shelf == "heroes"
    return show(
        "sheet",
        now.screen(standing.save.game),
        at={"campaign": campaign, "hero": hero},
        version=version,
        standing=standing,
        situation=file.situation(),
        is_alone=is_alone,
        number=number if number in standing.numbers else "",
        throw=throw,
        others=[each for each in file.members() if each.is_hero and each.id != hero] if now.is_master else [],
        campaigns=list(stock.campaigns(standing.save.game)) if is_alone else [],
        copy=copies.status_of(stored) if is_alone else None,
        can_make_pdf=downloads.can_make_pdf(),
    )


@pages.get("/shop")
def shop(campaign: str, hero: str) -> str:
    file = holding(campaign, hero)
    version, standing = file.version(hero), file.standing(hero)
    at, screen = {"campaign": campaign, "hero": hero}, visit().screen(standing.save.game)
    return show("shop", screen, at=at, version=version, standing=standing, wares=file.wares())


@pages.get("/news")
def news(campaign: str, hero: str) -> Response:
    return Response(str(visit().campaign(campaign).version(hero)), mimetype="text/plain")


@pages.get("/as/<wanted>")
def download(campaign: str, hero: str, wanted: str) -> Response:
    return downloads.download(visit().builder.open(holding(campaign, hero).standing(hero).save), wanted)


@action(pages, "/adjust")
def adjust(campaign: str, hero: str) -> None:
    """A button has the figure and the amount. Else the amount is typed, and the button has its sign."""
    figure, _, by = typed("change").rpartition(" ")
    amount = int(f"{by}1") * whole_number("by", typed("by"), 1) if by in ("+", "-") else whole_number("", by)
    file = holding(campaign, hero)
    done = file.adjust(hero, figure, amount)
    if figure.startswith("slot-") and (
        spell := entry_name(visit().screen(file.situation().game), typed("spell"))
    ):
        tell(say("spell_is_cast", spell=spell))
    _report(done, campaign, hero)


@action(pages, "/roll")
def roll(campaign: str, hero: str) -> str:
    """The seed is in the address, so a reload shows the same throw."""
    number, seed = typed("number"), new_seed()
    against, advantage = optional_number("against"), optional_number("advantage")
    holding(campaign, hero).roll(hero, number, seed=seed, against=against, advantage=advantage or 0)
    return url_for(
        ".page", campaign=campaign, hero=hero, number=number, roll=seed, against=against, advantage=advantage
    )


@action(pages, "/thing")
def thing(campaign: str, hero: str) -> None:
    file, key = holding(campaign, hero), typed("thing")
    match typed("do"):
        case "use":
            done = file.use(hero, key)
        case "drop":
            done = file.drop(hero, key)
        case "wield":
            done = file.wield(hero, key)
        case "sell":
            done = file.sell(hero, key, price=optional_number("price"))
        case "give" if visit().is_master:
            done = file.give(hero, key, to=typed("to"))
        case _:
            abort(403)
    _report(done, campaign, hero)


@action(pages, "/buy")
def buy(campaign: str, hero: str) -> None:
    """What has no price in the tables, such as a thing that was found, is free unless one is typed."""
    price = optional_number("price") or 0 if "price" in request.form else None
    count = optional_number("count")
    done = holding(campaign, hero).buy(hero, typed("thing"), count=1 if count is None else count, price=price)
    _report(done, campaign, hero)


@action(pages, "/notes")
def notes(campaign: str, hero: str) -> None:
    if typed("notes") != typed("was"):
        holding(campaign, hero).write_notes(hero, typed("notes"), typed("was"))


@action(pages, "/picture")
def picture(campaign: str, hero: str) -> None:
    file = holding(campaign, hero)
    _report(file.set(hero, picture="" if typed("do") == "remove" else uploaded()[0].data), campaign, hero)


@action(pages, "/undo")
def undo(campaign: str, hero: str) -> None:
    """Only the visitor's own last change to this hero, and only the one that the page showed."""
    file = holding(campaign, hero)
    last = file.standing(hero).last_change
    if last is None or str(last.number) != typed("number"):
        raise refusal("undo_is_stale")
    _report(file.undo(last.number), campaign, hero)


@action(pages, "/change")
def change(campaign: str, hero: str) -> str:
    """Opens the builder on this hero: as they are, a level higher, or at what an award left to the dice."""
    now, standing = visit(), holding(campaign, hero).standing(hero)
    save = standing.save
    purpose = f"{typed('do')[:20]} {save.items[0].at(now.screen(save.game).rank)}"
    if typed("do") == "level-up":
        save = now.builder.level_up(save).run.save
    elif typed("do") == "choose":
        save = _reopened(save, standing.fresh)
    return making.begin(save, Draft(now.visitor.id, campaign, hero, standing.save.dumps(), purpose))


def _reopened(save: Save, addresses: tuple[str, ...]) -> Save:
    builder = visit().builder
    for each in reversed(builder.questions(save)):
        if each.address in addresses and each.answered_by == "dice":
            save = builder.without_answer(save, each.address)
    return save


def holding(campaign: str, hero: str) -> Campaign:
    """By the id alone. The commands take the start of a name too, which could be anybody's."""
    file = visit().campaign(campaign)
    if not any(each.id == hero and each.is_hero for each in file.members()):
        abort(404)
    return file


def _report(done: Done, campaign: str, hero: str) -> None:
    """On their own sheet, a hero needs no name."""
    name = next(each.name for each in visit().campaign(campaign).members() if each.id == hero)
    text = done.item.text.replace(f"{name}: ", "")
    heroes.tell_done(done, url_for("sheet.undo", campaign=campaign, hero=hero), text[:1].upper() + text[1:])
