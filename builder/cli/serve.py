"""The `serve` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from builder.base import limits
from builder.cli.options import Setup, argument, number, text
from builder.cli.process import load_weasyprint, stay_long
from builder.cli.terminal import tell

_HIGHEST_PORT = 65_535


def serve(
    setup: Setup,
    folder: Annotated[
        Path | None,
        argument("For the campaigns and results. Default: Saga Builder, in your documents.", "[DIR]"),
    ] = None,
    port: Annotated[int | None, number("Default: 8742, if it is free. 0 picks a free one.")] = None,
    host: Annotated[str | None, text("Default: 127.0.0.1, or every interface with --share.")] = None,
    share: Annotated[
        bool, text("Let players on the same network in. Only for one that you trust.", "--share")
    ] = False,
    no_open: Annotated[bool, text("Do not open the browser.", "--no-open")] = False,
) -> None:
    """Start the app, and open it in the browser."""
    from builder.api import Builder
    from builder.server import serving

    def ready(own: str, players: str | None) -> None:
        typer.echo("\n".join(filter(None, (own, players))))
        sys.stdout.flush()
        if players:
            _show_code(players)
        tell(f"Saga Builder keeps everything in {home}. Stop it with Ctrl-C.")
        if not no_open:
            _open(own)

    if port is not None:
        limits.within("The port", port, 0, _HIGHEST_PORT)
    stay_long()
    home = (folder or serving.usual_folder()).absolute()
    serving.serve(home, Builder(setup.builder().settings), host, port, share, load_weasyprint, ready)


def _show_code(address: str) -> None:
    import segno

    if sys.stderr.isatty():
        segno.make(address).terminal(sys.stderr, compact=True)
    tell(
        "The first address is yours, and the second is the players'. The app has its QR code in the menu.\n"
        "Share only on a network that you trust: nothing is encrypted."
    )


def _open(address: str) -> None:
    """In a thread, for some browsers return only when they are closed."""
    import webbrowser
    from threading import Thread

    Thread(target=webbrowser.open, args=(address,), daemon=True).start()
