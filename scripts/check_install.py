"""Installs the project as its users do, into clean environments, and prints a sheet from another folder.

The wheel gets the oldest dependencies that pyproject.toml allows, and the git URL the newest. The wheel goes
without pikepdf, as on a Mac. For other systems, it is only asked whether every dependency has a wheel.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import tomllib
from itertools import product
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pdfplumber

ROOT = Path(__file__).resolve().parent.parent
UV = str(Path(sys.executable).with_name("uv"))
PLATFORMS = (
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.14")
OLDEST_MACOS = "13.0"


def environment_in(folder: Path) -> dict[str, str]:
    """uv compiles no module, so Python must be let to, or each command compiles all its imports again."""
    return os.environ | {
        "BUILDER_CACHE": str(folder / "cache"),
        "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS,
        "PYTHONDONTWRITEBYTECODE": "",
    }


def run(*command: object, folder: Path) -> None:
    """Silent unless it fails, for the tests may be writing beside it."""
    words = [str(each) for each in command]
    done = subprocess.run(words, cwd=folder, env=environment_in(folder), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}This ended with {done.returncode}: {shlex.join(words)}")


def check_wheels(folder: Path) -> None:
    """Of the newest releases, which pip takes even without a wheel, and of those that `make` installs."""
    resolve, pins, found = (UV, "pip", "compile", "--quiet"), folder / "pins.txt", folder / "found.txt"
    everywhere = (ROOT / "pyproject.toml", "--universal", "--python-version", PYTHONS[0])
    for bounds in ((), ("--constraints", ROOT / "requirements-dev.lock")):
        run(*resolve, *everywhere, *bounds, "--upgrade", "--output-file", pins, folder=folder)
        # That fetched every package's list of files, so the rest need not ask the index again.
        for platform, python in product(PLATFORMS, PYTHONS):
            target = ("--python-platform", platform, "--python-version", python)
            wheels = ("--no-deps", "--offline", "--only-binary", ":all:")
            run(*resolve, pins, *target, *wheels, "--output-file", found, folder=folder)
    print(f"Every dependency has wheels for macOS {OLDEST_MACOS}, Windows and Linux.")


def check(name: str, requirements: list[str], folder: Path, without: str = "") -> None:
    environment, elsewhere = folder / name, folder / f"{name}-work"
    elsewhere.mkdir()
    run(UV, "venv", "--quiet", "--python", sys.executable, environment, folder=folder)
    run(UV, "pip", "install", "--quiet", "--python", environment, *requirements, folder=folder)
    if without:
        run(UV, "pip", "uninstall", "--quiet", "--python", environment, without, folder=folder)
    builder = environment / "bin" / "builder"
    run(builder, "ndd", "character", "--name", "Åsa Kær", "--out", "ndd.pdf", folder=elsewhere)
    run(
        builder,
        "omen",
        "character",
        "--count",
        "6",
        "--fillable",
        "--name",
        "Åsa Kær",
        "--out",
        "omen.pdf",
        folder=elsewhere,
    )
    run(builder, "level-up", "omen.pdf#2", "--format", "md", "--out", "raised.md", folder=elsewhere)
    run(builder, "roll", "4d6kh3", "--odds", "--out", "odds.txt", folder=elsewhere)
    run(builder, "pack", "new", "ours", folder=elsewhere)
    run(builder, "pack", "check", "ours", folder=elsewhere)
    for game in ("ndd", "omen"):
        with pdfplumber.open(elsewhere / f"{game}.pdf") as pdf:
            page = pdf.pages[0]
            if "Åsa Kær" not in page.extract_text() or not any(
                "Alegreya" in each["fontname"] for each in page.chars
            ):
                sys.exit(f"The {game} sheet from the {name} install lacks its name or its fonts.")
    check_app(builder, elsewhere)
    print(f"The {name} install prints sheets and serves the app.")


def check_app(builder: Path, folder: Path) -> None:
    command = [builder, "serve", "kept", "--port", "0", "--no-open"]
    environment = environment_in(folder)
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, browser = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            sheet = browser.open(f"{address}make/random", b"game=omen").url
            for page in (f"{address}static/app.js", f"{address}fonts/Cinzel-Bold.ttf", f"{sheet}/as/yaml"):
                browser.open(page)
            if not browser.open(f"{sheet}/as/pdf").read().startswith(b"%PDF"):
                sys.exit("The app made no PDF.")
        finally:
            server.terminate()


def main() -> None:
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    oldest = [each.replace(">=", "==") for each in dependencies]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        check_wheels(folder)
        run(UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT, folder=folder)
        check("wheel", [str(next(folder.glob("*.whl"))), *oldest], folder, without="pikepdf")
        check("git", [f"git+{ROOT.as_uri()}"], folder)


if __name__ == "__main__":
    main()
