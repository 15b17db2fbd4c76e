"""Browser windows that the tests take turns in, for a new one costs more than most tests do."""

from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
# Only a test that fails waits this long. A busy machine must not make one fail.
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


class Windows:
    """Each has cookies of its own, as another person's browser would."""

    def __init__(self, browser):
        self._browser, self._free = browser, defaultdict(list)

    @contextmanager
    def lent(self, phone, script, language, theme):
        free = self._free[phone, script]
        page = free.pop() if free else self._new(phone, script)
        page.set_viewport_size(PHONE if phone else DESKTOP)
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.context.set_extra_http_headers({"Accept-Language": language})
        try:
            yield page
        finally:
            for tab in page.context.pages[1:]:
                tab.close()
            page.goto("about:blank")
            page.context.clear_cookies()
            free.append(page)

    def _new(self, phone, script):
        context = self._browser.new_context(has_touch=phone, java_script_enabled=script)
        context.set_default_timeout(PATIENCE_MS)
        return context.new_page()


@contextmanager
def watched(context, url, expected):
    """Fails at the end if there was an error that is not `expected`, or a request to another origin."""
    faults = []

    def logged(message):
        # What breaks the content security policy is reported here too.
        if message.type == "error" and not any(each in message.text for each in expected):
            faults.append(f"{message.text} ({message.location.get('url')})")

    def raised(event):
        faults.append(str(event.error))

    def requested(request):
        address = urlsplit(request.url.removeprefix("blob:"))
        if address.scheme != "data" and address[:2] != urlsplit(url)[:2]:
            faults.append(f"A request to another origin: {request.url}")

    listeners = {"console": logged, "weberror": raised, "request": requested}
    for event, listener in listeners.items():
        context.on(event, listener)
    try:
        yield
    finally:
        for event, listener in listeners.items():
            context.remove_listener(event, listener)
    assert not faults, faults
