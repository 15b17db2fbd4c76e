"""Who may do what. Whatever is not named here is the game master's alone."""

from flask import abort, request

from builder.web.site import visit

FOR_ANYONE = frozenset({"static", "font", "cover"})
FOR_PLAYERS = frozenset(
    {
        "home.page",
        "home.prefer",
        "home.printing",
        "table.pick",
        "table.leave",
        "table.bring",
        "table.news",
        "links.look",
        "links.page",
        "links.take",
        "links.send",
        "maps.page",
        "maps.news",
        "maps.download",
        "rules.page",
        "making.start",
        "making.random",
        "making.page",
        "making.answer",
        "making.roll",
        "making.rest",
        "making.finish",
        "making.discard",
        "sheet.page",
        "sheet.shop",
        "sheet.news",
        "sheet.download",
        "sheet.adjust",
        "sheet.roll",
        "sheet.thing",
        "sheet.buy",
        "sheet.notes",
        "sheet.picture",
        "sheet.undo",
        "sheet.change",
    }
)
_OPEN_LISTS = (
    "topics classes paths features spells cults traditions actions weapons armour gear "
    "archetypes backgrounds skills talents checks craftables materials extracts extra-effects"
)
LISTS_FOR_PLAYERS = frozenset(_OPEN_LISTS.split())
"""The others hold monsters, traps and scenes."""


def check() -> None:
    """Runs before every request. A player reaches only the shared campaign, and only what is theirs."""
    now, about = visit(), request.view_args or {}
    if now.is_master or request.endpoint in FOR_ANYONE:
        return
    if now.visitor.role != "player" or request.endpoint not in FOR_PLAYERS:
        abort(403)
    if "result" in about:
        abort(403)
    if "campaign" in about and about["campaign"] != shared_campaign():
        abort(403)
    if "hero" in about and player_of(about["campaign"], about["hero"]) != now.visitor.id:
        abort(403)
    if "draft" in about and not _may_build(about["draft"]):
        abort(403)


def shared_campaign() -> str:
    """The id of the one that the game master has put on the table, or else of the only one there is."""
    now = visit()
    ids = [each.id for each in now.folder.files("campaigns")]
    if now.entries.table:
        return now.entries.table if now.entries.table in ids else ""
    return ids[0] if len(ids) == 1 else ""


def player_of(campaign: str, hero: str) -> str | None:
    return visit().entries.players.get(campaign, {}).get(hero)


def _may_build(key: str) -> bool:
    """A draft that is finished is no secret: its page leads home."""
    now = visit()
    if (draft := now.entries.drafts.get(key)) is None:
        return all(each.id != key for each in now.folder.files("drafts"))
    is_theirs = not draft.hero or player_of(draft.campaign, draft.hero) == now.visitor.id
    return draft.owner == now.visitor.id and draft.campaign == shared_campaign() and is_theirs
