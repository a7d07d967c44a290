"""Telling the site's pages which MQTT broker carries their live games."""

import html
import re
from urllib.parse import urlsplit

from force_cli.site.errors import SiteError
from force_cli.site.offline import with_changed_files
from force_cli.site.sources import Files

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")
PAGES = ("index.html", "embed.html")


def require_relay_address(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_safe = parts.scheme == "wss" or (
            parts.scheme == "ws" and parts.hostname in LOOPBACK_HOSTS
        )
        is_whole = bool(parts.hostname) and parts.port != 0 and parts.username is None
    except ValueError:
        is_safe = is_whole = False
    if not (is_safe and is_whole and re.fullmatch(r"wss?://[!-~]+", url)) or "#" in url:
        raise SiteError(
            "--relay must be a broker's address, with no password:"
            " wss://, such as wss://example.org/mqtt, or ws:// on loopback"
        )


def with_relay(url: str, site: Files) -> Files:
    opening = f'<html data-relay="{html.escape(url)}" '.encode()
    return with_changed_files(
        site, lambda name, text: text.replace(b"<html ", opening, 1) if name in PAGES else text
    )
