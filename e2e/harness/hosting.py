"""The site under test: built once for a run, and served on loopback."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from force_cli.site import build_site
from force_cli.site.server import SiteHandler, SiteServer
from force_cli.site.sources import CHECKOUT, Files

BUILD_TIMEOUT_SECONDS = 600
POLICY_HEADER = "Content-Security-Policy"


def build_once(run_folder: Path) -> Path:
    """The built site. The first process to ask builds it, and the others wait for that one."""
    site, built, failed = (run_folder / name for name in ("site", "site-built", "site-failed"))
    try:
        site.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + BUILD_TIMEOUT_SECONDS
        while not built.exists():
            assert not failed.exists(), f"the build failed: {failed.read_text()}"
            assert time.monotonic() < deadline, "the build never finished"
            time.sleep(0.1)
        return site
    try:
        build_site(site)
    except BaseException as error:
        failed.write_text(repr(error))
        raise
    built.touch()
    return site


def documented_policy() -> str:
    """The content security policy that the manual gives to hosts."""
    manual = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
    return str(re.findall(rf"^{POLICY_HEADER}: (.+)$", manual, re.MULTILINE)[0])


@contextmanager
def serving(files: Files, policy: str | None = None) -> Iterator[str]:
    """Serve `files` on a free port, and give their address."""

    class Handler(SiteHandler):
        def end_headers(self) -> None:
            if policy:
                self.send_header(POLICY_HEADER, policy)
            super().end_headers()

    with SiteServer(0) as server:
        server.RequestHandlerClass = Handler
        server.files = files
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
