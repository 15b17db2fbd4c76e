"""The static site in Chromium, against hello: what is fetched, the start, and the waits of `benchmarks.app`.

A wait ends when the change is stored and its page is in the document. BENCH_ROUNDS sets the rounds.
"""

import gzip
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.app import ROUNDS, Browser, Figure, Table, report, timed_hello, waits
from scripts.build_site.places import files_in
from scripts.build_site.site import WORKER, build
from tests.browser.host import Host
from tests.browser.profile import Profile

MEGABYTES, START, TAP, RESULT = 13, 5, 0.2, 0.5

_WATCH = """
  window.longest = 0;
  const note = (task) => (longest = Math.max(longest, task.duration));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
  new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
_WAIT = """async ([method, address, form]) => {
  const beside = document.querySelector("link[rel=stylesheet]").href;
  const { server } = await import(new URL("server.js", beside));
  const { put } = await import(new URL("sending.js", beside));
  const start = performance.now();
  const reply = await server.fetch(address, { method, body: form && new URLSearchParams(form) });
  const text = await reply.text();
  put(new URL(reply.url), text, { history: "replace" });
  document.body.offsetHeight;
  return [(performance.now() - start) / 1000, reply.status, reply.url, text];
}"""
_TIMED = """async () => {
  const { server } = await import(new URL("server.js", document.querySelector("link[rel=stylesheet]").href));
  const [start, body] = [performance.now(), new FormData()];
  body.append("file", new File(["id: ours\\ngame: ndd"], "pack.yaml"));
  await (await server.fetch(%s)).text();
  return performance.now() - start;
}"""
_PRINT, _PACK = _TIMED % "`${location.pathname}/as/print`", _TIMED % "'/open', { method: 'POST', body }"
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


class Page(Browser):
    def __init__(self, page: Any) -> None:
        self.page = page

    def _wait_for(self, method: str, url: str, form: str | None = None) -> float:
        seconds, status, self.url, text = self.page.evaluate(_WAIT, [method, url, form])
        self.body = text.encode()
        if status >= 400:
            raise SystemExit(f"{method} {url} gave {status}.")
        return seconds


def gzipped(files: list[Path]) -> float:
    return sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) / 10**6


def first_visit(profile: Profile) -> None:
    """The service worker, which then fetches the rest, is not asked for until the hero is stored."""
    host, tab = profile.host, profile.open()
    tab.tap("random_hero", tab.game("ndd"))
    profile.wait_until_kept(tab)
    asked = [each[1:] or "index.html" for each in host.asked]
    size = gzipped([host.site / each for each in set(asked[: asked.index(WORKER)])])
    print(
        f"Before the first hero, {size:.1f} MB gzipped (target {MEGABYTES}){', missed' * (size > MEGABYTES)}."
    )
    print(f"The whole site is {gzipped(list(files_in(host.site))):.1f} MB gzipped.\n")


def starts(profile: Profile) -> Iterator[Figure]:
    """Each in a browser that has just been started, on a first page that has a hero."""
    ready, painted = [], []
    for _ in range(ROUNDS):
        profile.restart()
        profile.context.add_init_script(_WATCH)
        page = profile.open().page
        ready.append(page.evaluate("readyAt") / 1000)
        painted.append(page.evaluate(_FIRST_PAINT) / 1000)
    yield "the first screen", painted, START
    yield "a usable page, from a warm cache", ready, START


def at_work(profile: Profile) -> Iterator[Figure]:
    yield from waits(Table(Page(profile.context.pages[-1])), TAP, TAP, RESULT)


def once(master: Page) -> None:
    """What has no target, and is seldom done."""
    master.post("/prepare/ndd/adventure", seed="korsvang")
    print(f"An adventure's pages are ready to print in {master.page.evaluate(_PRINT) / 1000:.1f} s.")
    print(f"Taking in a pack takes {master.page.evaluate(_PACK) / 1000:.1f} s.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        build(site := Path(name, "site"))
        hello = timed_hello(Path(name))
        with Host(site, "/") as host, Profile(playwright, host, Path(name, "storage")) as profile:
            first_visit(profile)
            report(chain(starts(profile), at_work(profile)), hello)
            page = profile.context.pages[-1]
            print(
                f"\nThe page's own thread was busy for at most {page.evaluate('longest'):.0f} ms at a time."
            )
            once(Page(page))
            print(f"With those, it was busy for at most {page.evaluate('longest'):.0f} ms.")
