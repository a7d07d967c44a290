"""Telling the site's pages which MQTT broker carries their live games."""

import html

from force_cli.site.errors import SiteError
from force_cli.site.offline import with_changed_files
from force_cli.site.sources import Files
from force_core.play.relay_address import is_relay_address

PAGES = ("index.html", "embed.html")


def require_relay_address(url: str) -> None:
    if not is_relay_address(url):
        raise SiteError(
            "--relay must be a broker's address, with no password:"
            " wss://, such as wss://example.org/mqtt, or ws:// on loopback"
        )


def with_relay(url: str, site: Files) -> Files:
    opening = f'<html data-relay="{html.escape(url)}" '.encode()
    return with_changed_files(
        site, lambda name, text: text.replace(b"<html ", opening, 1) if name in PAGES else text
    )
