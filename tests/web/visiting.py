"""A browser without a screen: it follows redirects, keeps cookies, and reads pages and their forms."""

import io
import zipfile
from functools import cached_property
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urlsplit

from werkzeug.test import Client

from builder.web.words import labels

_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}


class Element(NamedTuple):
    tag: str
    attributes: dict
    children: list

    def all(self, tag=None, **attributes):
        for each in self.children:
            if isinstance(each, Element):
                if tag in (None, each.tag) and attributes.items() <= each.attributes.items():
                    yield each
                yield from each.all(tag, **attributes)

    @property
    def words(self):
        return "".join(each if isinstance(each, str) else each.words for each in self.children)

    @property
    def classes(self):
        return (self.attributes.get("class") or "").split()

    def sent(self):
        fields = {}
        for each in self.all():
            if (name := each.attributes.get("name")) and (value := _sent(each)) is not None:
                fields.setdefault(name, []).append(value)
        return fields


class _Tree(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.open = [Element("", {}, [])]
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        element = Element(tag, dict(attrs), [])
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if any(each.tag == tag for each in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data):
        self.open[-1].children.append(data)


class Page:
    def __init__(self, response):
        self.response, self.status, self.data = response, response.status_code, response.get_data()
        self.path = response.request.script_root + response.request.path
        self.id = self.path.rpartition("/")[2]
        response.close()

    @cached_property
    def text(self):
        return self.data.decode()

    @cached_property
    def tree(self):
        return _Tree(self.text).open[0]

    @cached_property
    def words(self):
        return " ".join(self.tree.words.split())

    @property
    def problems(self):
        """What the page says is wrong: beside a field, in a message, or in an uploaded file."""
        if 'role="alert"' not in self.text and ' bad"' not in self.text:
            return ""
        found = (
            each.words
            for each in self.tree.all()
            if each.attributes.get("role") == "alert" or {"message", "bad"} <= set(each.classes)
        )
        return " ".join(" ".join(found).split())

    @property
    def links(self):
        return [each.attributes["href"] for each in self.tree.all("a")]

    def values(self, name):
        """Of the fields and buttons with this name."""
        return [each.attributes.get("value", "") for each in self.tree.all(name=name)]

    def form(self, action):
        """What a browser would send of the first form that posts there, if nothing is touched."""
        return next(self.tree.all("form", action=action)).sent()


def _sent(control):
    given = control.attributes
    if control.tag == "textarea":
        return control.words.removeprefix("\n")
    if control.tag == "select":
        options = [each.attributes for each in control.all("option")]
        return next((each for each in options if "selected" in each), options[0])["value"]
    if control.tag != "input" or given.get("type") == "file":
        return None
    is_off = given.get("type") in ("checkbox", "radio") and "checked" not in given
    return None if is_off else given.get("value", "on")


class Browser:
    def __init__(self, server, key="", address="127.0.0.1"):
        self.client, self._from = Client(server), {"REMOTE_ADDR": address}
        if key:
            self.ask(f"/?key={key}")

    def ask(self, url, method="GET", **request):
        """One request, whatever comes of it."""
        return Page(self.client.open(url, method=method, environ_base=self._from, **request))

    def follow(self, page):
        while "Location" in page.response.headers:
            assert urlsplit(page.response.location).netloc in ("", "localhost")
            page = self.ask(page.response.location)
        return page

    def get(self, url):
        page = self.follow(self.ask(url))
        assert page.status == 200, f"{url}: {page.words}"
        return page

    def send(self, url, /, **fields):
        """The page that a post leads to, whatever comes of it."""
        return self.follow(self.ask(url, "POST", data=fields))

    def post(self, url, /, **fields):
        page = self.send(url, **fields)
        assert (page.status, page.problems) == (200, ""), f"{url}: {page.problems or page.words}"
        return page

    def refused(self, url, /, **fields):
        """The reason that a post must be refused with."""
        page = self.send(url, **fields)
        assert page.status == 200 and page.problems, f"{url}: {page.status}"
        return page.problems

    def submit(self, page, action, /, **typed):
        return self.post(action, **page.form(action) | typed)


def said(key, language="en", **values):
    return " ".join(labels()[key][language].format(**values).split())


def upload(name, data):
    return io.BytesIO(data.encode() if isinstance(data, str) else data), name


def zip_of(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, text in files.items():
            bundle.writestr(name, text)
    return data.getvalue()


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}
