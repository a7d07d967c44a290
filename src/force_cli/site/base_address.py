"""Telling the site's pages their public address, for shared links and their previews."""

import html
import re
from urllib.parse import urlsplit

from force_cli.site.errors import SiteError
from force_cli.site.offline import with_changed_files
from force_cli.site.preview import with_picture_in
from force_cli.site.relay_address import PAGES
from force_cli.site.sources import Files


def hosted_at(base: str, site: Files) -> Files:
    folder = _folder(base)
    opening = f'<html data-base="{html.escape(folder)}" '.encode()

    def change(name: str, text: bytes) -> bytes:
        if name not in PAGES:
            return text
        return with_picture_in(folder, text).replace(b"<html ", opening, 1)

    return with_changed_files(site, change)


def _folder(base: str) -> str:
    try:
        parts = urlsplit(base)
        is_web_address = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        is_web_address = False
    if not is_web_address or not base.isprintable() or re.search(r"[ ?#]", base):
        raise SiteError("--base must be the site's address, such as https://example.org/force/")
    return base.removesuffix("/index.html").rstrip("/") + "/"
