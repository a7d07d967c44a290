"""The Python end of web/relay/, which is fetched at first use."""

from asyncio import create_task
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from force_page.platform.browser.interop import js_object
from force_page.platform.relay import RelayError, require_message_size, require_relay_address


class BrowserRelay:
    async def new_keys(self, side: int) -> str:
        return await _secrets_from("newKeys", side)

    async def accept(self, text: str) -> str:
        return await _secrets_from("accept", text)

    def connect(
        self,
        url: str,
        secrets: str,
        on_message: Callable[[int, str], None],
        on_presence: Callable[[int, bool], None],
        on_status: Callable[[bool], None],
        on_secrets: Callable[[str], None],
        on_seat_taken: Callable[[], None],
    ) -> "BrokerConnection":
        require_relay_address(url)
        handlers: dict[str, Callable[..., None]] = {
            "onMessage": on_message,
            "onPresence": on_presence,
            "onStatus": on_status,
            "onSecrets": on_secrets,
            "onSeatTaken": on_seat_taken,
        }
        return BrokerConnection(url, secrets, handlers)


class BrokerConnection:
    def __init__(self, url: str, secrets: str, handlers: dict[str, Callable[..., None]]) -> None:
        self._handlers = {name: create_proxy(handler) for name, handler in handlers.items()}
        self._connection: Any = None
        self._text: str | None = None
        self._opening = create_task(self._open(url, secrets))

    async def _open(self, url: str, secrets: str) -> None:
        try:
            module = await window.forceBridge.load("relay/connection.js")
            library = await window.forceBridge.load("relay/mqtt.js")
            handlers = js_object(**self._handlers)
            self._connection = module.connect(library.default, url, secrets, handlers)
        except JsException:
            self._handlers["onStatus"](False)
            return
        if self._text is not None:
            self._connection.publish(self._text)

    def publish(self, text: str) -> None:
        require_message_size(text)
        self._text = text
        if self._connection:
            self._connection.publish(text)

    def close(self) -> None:
        self._opening.cancel()
        if self._connection:
            self._connection.close()
        while self._handlers:
            self._handlers.popitem()[1].destroy()


async def _secrets_from(function: str, argument: int | str) -> str:
    try:
        module = await window.forceBridge.load("relay/secrets.js")
        return str(await getattr(module, function)(argument))
    except JsException as error:
        raise RelayError from error
