"""Copying text for the player."""

from pyodide.ffi import JsException
from pyscript import window


async def copy(text: str) -> bool:
    """Returns whether it worked: the clipboard needs a secure page, and may be denied."""
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True
