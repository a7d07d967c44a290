"""Home's demonstration, which takes a third of a core where there is no graphics card."""

from playwright.sync_api import BrowserContext

_PAUSE = """addEventListener("DOMContentLoaded", () => {
    const pause = document.getElementById("pause-demo");
    if (pause) pause.checked = true;
})"""


def keep_demonstration_paused(context: BrowserContext) -> None:
    """Otherwise a page that waits on Home slows every other test."""
    context.add_init_script(_PAUSE)
