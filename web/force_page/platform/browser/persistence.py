"""Persistent storage, and installing the app."""

from asyncio import ensure_future
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.services import Installing


class BrowserPersistence:
    async def request(self) -> bool:
        try:
            return bool(await window.navigator.storage.persist())
        except (JsException, AttributeError):  # An insecure page has no `storage`.
            return False

    def installing(self) -> Installing:
        navigator = window.navigator
        if window.matchMedia("(display-mode: standalone)").matches:
            return Installing.UNAVAILABLE
        if _offer():
            return Installing.PROMPT
        if str(navigator.vendor).startswith("Apple"):
            # An iPad calls itself a Mac, but no Mac has a touch screen.
            return Installing.HOME_SCREEN if navigator.maxTouchPoints else Installing.DOCK
        return Installing.UNAVAILABLE

    def install(self) -> Awaitable[None]:
        offer, window.forceInstallOffer = _offer(), None  # It can be used only once.
        return ensure_future(_answered(offer.prompt() if offer else None))


def _offer() -> Any:
    """web/boot/install.js has kept it."""
    return getattr(window, "forceInstallOffer", None)


async def _answered(prompt: Any) -> None:
    if prompt is not None:
        with suppress(JsException):
            await prompt
