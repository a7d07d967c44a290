"""Which brokers a live game may go through. The build and the page both ask."""

import re

_ADDRESS = (
    r"(wss://([a-z0-9.-]+|\[[0-9a-f:]+\])|ws://(localhost|127\.0\.0\.1|\[::1\]))"
    r"(:(?P<port>[0-9]{1,5}))?(/[\w./~%?=&-]*)?"
)


def is_relay_address(url: str) -> bool:
    """Whether it is `wss://`, or `ws://` on loopback."""
    found = re.fullmatch(_ADDRESS, url, re.ASCII | re.IGNORECASE)
    return found is not None and 0 < int(found["port"] or 443) <= 65535
