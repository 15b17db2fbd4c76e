"""Every change is a post and then a redirect, so no reload repeats it. A second click on it does nothing.

What it has to tell waits under a key in the next address. If it failed, that is its problems and what was
typed, for the page that it came from.
"""

import secrets
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import NamedTuple, ParamSpec, cast
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

from flask import Blueprint, abort, current_app, g, redirect, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from builder.api import Problem
from builder.base.errors import BuilderError
from builder.base.memory import Recent
from builder.web.site import Locks, visit
from builder.web.words import problems_of, worded

P = ParamSpec("P")

_MOST_DONE = 2_000
_MOST_TOLD = 100
# What is typed is kept for a while, so it must be bounded.
_MOST_LETTERS = 100_000
_LONGEST_ADDRESS = 2_000


class Offer(NamedTuple):
    """A button beside a message, such as its undo."""

    label: str
    url: str
    fields: Mapping[str, object]


class Excerpt(NamedTuple):
    """A fault in an uploaded file, with the lines round it by number."""

    problem: Problem
    lines: Mapping[int, str]


@dataclass
class Told:
    """`form` names the form that failed. A message that `is_long` stays until it is closed."""

    lines: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    offer: Offer | None = None
    is_long: bool = False
    problems: list[Problem] = field(default_factory=list)
    excerpts: list[Excerpt] = field(default_factory=list)
    form: str = ""
    typed: MultiDict[str, str] = field(default_factory=MultiDict)


class Actions:
    """What one app remembers of the latest posts."""

    def __init__(self) -> None:
        self.done: Recent[Hashable, str] = Recent(_MOST_DONE)
        self.told: Recent[tuple[str, str], Told] = Recent(_MOST_TOLD)
        self.locks = Locks()


def action(pages: Blueprint, rule: str) -> Callable[[Callable[P, str | None]], Callable[P, Response]]:
    """Registers a change. It gives the address to go on to, or None for the page that it came from."""

    def register(change: Callable[P, str | None]) -> Callable[P, Response]:
        @wraps(change)
        def post(*arguments: P.args, **named: P.kwargs) -> Response:
            if sum(len(key) + len(it) for key, it in request.form.items(multi=True)) > _MOST_LETTERS:
                abort(413)
            memory = _memory()
            key = _fingerprint() if request.form.get("once") else secrets.token_hex()
            with memory.locks[key]:
                if (address := memory.done.find(key)) is None:
                    address = _tried(lambda: change(*arguments, **named), key)
            return redirect(address, 303)

        pages.post(rule)(post)
        return post

    return register


def telling() -> Told:
    """What this post will tell."""
    return cast(Told, g.setdefault("telling", Told()))


def tell(
    *lines: str, offer: Offer | None = None, warnings: Iterable[Problem] = (), is_long: bool = False
) -> None:
    telling().lines += lines
    telling().is_long |= is_long
    telling().warnings += map(worded, warnings)
    telling().offer = offer or telling().offer


def told() -> Told:
    """What the post before this page had to tell."""
    return _memory().told.find((visit().visitor.id, request.args.get("told", ""))) or Told()


def this_page() -> str:
    return _with_told(request.script_root + request.full_path, "")


def typed(name: str) -> str:
    return request.form.get(name, "").replace("\r\n", "\n").strip()


def _tried(change: Callable[[], str | None], key: Hashable) -> str:
    try:
        return _memory().done.put(key, _leave(change() or page_before(), telling()))
    except BuilderError as error:
        failed = Told(form=typed("form"), typed=MultiDict(request.form), excerpts=telling().excerpts)
        failed.problems = [] if failed.excerpts else problems_of(error)
        return _leave(page_before(), failed)


def _leave(address: str, message: Told) -> str:
    if not (message.lines or message.warnings or message.problems or message.excerpts):
        return address
    key = secrets.token_hex(6)
    _memory().told.put((visit().visitor.id, key), message)
    return _with_told(address, key)


def _fingerprint() -> Hashable:
    """`once` is new on each page, so the same button on the next page is another change."""
    files = tuple(each.filename for _, each in request.files.items(multi=True))
    return visit().visitor.id, request.path, hash((tuple(request.form.items(multi=True)), files))


def page_before() -> str:
    page = typed("page")
    is_ours = page.startswith("/") and page[1:2] not in ("/", "\\") and page.isprintable()
    is_ours &= len(page) <= _LONGEST_ADDRESS
    return page if is_ours else url_for("home.page")


def _with_told(address: str, key: str) -> str:
    _, _, path, query, fragment = urlsplit(address)
    pairs = [each for each in parse_qsl(query) if each[0] != "told"] + [("told", key)] * bool(key)
    return urlunsplit(("", "", path, urlencode(pairs), fragment))


def _memory() -> Actions:
    return cast(Actions, current_app.extensions["actions"])
