import os
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from force_cli.site import SiteError, serve_site
from force_cli.site.server import SiteServer
from force_cli.site.sources import CHECKOUT
from harness.hosting import serving


def ask(url, path, method="GET"):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()
    finally:
        connection.close()


def test_files_are_served_with_their_types_and_nothing_else_is():
    with serving({"index.html": b"page", "a b/c.wasm": b"code"}) as url:
        assert ask(url, "/?from=blog") == (200, "text/html; charset=utf-8", b"page")
        assert ask(url, "/a%20b/c.wasm") == (200, "application/wasm", b"code")
        assert ask(url, "/a%20b/c.wasm", "HEAD") == (200, "application/wasm", b"")
        assert ask(url, "/../pyproject.toml")[0] == 404


def test_it_listens_on_loopback_only():
    with SiteServer(0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_is_reported():
    with SiteServer(0) as first, pytest.raises(SiteError, match="it is in use"):
        serve_site(first.server_address[1])


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_reported(port):
    with pytest.raises(SiteError, match="is not a port"):
        serve_site(port)


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C as a signal")
def test_the_readme_command_serves_the_game_and_stops_quietly(tmp_path):
    # -I -S hides every installed package, as on a fresh machine.
    command = [sys.executable, "-I", "-S", CHECKOUT / "build.py", "serve", "--port", "0"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run started in the background would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())
            assert url, server.stderr.read()
            assert b"data-hole=" in ask(url[0], "/")[2]
            server.send_signal(signal.SIGINT)
            _, complaints = server.communicate(timeout=30)
        finally:
            server.kill()
    assert server.returncode == 0
    assert "Traceback" not in complaints
