"""PyScript's entry to the page. The build copies it into index.html."""

import gc
import sys

sys.path.insert(0, "/force.zip")  # Put there by boot.js.

from force_page.app import start
from force_page.platform.browser.assembly import browser_platform
from force_page.platform.browser.boot import report_ready

start(browser_platform())
gc.freeze()  # What the start made lives on, so no collection during play need look through it.
gc.collect()  # Has nothing to do, but ends the postponement that sitecustomize began.
report_ready()
