"""The clipboard and the system's share sheet."""

from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.browser.interop import js_object
from force_page.platform.services import ShareResult


class BrowserSharing:
    def copy(self, text: str) -> Awaitable[bool]:
        clipboard = getattr(window.navigator, "clipboard", None)
        return _succeeds(clipboard.writeText(text) if clipboard else None)

    def paste(self) -> Awaitable[str]:
        read = getattr(getattr(window.navigator, "clipboard", None), "readText", None)
        return _text_of(read() if read else None)

    def share(self, url: str, text: str = "") -> Awaitable[ShareResult] | None:
        if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            message = js_object(url=url, text=text) if text else js_object(url=url)
            return _result_of(window.navigator.share(message))
        return None


async def _text_of(reading: Awaitable[str] | None) -> str:
    try:
        return await reading if reading else ""
    except JsException:
        return ""


async def _succeeds(writing: Awaitable[None] | None) -> bool:
    if writing is None:
        return False
    try:
        await writing
    except JsException:
        return False
    return True


async def _result_of(sharing: Awaitable[None]) -> ShareResult:
    try:
        await sharing
    except JsException as error:
        return ShareResult.DISMISSED if error.name == "AbortError" else ShareResult.UNAVAILABLE
    return ShareResult.SHARED
