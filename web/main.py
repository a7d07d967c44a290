"""PyScript's entry to the page. The build copies it into index.html."""

import gc
import sys

from js import forceBoot

sys.path.insert(0, "/force.zip")  # Put there by boot.js.

try:
    from force_page.browser.app import start

    start()
except Exception:
    forceBoot.fail("broken")
    raise
gc.freeze()  # What the start made lives on, so no collection during play need look through it.
gc.collect()  # Has nothing to do, but ends the postponement that sitecustomize began.
forceBoot.finish()
