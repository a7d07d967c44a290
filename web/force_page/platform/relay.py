"""Carrying two players' messages through a broker. docs/live.md explains the keys and topics.

A side is 1 or 2, as the players sat when the invitation was made. `secrets` is a text to keep with
the save, and nowhere else: it holds the seat's private key.
"""

import json
from collections.abc import Awaitable, Callable
from typing import Protocol

from force_core.play.relay_address import is_relay_address

MOST_MESSAGE_BYTES = 32_768
"""In UTF-8. web/relay/envelope.js holds the other side to the same limit."""


class RelayError(Exception):
    """A link, an address or a message cannot be used, or this browser cannot play live."""


class Connection(Protocol):
    def publish(self, text: str) -> None:
        """Replace this seat's message. The latest is sent again at each reconnection.

        A watcher's goes nowhere. Raises `RelayError` beyond `MOST_MESSAGE_BYTES`.
        """

    def close(self) -> None:
        """Nothing is heard after this."""


class Relay(Protocol):
    def new_keys(self, side: int) -> Awaitable[str]:
        """The secrets of an inviter on `side`. Nothing connects. May raise `RelayError`."""

    def accept(self, text: str) -> Awaitable[str]:
        """A guest's secrets from an `invitation`, or a watcher's from `watching`.

        Each call makes a new guest, so prefer a save with the same `game_id`. Nothing connects.
        Raises `RelayError` for a damaged text.
        """

    def connect(
        self,
        url: str,
        secrets: str,
        on_message: Callable[[int, str], None],
        on_presence: Callable[[int, bool], None],
        on_status: Callable[[bool], None],
        on_secrets: Callable[[str], None],
        on_seat_taken: Callable[[], None],
    ) -> Connection:
        """Keep connecting until closed. Raises `RelayError` unless `is_relay_address(url)`.

        No handler is called before this returns, and none for one's own side. A side is absent
        until `on_presence` says otherwise. `on_secrets` gives secrets to save in place of the old.
        After `on_seat_taken`, a guest who came second hears both sides, as a watcher does.
        """


def require_relay_address(url: str) -> None:
    if not is_relay_address(url):
        raise RelayError("a relay's address is wss://, or ws:// on loopback")


def require_message_size(text: str) -> None:
    if len(text.encode()) > MOST_MESSAGE_BYTES:
        raise RelayError("the message is too long")


def game_id(secrets: str) -> str:
    """The same for both players and every watcher, and no secret."""
    return str(json.loads(secrets)["id"])


def side_of(secrets: str) -> int | None:
    """`None` for a watcher."""
    side: int | None = json.loads(secrets)["side"]
    return side


def watching(secrets: str) -> str:
    """The text for a watching link's fragment: letters, digits, `-`, `_` and `.`."""
    return str(json.loads(secrets)["watching"])


def invitation(secrets: str) -> str:
    """The same with the joining secret, from a player's secrets."""
    return f"{watching(secrets)}.{json.loads(secrets)['joining']}"
