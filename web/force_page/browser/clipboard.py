"""Copying text for the player."""

from collections.abc import Awaitable, Coroutine

from pyodide.ffi import JsException
from pyscript import window


def copy(text: str) -> Coroutine[object, object, bool]:
    """Gives whether it worked: the clipboard needs a secure page, and may be denied.

    The copy starts before anything is awaited, since Safari allows it only during the click.
    """
    clipboard = getattr(window.navigator, "clipboard", None)
    return _succeeds(clipboard.writeText(text) if clipboard else None)


async def _succeeds(writing: Awaitable[None] | None) -> bool:
    if writing is None:
        return False
    try:
        await writing
    except JsException:
        return False
    return True
