"""Importing WeasyPrint, which needs the system's Pango."""

import os
import sys
from importlib import import_module
from types import ModuleType

from builder.base.errors import Cure, MachineError

_HOMEBREW = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"


def pango_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)"
    from shutil import which

    if which("dnf") or which("pacman"):
        return "sudo dnf install pango" if which("dnf") else "sudo pacman -S pango"
    return "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


def weasyprint() -> ModuleType:
    if sys.platform == "darwin":
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _HOMEBREW)
    try:
        return import_module("weasyprint")
    except OSError:
        message = f"A PDF needs the Pango library, which is missing. Install it with:\n  {pango_command()}"
        raise MachineError(message, Cure("other-format")) from None
