"""Showing that the computer is getting on, when a slow device keeps it past its time."""

from force_page.language import tr
from force_page.page import Page
from force_page.ui.panel import Panel


def with_progress(page: Page, panel: Panel) -> Panel:
    percent = page.engine.progress
    if percent is None:
        return panel
    return panel._replace(detail=tr("Still thinking: {percent}%", percent=percent))
