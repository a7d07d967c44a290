"""The one error that building or serving reports to the user."""

from collections.abc import Iterator
from contextlib import contextmanager


class SiteError(Exception):
    """The site cannot be built or served. The message is one line, fit to print as it is."""


@contextmanager
def explaining_os_errors(failure: str) -> Iterator[None]:
    """Turn a full disk, a denied folder and the like into a SiteError that opens with `failure`."""
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise SiteError(f"{failure}: {error.strerror or error}{where}") from error
