"""Serving the site to this machine alone."""

import errno
import os
import sys
from contextlib import ExitStack, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from force_cli.site.broker import running_broker
from force_cli.site.builder import site_files
from force_cli.site.errors import SiteError
from force_cli.site.relay_address import with_relay
from force_cli.site.sources import Files

DEFAULT_PORT = 8000
LOOPBACK = "127.0.0.1"
# Not the mimetypes module: its answers vary by system, and a wrong one stops a script loading.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def serve_site(port: int = DEFAULT_PORT) -> None:
    """Build the site and serve it, with a relay, until Ctrl-C. Port 0 takes any free port."""
    # The port is taken first, so that a busy one is reported without waiting for the build.
    with suppress(KeyboardInterrupt), SiteServer(port) as server, ExitStack() as stack:
        server.files = site_files()
        try:
            # The same port each time, so that a live game outlasts a restart.
            broker = stack.enter_context(running_broker(port + 1 if 0 < port < 65535 else 0))
        except SiteError as error:
            live_play = f"Live play is off, so invitations go by message: {error}"
        else:
            server.files = with_relay(broker.url, server.files)
            live_play = f"Live games go through {broker.url}"
        print(f"FORCE is at {server.url} (Ctrl-C stops it)\n{live_play}", flush=True)
        server.serve_forever()


class SiteServer(ThreadingTCPServer):
    """Serves `files` from memory, so that no address can reach anything else on the disk."""

    daemon_threads = True
    request_queue_size = 64  # A browser asks for the whole runtime at once.
    # This lets a restart have its port back at once; on Windows it would hide a busy port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        self.files: Files = {}
        if not 0 <= port <= 65535:
            raise SiteError(f"{port} is not a port: choose one from 0 to 65535")
        try:
            super().__init__((LOOPBACK, port), SiteHandler)
        except OSError as error:
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            raise SiteError(
                f"cannot serve on port {port}: {reason}. Choose another with --port (0 takes any)"
            ) from error

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A tab that closes in the middle of a download is not worth a traceback.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the terminal to the lines that give the addresses."""

    def _send_headers(self) -> bytes:
        """Start the answer, and return the body that is still to be sent."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return content
