import re
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from force_cli.site import SiteError, build_site, serve_site
from force_cli.site.broker import running_broker
from force_cli.site.offline import WORKER, with_changed_files, with_offline_support
from force_cli.site.relay_address import require_relay_address, with_relay
from force_cli.site.server import SiteServer
from force_cli.site.sources import CHECKOUT

PAGE = '<html {}lang="en"><head></head><body></body></html>'


def small_site(attribute=""):
    page = PAGE.format(attribute).encode()
    return with_offline_support({"index.html": page, "embed.html": page, "a.js": b"<html "})


@pytest.mark.parametrize(
    "url",
    [
        "wss://example.org",
        "wss://example.org:8884/mqtt",
        "ws://127.0.0.1:9001",
        "ws://localhost",
        "ws://[::1]:1",
    ],
)
def test_a_relay_is_encrypted_or_on_loopback(url):
    require_relay_address(url)


@pytest.mark.parametrize(
    "url",
    [
        *(
            "",
            "example.org",
            "https://example.org",
            "ws://example.org",
            "wss://",
            "wss://[",
            "wss://a b",
        ),
        *(
            "ws://127.0.0.1.example.org",
            "ws://localhost@example.org",
            "wss://me:secret@example.org",
        ),
        *("wss://example.org:99999", "wss://example.org/#a", "wss://example.org\n"),
    ],
)
def test_any_other_relay_is_refused_before_anything_is_written(url, tmp_path):
    with pytest.raises(SiteError, match="--relay must be"):
        build_site(tmp_path / "site", relay=url)
    assert not list(tmp_path.iterdir())


def test_naming_a_relay_gives_the_release_that_pages_written_with_it_would():
    site = small_site()
    assert with_changed_files(site, lambda _, content: content) == site
    named = with_relay("wss://example.org/?a&b", site)
    assert named == small_site('data-relay="wss://example.org/?a&amp;b" ')
    assert named[WORKER] != site[WORKER]


def test_the_relay_ends_with_the_command_even_if_that_is_killed():
    command = [sys.executable, CHECKOUT / "build.py", "relay", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as relay:
        try:
            port = int(re.search(r"ws://127\.0\.0\.1:(\d+)", relay.stdout.readline())[1])
            with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
                connection.sendall(b"GET / HTTP/1.1\r\nHost: relay\r\n\r\n")
                assert b"Upgrade Required" in connection.recv(4096)
                connection.sendall(b"GET")  # Half a request, which a live relay would wait on.
                relay.kill()
                with suppress(ConnectionResetError):
                    assert connection.makefile("rb").read() in (b"", b"Upgrade Required")
        finally:
            relay.kill()


def test_a_busy_port_is_reported():
    with (
        SiteServer(0) as other,
        pytest.raises(SiteError, match="it is in use"),
        running_broker(other.server_address[1]),
    ):
        pass


@pytest.mark.parametrize("has_node", [True, False])
def test_the_site_is_served_with_a_relay_if_one_can_start(has_node, monkeypatch, capsys):
    served = {}
    monkeypatch.setattr("force_cli.site.server.site_files", small_site)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: served.update(server.files))
    if not has_node:
        monkeypatch.setenv("PATH", "")
    serve_site(0)
    assert (b'data-relay="ws://127.0.0.1:' in served["index.html"]) == has_node
    assert ("Live play is off" in capsys.readouterr().out) != has_node
