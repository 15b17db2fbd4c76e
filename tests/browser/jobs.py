"""The static site's jobs, done by a real page for this Python, which is much faster than Pyodide."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from builder.browser import asking
from builder.browser.printer import Printer
from builder.web.app import create_app

TEMPLATES = Path(__file__).parents[2] / "templates"
# The browser's requests are answered before they reach a socket.
ROOT = "http://127.0.0.1/"
SHELL = """<!DOCTYPE html><link rel="icon" href="data:,"><meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'self'; connect-src 'self'; frame-src 'self'; img-src data:">"""
DO_JOB = """async (asked) => {
  const [job, question] = JSON.parse(asked);
  return JSON.stringify(await (await import(`/jobs/${job}.js`)).default(question));
}"""


class Jobs:
    def __init__(self, page, folder):
        self.page, self.fetched, self._folder = page, [], folder

    def serve(self, route):
        path = urlsplit(route.request.url).path[1:]
        self.fetched.append(path)
        if not path:
            return route.fulfill(content_type="text/html", body=SHELL)
        file = TEMPLATES / ("" if path.startswith("fonts/") else "site") / path
        return route.fulfill(path=file) if file.is_file() else route.fulfill(status=404)

    def answered(self, work):
        """What `work` gives, once the page has answered all that it asks."""
        try:
            while True:
                try:
                    return work()
                except asking.Question as question:
                    asking.answers[str(question)] = self.page.evaluate(DO_JOB, str(question))
        finally:
            asking.answers.clear()

    def file(self, run, output_format):
        printer, save = Printer(), run.built().saved()
        with create_app(self._folder).test_request_context():
            return self.answered(lambda: printer.file(save, run.settings, output_format))


@contextmanager
def jobs_in(page, folder):
    jobs = Jobs(page, folder)
    page.route(f"{ROOT}**", jobs.serve)
    try:
        page.goto(ROOT)
        yield jobs
    finally:
        page.unroute_all()
