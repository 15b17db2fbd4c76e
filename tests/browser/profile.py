"""A browser with a profile of its own, at the static site. It can be closed and started again."""

import os
import shutil
import tempfile
from base64 import b64decode, b64encode
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin

from scripts.build_site.site import publish
from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.browser.windows import DESKTOP, PATIENCE_MS, PHONE

STARTING_MS = 4 * PATIENCE_MS

_GO = """async (address) => {
  const { server } = await import(new URL("server.js", document.querySelector("link[rel=stylesheet]").href));
  document.getElementById("messages").replaceChildren();
  server.go(address);
}"""
_STORAGE = """async ([known, changes]) => {
  const { storage } = await import(new URL("../worker/storage.js", location));
  const file = ([text, time]) => ({ bytes: Uint8Array.from(atob(text), (it) => it.charCodeAt(0)), time });
  const text = (bytes) => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
  const written = Object.entries(changes).map(([path, it]) => [path, it && file(it)]);
  while (written.length && !(await storage.write(await storage.revision(), written)));
  const { files } = await storage.read();
  const each = ([path, { bytes, time }]) => {
    const stamp = bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, time | 0);
    return [path, [stamp, time, known[path] === stamp ? null : text(bytes)]];
  };
  return Object.fromEntries([...files].map(each));
}"""
_IS_KEPT = """async () => {
  const { active } = await navigator.serviceWorker.ready;
  while (active.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 50));
}"""
_RENEW = """async (root) => {
  const registration = await navigator.serviceWorker.register(`${root}service-worker.js`);
  const worker = registration.installing ?? (await registration.update()).installing;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((it) => setTimeout(it, 50));
  return worker.state;
}"""


class Profile:
    """Its `folder` is a copy of the site's storage, and `sync` takes each one's changes to the other."""

    def __init__(self, playwright, host, place):
        self._playwright, self.host, self.url = playwright, host, host.url
        self.folder, self._stamps, self._on_disk = Path(place), {}, {}
        self._home = tempfile.TemporaryDirectory(dir=chromium.scratch())

    def __enter__(self):
        self._start()
        return self

    def __exit__(self, *_):
        self.context.close()
        self._home.cleanup()

    def restart(self):
        self.context.close()
        self._start()

    def open(self, place=""):
        """A new tab, in which Python starts."""
        page = self.context.new_page()
        page.goto(urljoin(self.url, place))
        return Tab(page, self).started()

    def wait_until_kept(self, tab):
        """Until the site would work with no network."""
        tab.page.evaluate(_IS_KEPT)

    def renew(self):
        """Has the service worker fetch the host's version, as the shell does. Gives its state."""
        return self._keeper().evaluate(_RENEW, self.url)

    @contextmanager
    def lent(self, phone, language, theme):
        """A tab that has started, for that costs more than most tests do."""
        tab = self._free.pop() if self._free else self.open()
        tab.dress(phone, language, theme)
        try:
            yield tab
        finally:
            if not tab.page.is_closed():
                # Its script would go on asking for the news of a page that another test deletes.
                tab.open("prepare/ndd")
                self._free.append(tab)

    def sync(self):
        now = self._listing()
        changes = {path: None for path in self._on_disk if path not in now} | {
            path: (b64encode(self._path(path).read_bytes()).decode(), stamp[0] // 10**6)
            for path, stamp in now.items()
            if self._on_disk.get(path) != stamp
        }
        stored = self._keeper().evaluate(_STORAGE, [self._stamps, changes])
        for path in now.keys() - stored.keys():
            self._path(path).unlink()
            with suppress(OSError):
                os.removedirs(self._path(path).parent)
        for path, (_, time, text) in stored.items():
            if text is not None:
                self._path(path).parent.mkdir(parents=True, exist_ok=True)
                self._path(path).write_bytes(b64decode(text))
                os.utime(self._path(path), ns=(time * 10**6,) * 2)
        self._stamps, self._on_disk = {path: each[0] for path, each in stored.items()}, self._listing()

    def _start(self):
        self.context = chromium.with_profile(self._playwright, self._home.name)
        self.context.set_default_timeout(PATIENCE_MS)
        self._free = []

    def _keeper(self):
        """A page of the site's that starts no Python."""
        page = self.context.pages[0]
        if page.url == "about:blank":
            page.goto(f"{self.url}{version_of(self.host.site).name}/static/licences-en.html")
        return page

    def _listing(self):
        files = ((each, each.stat()) for each in self.folder.rglob("*") if each.is_file())
        return {f"/{it.relative_to(self.folder)}": (stat.st_mtime_ns, stat.st_size) for it, stat in files}

    def _path(self, path):
        return self.folder / path.removeprefix("/")


class Tab(Visitor):
    def __init__(self, page, profile):
        super().__init__(page, profile.url)
        self._profile, self._tools = profile, page.context.new_cdp_session(page)
        self.dress()

    def dress(self, phone=False, language="en", theme="light"):
        self.language = language
        self.page.set_viewport_size(PHONE if phone else DESKTOP)
        self.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        self._tools.send("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        self._tools.send("Emulation.setUserAgentOverride", {"userAgent": "Test", "acceptLanguage": language})

    def started(self):
        self.page.wait_for_selector("html[data-ready]", timeout=STARTING_MS)
        return self

    def open(self, place=""):
        """As by a link. Only `reload` starts Python again."""
        self._profile.sync()
        self.page.bring_to_front()
        self.page.evaluate(_GO, urljoin(self.url, place))
        self.settle()
        return self

    def revisit(self):
        self.open(self.page.url)

    def reload(self):
        self.page.reload()
        self.started()

    def click(self, element):
        self._profile.sync()
        super().click(element)

    def drop(self, name, data, wait=True):
        self._profile.sync()
        super().drop(name, data, wait)


def version_of(site):
    return next(site.glob("*/shell.js")).parent


def another_version(site, folder):
    """The same website, but for a line of style."""
    shutil.copytree(version_of(site), folder / "draft")
    with (folder / "draft" / "static" / "theme.css").open("a") as style:
        style.write(":root { --version: other }")
    publish(folder / "draft", folder / "site")
    return folder / "site"
