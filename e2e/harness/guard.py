"""What no test may let the page do: log an error, throw, or talk to another origin."""

from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Error

NETWORK_SCHEMES = {"http", "https", "ws", "wss"}


class Guard:
    def __init__(self, site_url: str) -> None:
        self._allowed_hosts = {urlsplit(site_url).netloc}
        self._expected_errors: tuple[str, ...] = ()
        self._contexts: list[BrowserContext] = []
        self._faults: list[str] = []

    def allow(self, url: str) -> None:
        """Accept requests to a further server that the test itself runs."""
        self._allowed_hosts.add(urlsplit(url).netloc)

    def allow_broker(self, url: str) -> None:
        """The same for a broker that the test stops: Chromium logs each failure to reach it."""
        self.allow(url)
        self._expected_errors += (f"WebSocket connection to '{url}/' failed",)

    def watch(self, context: BrowserContext) -> None:
        self._contexts.append(context)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._faults.append(f"page error: {event.error}"))
        context.on("request", lambda request: self._on_request(request.url))
        context.on("page", lambda page: page.on("websocket", lambda ws: self._on_request(ws.url)))

    def check(self) -> None:
        """Fail if anything went wrong since the last check."""
        for page in (page for context in self._contexts for page in context.pages):
            with suppress(Error):  # The page may be closing.
                page.evaluate("0")  # Events are delivered only during a call to the browser.
        faults, self._faults = self._faults, []
        if faults:
            raise AssertionError("the page misbehaved:\n" + "\n".join(faults))

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type in {"error", "assert"} and not message.text.startswith(
            self._expected_errors
        ):
            self._faults.append(f"console error: {message.text} ({message.location['url']})")

    def _on_request(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.scheme in NETWORK_SCHEMES and parts.netloc not in self._allowed_hosts:
            self._faults.append(f"request to another origin: {url}")
