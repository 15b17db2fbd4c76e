"""Each test runs against `builder serve` and, unless it `needs_a_server`, against the website.

There it has one of its cases, either `static` or `offline`. With EVERY_WAY=1, it has them all in both.
"""

import fcntl
import os
from collections import defaultdict
from contextlib import ExitStack
from zlib import crc32

import pytest
from playwright.sync_api import sync_playwright

from scripts.build_site.site import build
from tests.browser import chromium
from tests.browser.files import Files
from tests.browser.host import Host
from tests.browser.profile import Profile, another_version
from tests.browser.server import Server
from tests.browser.visitor import Visitor
from tests.browser.windows import Windows, watched

ON_THE_WEBSITE = ("static", "offline")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_a_server: it does not run against the static site")


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    if "where" in metafunc.fixturenames and test.path.parent.name != "site":
        ways = () if test.get_closest_marker("needs_a_server") else ON_THE_WEBSITE
        metafunc.parametrize("where", ["served", *ways])


def pytest_collection_modifyitems(items):
    cases = defaultdict(list)
    for each in items:
        if hasattr(each, "callspec") and each.callspec.params.get("where") in ON_THE_WEBSITE:
            cases[each.originalname].append(each)
    for name, those in cases.items() if not os.environ.get("EVERY_WAY") else ():
        del those[crc32(name.encode()) % len(those)]
        for each in those:
            items.remove(each)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def windows(playwright):
    with chromium.started(playwright) as browser:
        yield Windows(browser)


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("app")) as server:
        yield server


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The site's folder. Its slow steps are kept from one build to the next, so only one runs at a time."""
    with (chromium.scratch() / "building").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="package")
def static(playwright, built, tmp_path_factory):
    with Host(built) as host, Profile(playwright, host, tmp_path_factory.mktemp("storage")) as profile:
        yield profile


@pytest.fixture(scope="package")
def offline(playwright, built, tmp_path_factory):
    """A browser that has had an older version, has got this one, and is started again with no network."""
    older = another_version(built, tmp_path_factory.mktemp("older"))
    with Host(older) as host, Profile(playwright, host, tmp_path_factory.mktemp("storage")) as profile:
        assert profile.renew() == "activated"
        host.site = built
        assert profile.renew() == "activated"
        host.stop()
        profile.restart()
        yield profile


@pytest.fixture
def site(request, where):
    """Where the app is: its `url` and its `folder`. Tests share it, and each makes its own files."""
    site = request.getfixturevalue(where)
    yield site
    # The first page shows every hero, and would be slower for each test.
    for each in Files(site.folder, site.sync).on("campaigns", "heroes", "kept", "recent", "drafts"):
        each.path.unlink()


@pytest.fixture
def files(site):
    return Files(site.folder, site.sync)


@pytest.fixture
def visit(request, site):
    """Opens a place in a new window. An error in the browser fails the test, unless it `expects` it."""

    def open_place(place="", *, phone=False, language="en", theme="light", script=True, expects=()):
        if isinstance(site, Profile):
            visitor = visits.enter_context(site.lent(phone, language, theme))
        else:
            windows = request.getfixturevalue("windows")
            page = visits.enter_context(windows.lent(phone, script, language, theme))
            visitor = Visitor(page, site.url, language, script)
        visits.enter_context(watched(visitor.page.context, site.url, expects))
        return visitor.open(place)

    with ExitStack() as visits:
        yield open_place
