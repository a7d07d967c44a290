"""The Open Graph tags and picture with which a chat app shows a link to the site."""

import html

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


def with_picture_in(folder: str, page: bytes) -> bytes:
    """`page`, with the picture's full address, without which many apps show no picture."""
    relative, absolute = (_tag("image", start + PICTURE) for start in ("", folder))
    return page.replace(relative.encode(), absolute.encode())


def _tag(name: str, content: str) -> str:
    return f'<meta property="og:{name}" content="{html.escape(content)}">'
