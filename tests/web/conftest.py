import pytest
from jinja2 import BytecodeCache

from builder.api import Builder, render
from builder.api.resources import SHARED
from builder.server.gate import Gate
from builder.server.keys import Keys
from builder.server.serving import Table
from builder.web.app import create_app
from tests.web.visiting import Browser


class Compiled(BytecodeCache):
    """Spares each test's app from compiling the templates again."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


class PrinterHere:
    """The printing process has its own tests."""

    works, pages = True, None

    def __init__(self, api):
        self._api = api

    def file(self, save, settings, output_format):
        return render(self._api.with_settings(settings).open(save), output_format)


class Served:
    """The app behind its gate, as the server puts them together."""

    def __init__(self, folder, api, compiled, share):
        self.folder = folder
        self.keys = Keys(folder / ".app" / "keys.json") if share else None
        table = Table(self.keys, "127.0.0.1", 80) if share else None
        self.app = create_app(folder, api, PrinterHere(api), table)
        self.app.testing, self.app.jinja_env.bytecode_cache = True, compiled
        self.gate = Gate(self.app, self.keys)
        self.master = Browser(self.gate, self.keys.master if share else "")

    def player(self):
        return Browser(self.gate, self.keys.players)


@pytest.fixture(scope="session")
def api():
    return Builder(caches=SHARED)


@pytest.fixture(scope="session")
def compiled():
    return Compiled()


@pytest.fixture(scope="session")
def serve(api, compiled):
    return lambda folder, share=False: Served(folder, api, compiled, share)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saga"


@pytest.fixture
def master(serve, folder):
    return serve(folder).master


@pytest.fixture
def shared(serve, folder):
    return serve(folder, share=True)


@pytest.fixture(scope="session")
def in_browser(api, compiled):
    """The app as the static site has it, on a folder."""

    def visitor(folder):
        app = create_app(folder, api, build="build")
        app.testing, app.jinja_env.bytecode_cache = True, compiled
        return Browser(app)

    return visitor
