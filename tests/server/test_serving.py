"""The real `builder serve`, always on loopback."""

import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import ifaddr
import pytest

from builder.server.serving import own_addresses

HERE = ("--no-open", "--host", "127.0.0.1")


@contextmanager
def serving(folder, *options):
    command = [sys.executable, "-m", "builder", "serve", folder, "--port", "0", *HERE, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def status_of(visitor, url):
    try:
        with visitor.open(url) as response:
            return response.status
    except HTTPError as error:
        return error.code


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(each) for file in lists for each in file.read_text().split()]


def is_running(pid):
    """One that has ended may wait to be collected."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="Finds the children in /proc.")
def test_it_says_where_it_is_prints_a_sheet_and_leaves_no_process(tmp_path):
    with serving(tmp_path / "new") as process:
        url = process.stdout.readline().strip()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
        with browser().open(f"{url}make/random", b"game=ndd") as sheet:
            pdf = browser().open(f"{sheet.url.partition('?')[0]}/as/pdf")
        assert (pdf.headers["Content-Type"], pdf.read()[:5]) == ("application/pdf", b"%PDF-")
        children = children_of(process)
        process.send_signal(signal.SIGTERM)
        out, err = process.communicate(timeout=60)
    assert out == "" and "Traceback" not in err
    for _ in range(200):
        if any(map(is_running, children)):
            time.sleep(0.05)
    assert children and not any(map(is_running, children))
    assert len(list(tmp_path.glob("new/heroes/*.saga"))) == 1


def test_with_sharing_the_second_line_is_the_players(tmp_path):
    with serving(tmp_path, "--share") as process:
        lines = [process.stdout.readline().strip() for _ in range(2)]
        [home] = {re.fullmatch(r"(http://127\.0\.0\.1:\d+/)\?key=\w{32}", each)[1] for each in lines}
        for url, statuses in zip((*lines, home), ([200, 200], [200, 403], [403, 403]), strict=True):
            visitor = browser()
            assert [status_of(visitor, each) for each in (url, f"{home}library")] == statuses


def test_a_busy_port_is_named(refused, monkeypatch):
    monkeypatch.setattr("builder.cli.serve.stay_long", lambda: None)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port}" in refused("serve", "saga", "--port", port, *HERE)


def test_every_interface_without_sharing_is_refused_before_anything_is_bound(refused, monkeypatch):
    monkeypatch.setattr("builder.cli.serve.stay_long", lambda: None)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It went on to bind."))
    message = refused("serve", "saga", "--port", 0, "--no-open", "--host", "0.0.0.0")
    assert "--host" in message and "shar" in message
    assert not Path("saga").exists()


@pytest.mark.parametrize(
    ("interfaces", "addresses"),
    [
        (
            {"docker0": "172.17.0.1", "lo": "127.0.0.1", "eth0": "10.0.0.5", "wlan0": "192.168.1.20"},
            ["192.168.1.20", "10.0.0.5", "172.17.0.1"],
        ),
        ({"vboxnet0": "192.168.56.1", "en0": "10.0.0.5"}, ["10.0.0.5", "192.168.56.1"]),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 2)}, ["127.0.0.1"]),
    ],
)
def test_the_likeliest_address_comes_first(monkeypatch, interfaces, addresses):
    adapters = [
        SimpleNamespace(nice_name=key, ips=[SimpleNamespace(ip=it)]) for key, it in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses() == addresses
