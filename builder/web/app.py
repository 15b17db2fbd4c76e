"""The Flask app."""

from importlib import import_module
from pathlib import Path

from flask import Flask, request, send_from_directory
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.wrappers import Response

from builder.api import Builder
from builder.api.screens import FILTERS
from builder.base import limits
from builder.base.bundled import bundled
from builder.base.errors import BuilderError, InputError
from builder.render.bytecode import Compiled
from builder.web import access
from builder.web.actions import Actions
from builder.web.folder import OWN_FILES, Folder, MissingError
from builder.web.register import Register
from builder.web.site import Printer, Sharing, Site, visit
from builder.web.views import GLOBALS, show
from builder.web.words import problems_of, say_first, translated

_PAGES = (
    "home making sheet campaigns road maps map_changes table preparing results booklets library bestiary "
    "rules own opening links copies"
)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_KEPT_SECONDS = 7 * 24 * 3600
# What a form adds to its files.
_FORM_BYTES = 64 * 1024


def create_app(
    folder: Path,
    builder: Builder | None = None,
    printer: Printer | None = None,
    sharing: Sharing | None = None,
    *,
    build: str = "",
) -> Flask:
    """The app on a folder, which is made if it is not there.

    With a `build` it is the static site, whose host has the scripts, styles and fonts in that folder.
    """
    looks, files = bundled("templates") / "app", Folder(folder)
    assets = build and f"/{build}"
    app = Flask(__name__, f"{assets}/static", looks / "static", template_folder=looks)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES + _FORM_BYTES, MAX_FORM_PARTS=limits.UPLOADED_FILES + 100
    )
    register = Register(files.root / OWN_FILES / "register.json")
    app.extensions.update(
        site=Site(files, register, builder or Builder(), printer, sharing, bool(build)), actions=Actions()
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.bytecode_cache = Compiled()
    app.jinja_env.filters.update(FILTERS, translated=translated)
    app.jinja_env.globals.update(GLOBALS)
    app.add_url_rule(f"{assets}/fonts/<name>", "font", _font)
    # A static host tells a file's type by its ending.
    app.add_url_rule(f"{assets}/covers/<game>.svg", "cover", _cover)
    app.add_url_rule("/covers/<game>", "cover", _cover)
    for name in (each for each in _PAGES.split() if not (build and each == "table")):
        app.register_blueprint(import_module(f"builder.web.pages.{name}").pages)
    app.before_request(access.check)
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(MissingError, lambda _: _refused(NotFound()))
    app.register_error_handler(BuilderError, _failed)
    return app


def _font(name: str) -> Response:
    return send_from_directory(bundled("templates") / "fonts", name, max_age=_KEPT_SECONDS)


def _cover(game: str) -> Response:
    return send_from_directory(bundled("templates"), f"{game}/art/cover.svg", max_age=_KEPT_SECONDS)


def _with_headers(response: Response) -> Response:
    # A browser's own PDF viewer cannot work under the pages' policy, and a printout's tab has its own.
    is_paper = response.mimetype == "application/pdf" or request.path == "/static/paper.html"
    policy = "frame-ancestors 'none'" if is_paper else POLICY
    response.headers.setdefault("Content-Security-Policy", policy)
    response.headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"})
    if request.endpoint not in access.FOR_ANYONE:
        response.headers["Cache-Control"] = "no-store"
    return response


def _refused(error: HTTPException) -> tuple[str, int]:
    status = error.code or 500
    what = "stranger" if visit().visitor.role == "stranger" else str(status)
    return show("error", what=what if say_first(f"error_{what}") else "500", problems=[]), status


def _failed(error: BuilderError) -> tuple[str, int]:
    """A page that cannot be made. The reason may name the game master's people, so players get none."""
    problems = problems_of(error) if visit().is_master else []
    what = "file" if visit().is_master else "ask"
    return show("error", what=what, problems=problems), 422 if isinstance(error, InputError) else 503
