"""PyScript's entry to the page. The build copies it into index.html."""

import sys

from js import forceBoot

sys.path.insert(0, "/force.zip")  # Put there by boot.js.

try:
    from force_page.browser.app import start

    start()
except Exception:
    forceBoot.fail("broken")
    raise
forceBoot.finish()
