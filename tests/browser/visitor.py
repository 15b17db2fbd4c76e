"""Somebody at a browser, who finds things by their role and by the words in tables/app."""

import re
from base64 import b64encode
from urllib.parse import parse_qs, urljoin, urlsplit

from builder.web.words import labels

# The script works through its requests in turn, so this one's turn comes when the page is up to date.
_SETTLED = """async () => {
  const style = document.querySelector("link[rel=stylesheet]");
  if (!style) return;
  const { inTurn } = await import(new URL("sending.js", style.href));
  // A way out of the page waits its turn, and then takes another.
  for (let turn = 0; turn < 3; turn += 1) await inTurn(() => {});
}"""
_DROP = """(body, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], name));
  body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Visitor:
    """A method that takes a `key` takes a label's, and its `values` are for the label's gaps."""

    def __init__(self, page, url, language="en", has_script=True):
        self.page, self.url, self.language, self.has_script = page, url, language, has_script

    def say(self, key, **values):
        label = labels()[key]
        return (label.get(self.language) or label["en"]).format(**values)

    def open(self, place=""):
        self.page.goto(urljoin(self.url, place))
        return self

    def revisit(self):
        """As `reload`, but on the website Python goes on."""
        self.reload()

    def reload(self):
        self.page.reload()

    def settle(self):
        self.page.wait_for_load_state()
        if self.has_script:
            self.page.evaluate(_SETTLED)

    def asked_for(self, name):
        """From the address."""
        return parse_qs(urlsplit(self.page.url).query).get(name, [None])[0]

    @property
    def main(self):
        return self.page.get_by_role("main")

    @property
    def heading(self):
        return self.main.get_by_role("heading", level=1).first

    def form(self, name):
        return self.page.locator(f'form:has(> input[name=form][value="{name}"])')

    def named(self, role, name, within=None):
        return (within or self.main).get_by_role(role, name=name, exact=True)

    def button(self, key, within=None, **values):
        return self.named("button", self.say(key, **values), within)

    def link(self, key, within=None, **values):
        return self.named("link", self.say(key, **values), within)

    def card(self, title):
        """A link whose name goes on to describe it."""
        return self.main.get_by_role("link", name=re.compile(f"^{re.escape(title)}"))

    def field(self, key, within=None, **values):
        return (within or self.main).get_by_label(self.say(key, **values), exact=True)

    def game(self, game):
        """Its part of the first page."""
        return self.main.get_by_role("region", name={"ndd": "nd&d", "omen": "Omen"}[game])

    def click(self, element):
        element.click()
        self.settle()

    def tap(self, key, within=None, **values):
        """A button or a link, which look alike."""
        self.click(self.button(key, within, **values).or_(self.link(key, within, **values)))

    def unfold(self, key, **values):
        """Gives the fold or the menu, open."""
        title = self.page.get_by_text(self.say(key, **values), exact=True)
        summary = self.page.locator("summary").filter(has=title)
        summary = summary.or_(title.and_(self.page.locator("summary")))
        fold = summary.locator("..")
        if fold.get_attribute("open") is None:
            summary.click()
        return fold

    def fill(self, form, **values):
        """By the fields' names."""
        for name, value in values.items():
            field = form.locator(f'[name="{name}"]')
            if field.evaluate("it => it.matches('select')"):
                field.select_option(str(value))
            else:
                field.fill(str(value))

    def download(self, output_format):
        """Gives the file's name and its bytes."""
        menu, label = self.unfold("download"), self.say(f"format_{output_format}")
        with self.page.expect_download() as started:
            menu.get_by_role("link").filter(has=self.page.get_by_text(label, exact=True)).click()
        return started.value.suggested_filename, started.value.path().read_bytes()

    def drop(self, name, data, wait=True):
        self.page.locator("body").evaluate(_DROP, [name, b64encode(data).decode()])
        if wait:
            self.settle()

    def choose_files(self, files):
        """From a mapping of names to text."""
        self.main.locator("input[type=file]").first.set_input_files(
            [{"name": name, "mimeType": "text/plain", "buffer": it.encode()} for name, it in files.items()]
        )
        self.settle()
