"""A static host with the faults of real ones, which a test can mend while a page is open."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any

from force_cli.site.server import CONTENT_TYPES, SiteServer
from force_cli.site.sources import Files

KNOWN_TYPES = {suffix: CONTENT_TYPES[suffix] for suffix in (".html", ".css", ".js", ".svg")}


class FaultyHost(SiteServer):
    """Knows only the oldest file types: .wasm is not among them."""

    def __init__(self, files: Files) -> None:
        super().__init__(0)
        self.RequestHandlerClass = _Handler
        self.files = dict(files)
        self.headers: dict[str, str] = {}
        self.redirects: dict[str, str] = {}
        self.gzips = False
        self.cut = ""
        """The file whose connection drops half way."""
        self.held = ""
        """The file that stops half way, until `released` is set."""
        self.released = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    server: FaultyHost

    def do_GET(self) -> None:
        host, name = self.server, self.path.partition("?")[0][1:] or "index.html"
        if name in host.redirects:
            self.send_response(302)
            self.send_header("Location", host.redirects[name])
            self.end_headers()
            return
        if (body := host.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        if host.gzips:
            body = gzip.compress(body, 1)
            self.send_header("Content-Encoding", "gzip")
        kind = KNOWN_TYPES.get(PurePosixPath(name).suffix or ".html", "application/octet-stream")
        headers = {"Content-Type": kind, "Content-Length": str(len(body))} | host.headers
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body[: len(body) // 2])
        if name == host.held:
            host.released.wait()
        if name != host.cut:
            self.wfile.write(body[len(body) // 2 :])

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the tests' output clean."""


@contextmanager
def faulty_host(files: Files) -> Iterator[FaultyHost]:
    with FaultyHost(files) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.released.set()
            host.shutdown()
