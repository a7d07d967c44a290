"""Telling the script that shows the start's progress how the start has ended."""

from collections.abc import Iterator
from contextlib import contextmanager

from js import forceBoot


@contextmanager
def reporting_start() -> Iterator[None]:
    try:
        yield
    except Exception:
        forceBoot.fail("broken")
        raise
    forceBoot.finish()
