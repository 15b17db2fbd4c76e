"""Starting the app on a socket."""

import logging
import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import platformdirs
from waitress.server import create_server

from builder.api import Builder, InputError, Problem
from builder.base import limits
from builder.server.gate import Gate, is_loopback
from builder.server.keys import Keys
from builder.server.printer import Printer
from builder.web.app import create_app
from builder.web.folder import OWN_FILES

USUAL_PORT = 8742

_THREADS = 16
_EVERYWHERE = ("0.0.0.0", "::")
# The app refuses less than this itself, and can say so in the visitor's language.
_MOST_BYTES = 10 * limits.UPLOAD_BYTES
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "vethernet")


@dataclass(frozen=True)
class Table:
    """The app's `Sharing`."""

    keys: Keys
    host: str
    port: int

    @property
    def addresses(self) -> list[str]:
        hosts = own_addresses() if self.host in _EVERYWHERE else [self.host]
        return [_url(each, self.port, self.keys.players) for each in hosts]

    def renew(self) -> None:
        self.keys.renew()


def usual_folder() -> Path:
    return platformdirs.user_documents_path() / "Saga Builder"


def serve(
    folder: Path,
    builder: Builder,
    host: str | None,
    port: int | None,
    share: bool,
    prepare_printing: Callable[[], None],
    ready: Callable[[str, str | None], None],
) -> None:
    """Runs until it is interrupted. `ready` is given the game master's address, and the players'."""
    host = host or (_EVERYWHERE[0] if share else "127.0.0.1")
    if not (share or is_loopback(host)):
        reason = "Other machines could reach this address, so it needs the keys that sharing gives."
        raise InputError(Problem(reason, address="host"))
    with closing(_listening(host, port)) as listener:
        port = listener.getsockname()[1]
        keys = Keys(folder / OWN_FILES / "keys.json") if share else None
        table = Table(keys, host, port) if keys else None
        with closing(Printer(prepare_printing)) as printer:
            gate = Gate(create_app(folder, builder, printer, table), keys)
            # That a request waits for a thread is nothing for the user to act on.
            logging.getLogger("waitress.queue").setLevel(logging.ERROR)
            server = create_server(
                gate, sockets=[listener], threads=_THREADS, max_request_body_size=_MOST_BYTES, ident=None
            )
            printer.warm_up()
            own = "127.0.0.1" if host in _EVERYWHERE else host
            ready(_url(own, port, keys.master if keys else ""), table.addresses[0] if table else None)
            server.run()


def own_addresses() -> list[str]:
    """From the machine's interfaces. A home network's is likelier to be right than a virtual one's."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (is_loopback(each.ip) or ip_address(each.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)] or ["127.0.0.1"]


def _listening(host: str, port: int | None) -> socket.socket:
    """The usual port is tried first, so that bookmarks and phones find the app again."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, UnicodeError) as error:
        if port is None:
            return _listening(host, 0)
        why = getattr(error, "strerror", None) or error
        raise InputError(f"Nothing can be served at {host}, port {port}: {why}.") from None


def _url(host: str, port: int, key: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/{key and f'?key={key}'}"
