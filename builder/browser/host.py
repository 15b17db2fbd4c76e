"""The app as the site's worker calls it: a request in, and a reply or a question out."""

import gc
import json
import sys
from pathlib import Path
from typing import Any

from werkzeug.test import create_environ, run_wsgi_app

from builder.browser import asking, pictures
from builder.browser.parts import FetchingBuilder, Finder
from builder.browser.printer import Printer
from builder.web.actions import Actions
from builder.web.app import create_app

_ALLOCATIONS_PER_COLLECTION = 50_000


class Host:
    """`root` is the site's address."""

    def __init__(self, folder: str, root: str, build: str) -> None:
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        sys.meta_path.append(Finder())
        pictures.install()
        self._root, self._app = root, create_app(Path(folder), FetchingBuilder(), Printer(), build=build)

    def answer(self, head: str, body: Any) -> tuple[str, bytes]:
        """`body` is a Uint8Array, and the heads are JSON.

        A reply's has a `status` and `headers`, or else a `question`.
        """
        request = json.loads(head)
        asking.answers = request["answers"]
        environ = create_environ(
            request["path"],
            self._root,
            request["query"],
            request["method"],
            headers=request["headers"],
            data=body.to_bytes(),
        )
        try:
            parts, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        except asking.Question as question:
            return json.dumps({"question": str(question)}), b""
        finally:
            asking.answers = {}
        return json.dumps({"status": int(status.split()[0]), "headers": list(headers)}), b"".join(parts)

    def forget(self) -> None:
        """After a change that could not be stored, so that its form counts when it is sent again."""
        self._app.extensions["actions"] = Actions()
