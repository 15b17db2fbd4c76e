"""The `link` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.base.errors import InputError, Problem
from builder.cli.options import Setup, argument, text
from builder.cli.terminal import tell, warn

if TYPE_CHECKING:
    from builder.api import Link


def link(
    setup: Setup,
    file: Annotated[Path, argument("A save file, PDF, link or campaign. FILE#name picks one.", "FILE")],
    site: Annotated[
        str | None, text("Where it opens. Without it, the link can only be pasted.", metavar="URL")
    ] = None,
    qr: Annotated[Path | None, text("Write its QR code too, as .png or .svg.", metavar="FILE")] = None,
    no_picture: Annotated[bool, text("Leave the picture out, for a shorter link.", "--no-picture")] = False,
    force: Annotated[bool, text("Overwrite --qr if it exists.", "--force")] = False,
) -> None:
    """Print a link that holds a whole hero. Commands take it in place of a file."""
    from builder.api.opening import is_campaign, is_one_hero, save_at
    from builder.content.textfile import split_address

    if qr and not site:
        raise InputError("A QR code needs an address to open. Give it with --site.")
    builder = setup.builder()
    save, path = save_at(builder, file), split_address(str(file))[0]
    if is_campaign(path) and is_one_hero(save):
        made = builder.campaign(path).link(str(save.items[0].at("id")), site or "")
    else:
        made = builder.link(save, site or "")
    warn(save.warnings)
    if made.packs:
        tell(f"Whoever opens it needs these packs too: {', '.join(made.packs)}.")
    if qr:
        _write_code(made, qr, force)
    typer.echo(made.short if no_picture else made.text)


def _write_code(made: "Link", file: Path, force: bool) -> None:
    from builder.api.files import write_file

    if file.suffix.lower() not in (".png", ".svg"):
        raise InputError(Problem("End the name in .png or .svg.", address="qr"))
    if not (image := made.code("png" if file.suffix.lower() == ".png" else "svg")):
        reason = "This hero is too large for a QR code. Shorten the notes, or send the link."
        raise InputError(Problem(reason, address="qr"))
    write_file([image], file, force)
    tell(f"The QR code is in {file}.{' It leaves the picture out.' * (made.text != made.short)}")
