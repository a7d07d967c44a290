"""Where the site's ingredients are, and how folders of them are read."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from force_cli.site.errors import SiteError

Files = dict[str, bytes]
"""File contents by relative path, with forward slashes."""

BUILDER = Path(__file__).resolve().parent
CHECKOUT = BUILDER.parents[2]
WEB = CHECKOUT / "web"
PYTHON_PACKAGES = (CHECKOUT / "src" / "force_core", WEB / "force_page")


def require_checkout() -> None:
    if not (CHECKOUT / "package-lock.json").is_file() or not WEB.is_dir():
        raise SiteError(
            "this copy of FORCE has neither the built site nor its sources: install it again"
        )


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    """The files of `folder` that match `pattern`, in name order."""
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


@contextmanager
def web_on_path() -> Iterator[None]:
    """The page's package is not installed, since only a checkout can build the site."""
    sys.path.insert(0, str(WEB))
    try:
        yield
    finally:
        sys.path.remove(str(WEB))
