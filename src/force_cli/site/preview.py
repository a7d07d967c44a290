"""The Open Graph tags and picture with which a chat app shows a link to the site."""

import html
import re
from urllib.parse import urlsplit

from force_cli.site.errors import SiteError
from force_cli.site.sources import Files

PICTURE = "preview.png"
"""In web/ and in the site. scripts/render_preview.py draws it."""
WIDTH, HEIGHT = 1200, 630


def preview_tags(description: str) -> list[str]:
    # No og:url: some apps open it in place of the link, which would lose the game after the #.
    properties = {
        "type": "website",
        "title": "FORCE",
        "description": description,
        "image": PICTURE,
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": "Red and blue elastic bands, tangled round pegs on a star chart",
    }
    tags = [_tag(name, content) for name, content in properties.items()]
    return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def hosted_at(base: str, site: Files) -> Files:
    """`site`, with the picture's full address, without which many apps show no picture."""
    relative, absolute = (_tag("image", folder + PICTURE) for folder in ("", _folder(base)))
    return site | {"index.html": site["index.html"].replace(relative.encode(), absolute.encode())}


def _tag(name: str, content: str) -> str:
    return f'<meta property="og:{name}" content="{html.escape(content)}">'


def _folder(base: str) -> str:
    try:
        parts = urlsplit(base)
        is_web_address = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        is_web_address = False
    if not is_web_address or not base.isprintable() or re.search(r"[ ?#]", base):
        raise SiteError("--base must be the site's address, such as https://example.org/force/")
    return base.removesuffix("/index.html").rstrip("/") + "/"
