"""PyScript's entry to the page. The build copies it into index.html."""

import sys

sys.path.insert(0, "/force.zip")  # Put there by boot.js.

from force_page.browser.app import start

start()
