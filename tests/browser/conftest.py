from contextlib import ExitStack

import pytest

from tests.browser import chromium
from tests.browser.files import Files
from tests.browser.server import Server
from tests.browser.visitor import Visitor
from tests.browser.windows import Windows, watched


@pytest.fixture(scope="package")
def windows():
    with chromium.launched() as browser:
        yield Windows(browser)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """Where the app is: its `url` and its `folder`. Tests share it, so each makes its own files."""
    with Server(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture
def files(site):
    return Files(site.folder)


@pytest.fixture
def visit(windows, site):
    """Opens a place as a new visitor. An error in their browser fails the test, unless it `expects` it."""

    def open_place(place="", *, phone=False, language="en", theme="light", script=True, expects=()):
        page = visits.enter_context(windows.lent(phone, script, language, theme))
        visits.enter_context(watched(page.context, site.url, expects))
        return Visitor(page, site.url, language, script).open(place)

    with ExitStack() as visits:
        yield open_place
