"""A browser that is always late, as a real one is now and then.

Chromium puts off timers and frames while input keeps coming, and a busy machine puts off anything.
A test that passes only when they are punctual fails here every time.
"""

from playwright.sync_api import Browser, BrowserContext

_LATE = """lateness => {
    const {setTimeout: timer, requestAnimationFrame: frame} = window;
    window.setTimeout = (callback, delay, ...rest) =>
        timer(callback, delay > 0 ? delay + lateness : 0, ...rest);
    let due = [];
    const run = now => due.splice(0).forEach(callback => callback(now));
    window.requestAnimationFrame = callback => {
        if (due.push(callback) == 1) timer(() => frame(run), lateness / 10);
    };
}"""


def make_late(browser: Browser, milliseconds: int) -> None:
    """In every context opened from now on, timers are this late, and frames a tenth of it."""
    new_context = browser.new_context

    def new_late_context(**options: object) -> BrowserContext:
        context = new_context(**options)
        context.add_init_script(f"({_LATE})({milliseconds})")
        return context

    browser.new_context = new_late_context
