"""A real `builder serve`, on loopback."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

SECONDS = 60


class Server:
    """`url` ends in a slash. If it shares, `master_url` and `players_url` have the keys."""

    def __init__(self, folder, share=False, environment=None):
        self.folder, self._share, self._environment = folder, share, environment or {}

    def __enter__(self):
        self.start(port=0)
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self, port=None):
        """Without a port it comes back where it was, as the open pages expect."""
        port = urlsplit(self.url).port if port is None else port
        command = [Path(sys.executable).with_name("builder"), "serve", self.folder, "--port", str(port)]
        command += ["--host", "127.0.0.1", "--no-open", *["--share"] * self._share]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | self._environment)
        has_spoken = select.select([self._process.stdout], [], [], SECONDS)[0]
        self.master_url = self._line() if has_spoken else ""
        if not self.master_url:
            self.stop()
            raise RuntimeError("The server did not start.")
        self.players_url = self._line() if self._share else None
        self.url = self.master_url.partition("?")[0]

    def stop(self):
        """As with Ctrl-C."""
        self._process.send_signal(signal.SIGINT if self._hears_ctrl_c() else signal.SIGTERM)
        try:
            self._process.wait(SECONDS)
        finally:
            self._process.kill()
            self._process.stdout.close()

    def sync(self):
        """Its folder is the app's own, where a `Profile` has a copy."""

    def _line(self):
        return self._process.stdout.readline().decode().strip()

    @staticmethod
    def _hears_ctrl_c():
        """What a shell starts in the background ignores it, and so do its children."""
        return signal.getsignal(signal.SIGINT) is not signal.SIG_IGN
