"""The relay's addresses and limits, and the fake that the page's tests play through."""

import pytest

from fake_browser import FakeBroker, Tab
from force_core.play.relay_address import is_relay_address
from force_page.platform.relay import (
    MOST_MESSAGE_BYTES,
    RelayError,
    invitation,
    watching,
)


@pytest.mark.parametrize(
    "url",
    ["wss://example.org", "wss://a.example.org:8884/mqtt", "ws://127.0.0.1:80/", "ws://[::1]"],
)
def test_an_address_is_encrypted_or_on_loopback(url):
    assert is_relay_address(url)


@pytest.mark.parametrize(
    "url",
    [
        *("", "wss://", "ws://example.org", "https://example.org", "wss://example.org/\n"),
        *("ws://localhost.example.org", "ws://localhost@example.org", "wss://a.org@example.org"),
    ],
)
def test_any_other_address_is_refused(url):
    assert not is_relay_address(url)


class Visitor:
    def __init__(self, broker, link=None):
        self.tab, self.heard, self.there, self.is_taken = Tab(broker=broker), {}, {}, False
        relay = self.tab.platform.relay
        making = self.tab.clock.start(relay.accept(link) if link else relay.new_keys(2))
        self.tab.wake()
        self.secrets = making.result()
        self.connection = relay.connect(
            *(broker.url, self.secrets, self.heard.__setitem__, self.there.__setitem__),
            on_status=lambda is_up: setattr(self, "is_up", is_up),
            on_secrets=lambda secrets: setattr(self, "secrets", secrets),
            on_seat_taken=lambda: setattr(self, "is_taken", True),
        )
        self.tab.wake()

    def say(self, text):
        self.connection.publish(text)
        self.tab.wake()


def test_tabs_meet_through_the_fake_broker_and_outlast_its_memory():
    broker = FakeBroker()
    inviter = Visitor(broker)
    inviter.say("one")
    guest, late = (Visitor(broker, invitation(inviter.secrets)) for _ in range(2))
    watcher = Visitor(broker, watching(inviter.secrets))
    broker.go_down()
    guest.say("two")
    late.say("mine")
    assert (inviter.is_up, inviter.heard, guest.is_taken, late.is_taken) == (False, {}, False, True)
    broker.come_back()
    assert (inviter.heard, guest.heard) == ({1: "two"}, {2: "one"})
    assert watcher.heard == {1: "two", 2: "one"}
    guest.tab.close()
    assert watcher.there == {1: False, 2: True}
    with pytest.raises(RelayError):
        inviter.say("é" * MOST_MESSAGE_BYTES)
