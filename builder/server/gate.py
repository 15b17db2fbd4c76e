"""Who is asking. The app then says what each may do."""

import hmac
import secrets
from collections.abc import Iterable
from hashlib import blake2b
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.utils import redirect
from werkzeug.wrappers import Request, Response

from builder.server.keys import Keys
from builder.web.site import GAME_MASTER, VISITOR, Visitor

STRANGER = Visitor("stranger")

_COOKIE_SECONDS = 365 * 24 * 3600


class Gate:
    """Without `keys`, only this machine gets in. With them, every request needs one, this machine's too."""

    def __init__(self, app: WSGIApplication, keys: Keys | None) -> None:
        self._app, self._keys = app, keys

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ, populate_request=False, shallow=True)
        if self._keys and request.method == "GET" and (welcome := _welcome(request, self._keys)):
            return welcome(environ, start_response)
        environ[VISITOR] = STRANGER if _is_cross_site(request) else self._visitor(request)
        return self._app(environ, start_response)

    def _visitor(self, request: Request) -> Visitor:
        if self._keys is None:
            # Another site can give its own name this machine's address, but not change the Host header.
            is_local = is_loopback(request.remote_addr or "") and is_loopback(_host(request))
            return GAME_MASTER if is_local else STRANGER
        key, secret = (request.cookies.get(f"{each}-{self._keys.name}", "") for each in ("key", "player"))
        if _same(key, self._keys.master):
            return GAME_MASTER
        if secret and _same(key, self._keys.players):
            # The id is written in the log, and must not let anybody pose as this player.
            return Visitor("player", f"player-{blake2b(secret.encode(), digest_size=6).hexdigest()}")
        return STRANGER


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _welcome(request: Request, keys: Keys) -> Response | None:
    """Moves a key from the address into a cookie. A player is the same one after the key is renewed."""
    key = request.args.get("key", "")
    if not (_same(key, keys.master) or _same(key, keys.players)):
        return None
    response = redirect("/", 303)
    cookies = {"key": key, "player": request.cookies.get(f"player-{keys.name}") or secrets.token_hex(16)}
    if _same(request.cookies.get(f"key-{keys.name}", ""), keys.master):
        # A game master who tries the players' link is not locked out by it.
        del cookies["key"]
    for name, value in cookies.items():
        response.set_cookie(f"{name}-{keys.name}", value, _COOKIE_SECONDS, httponly=True, samesite="Lax")
    response.headers["Cache-Control"] = "no-store"
    return response


def _is_cross_site(request: Request) -> bool:
    """A link from elsewhere may open a page, but nothing else may come from there."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if request.method in ("GET", "HEAD") and request.headers.get("Sec-Fetch-Dest", "document") == "document":
        return False
    if site is not None:
        return site not in ("same-origin", "none")
    return origin is not None and origin.partition("://")[2] != request.headers.get("Host")


def _host(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('Host', '')}").hostname or ""
    except ValueError:
        return ""


def _same(given: str, key: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), key.encode())
