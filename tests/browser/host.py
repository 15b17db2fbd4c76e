"""A static host on loopback, with the site in a sub-folder."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote

SUBFOLDER = f"/{quote('vores grüppe')}/saga/"


class Host:
    """Like the usual hosts, it shows 404.html for what it lacks. `asked` has each request's path."""

    def __init__(self, site, subfolder=SUBFOLDER):
        self.site, self.subfolder, self.asked, self._port = site, subfolder, [], 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}{self.subfolder}"
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.site)

    def translate_path(self, path):
        self._host.asked.append(path)
        # The files of two builds can be from the same second.
        del self.headers["If-Modified-Since"]
        start = self._host.subfolder
        return super().translate_path(path[len(start) - 1 :] if path.startswith(start) else "/nothing")

    def send_error(self, code, *_):
        page = (self._host.site / "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *_):
        pass
