"""A broker in memory, shared by tabs, and the seating rules of web/relay/ without cryptography."""

import json
import re
from itertools import count

from force_page.platform.relay import RelayError, require_message_size, require_relay_address

_NUMBERS = count(1)


class FakeBroker:
    """Give the same one to each `Tab`. Absence is reported at once, with no grace."""

    def __init__(self, url="wss://relay.example.org/"):
        self.url, self.is_up = url, True
        self.tabs, self.connections = [], []
        self.retained = {}
        """By game's id, then by kind and author."""

    def go_down(self, forget=True):
        self.is_up = False
        if forget:
            self.retained.clear()
        self.deliver()

    def come_back(self):
        self.is_up = True
        self.deliver()

    def deliver(self):
        """Let every tab that is awake hear what is new, and draw."""
        for tab in list(self.tabs):
            if not tab.is_asleep and tab.relay.catch_up():
                tab.wake()


class FakeRelay:
    def __init__(self, broker):
        self._broker = broker
        self.connections = []
        self.urls = []
        """Every address that the page has tried."""

    async def new_keys(self, side):
        number = next(_NUMBERS)
        return _secrets(f"{side}.key{number}", side, f"join{number}", "inviter")

    async def accept(self, text):
        match = re.fullmatch(r"(([12])\.key(\d+))(?:\.(join\3))?", text)
        if not match:
            raise RelayError
        if not match[4]:
            return _secrets(match[1], None, None, None)
        return _secrets(match[1], 3 - int(match[2]), match[4], f"guest{next(_NUMBERS)}")

    def connect(self, url, secrets, on_message, on_presence, on_status, on_secrets, on_seat_taken):
        require_relay_address(url)
        self.urls.append(url)
        broker = self._broker if self._broker and self._broker.url == url else None
        handlers = on_message, on_presence, on_status, on_secrets, on_seat_taken
        self.connections.append(FakeConnection(broker, secrets, *handlers))
        return self.connections[-1]

    def catch_up(self):
        """Whether anything was sent or heard."""
        return sum(connection.catch_up() for connection in list(self.connections)) > 0

    def close(self):
        for connection in self.connections:
            connection.close()


class FakeConnection:
    def __init__(self, broker, secrets, on_message, on_presence, on_status, on_secrets, on_taken):
        self._broker, self._secrets = broker, json.loads(secrets)
        self._on_message, self._on_presence, self._on_status = on_message, on_presence, on_status
        self._on_secrets, self._on_taken = on_secrets, on_taken
        self.author, self.is_closed, self.is_up = self._secrets["author"], False, False
        self.game = self._secrets["id"]
        self._text, self._known, self._changes = None, {}, 0
        if broker:
            broker.connections.append(self)

    def publish(self, text):
        require_message_size(text)
        self._text = text
        if self.is_up and self._broker.is_up and self.author and not self.is_closed:
            self._broker.retained.setdefault(self.game, {})["state", self.author] = text

    def close(self):
        self.is_closed, self.is_up = True, False

    def catch_up(self):
        if self.is_closed:
            return False
        before = self._changes
        self.is_up = bool(self._broker and self._broker.is_up)
        if self._is_new("status", self.is_up):
            self._known = {"status": self.is_up} | {
                key: value for key, value in self._known.items() if key[0] == "presence"
            }
            self._on_status(self.is_up)
            if self._text is not None:
                self.publish(self._text)
        if self.is_up:
            room = self._broker.retained.setdefault(self.game, {})
            self._take_seat(room)
            self._hear(room)
        return self._changes > before

    def _is_new(self, key, value, at_first=None):
        is_new = not self.is_closed and self._known.get(key, at_first) != value
        self._known[key] = value
        self._changes += is_new
        return is_new

    def _take_seat(self, room):
        claims = [author for kind, author in room if kind == "claim"]
        guest = self._secrets["guest"] or room.get(("pin", "inviter"))
        if self.author == "inviter":
            guest = room["pin", "inviter"] = guest or next(iter(claims), None)
        elif self.author:
            has_claimed = self._secrets["hasClaimed"]
            if guest != self.author if guest else claims and not has_claimed:
                self.author = None
                self._changes += 1
                self._on_taken()
            else:
                room["claim", self.author] = True
                self._keep(hasClaimed=True)
        self._keep(guest=guest)

    def _keep(self, **changes):
        if self._secrets | changes != self._secrets and not self.is_closed:
            self._secrets |= changes
            self._changes += 1
            self._on_secrets(json.dumps(self._secrets))

    def _hear(self, room):
        first = int(self._secrets["watching"][0])
        here = [c.author for c in self._broker.connections if c.is_up and c.game == self.game]
        for side, author in (first, "inviter"), (3 - first, self._secrets["guest"]):
            if author and author != self.author:
                if self._is_new(("presence", side), author in here, at_first=False):
                    self._on_presence(side, author in here)
                text = room.get(("state", author))
                if text is not None and self._is_new(("state", side), text):
                    self._on_message(side, text)


def _secrets(watching, side, joining, author):
    seat = {"side": side, "joining": joining, "author": author, "guest": None, "hasClaimed": False}
    return json.dumps({"id": watching.replace(".key", "game"), "watching": watching} | seat)
