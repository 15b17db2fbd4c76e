"""The machine's own Chromium. Run as a module, it only says by its exit code whether there is one."""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

NODE_MODULES = Path(__file__).resolve().parents[2] / "node_modules"
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# This takes the place of Playwright's own list. The first two lines are from that, and keep the browser from
# calling home. The rest spare a second of work on each window's address bar, and some on each page.
FEATURES_OFF = (
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PreconnectToSearch,Translate,PaintHolding,DestroyProfileOnBrowserClose,"
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "RenderDocument,SpareRendererForSitePerProcess"
)
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-site-isolation-trials",
    f"--disable-features={FEATURES_OFF}",
)


def find():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    with sync_playwright() as playwright, started(playwright) as browser:
        yield browser


def started(playwright):
    return playwright.chromium.launch(**_options())


def with_profile(playwright, folder):
    """A browser that keeps its storage in the folder."""
    return playwright.chromium.launch_persistent_context(folder, locale="en", **_options())


def scratch():
    """Ubuntu's Chromium is a snap, whose /tmp nobody else can read."""
    (folder := NODE_MODULES / ".browsers").mkdir(exist_ok=True)
    return folder


def _options():
    if not (program := find()):
        raise FileNotFoundError("There is no Chromium. Run `make browser-setup`, or name one in CHROMIUM.")
    return {"executable_path": program, "args": FLAGS, "downloads_path": scratch() / "downloads"}


if __name__ == "__main__":
    sys.exit(find() is None)
