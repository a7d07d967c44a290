"""Telling the script that shows the start's progress that the page is ready."""

from js import forceBoot


def report_ready() -> None:
    """boot.js reports a failure if the entry script ends without this."""
    forceBoot.finish()
