"""The site under test: built once for a run, and served on loopback."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from force_cli.site import build_site
from force_cli.site.server import SiteServer
from force_cli.site.sources import Files

BUILD_TIMEOUT_SECONDS = 600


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


@contextmanager
def serving(files: Files) -> Iterator[str]:
    """Serve `files` on a free port, and give their address."""
    with SiteServer(0) as server:
        server.files = files
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()
