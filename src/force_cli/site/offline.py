"""What makes the site an installable app that works with no network."""

import hashlib
import json

from force_cli.site.cache import fingerprint
from force_cli.site.errors import SiteError
from force_cli.site.sources import WEB, Files, read_folder, under

PAGE = "index.html"
WORKER = "service-worker.js"
ICON_SIZES = (192, 512)
DIGEST_LENGTH = 32  # Half of SHA-256: ample against accidents, and the page carries the list.


def icon_name(size: int) -> str:
    return f"icons/icon-{size}.png"


def with_offline_support(files: Files) -> Files:
    """`files`, with a manifest, icons, and a service worker that keeps every one of them."""
    files = files | under("icons", read_folder(WEB / "icons", "*.png"))
    files |= {"manifest.json": _manifest(), "offline.js": (WEB / "offline.js").read_bytes()}
    worker = (WEB / WORKER).read_bytes()
    version = fingerprint(files | {WORKER: worker})
    # The page names its own files, so that a tab keeps to them whatever the host has by then.
    others = {name: content for name, content in files.items() if name != PAGE}
    files[PAGE] = _with_head(files[PAGE], _release(version, others))
    return files | {WORKER: f"const RELEASE = {_release(version, files)};\n\n".encode() + worker}


def _release(version: str, files: Files) -> str:
    digests = {
        name: hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]
        for name, content in sorted(files.items())
    }
    return json.dumps({"version": version, "files": digests}, separators=(",", ":"))


def _with_head(page: bytes, release: str) -> bytes:
    before, end, after = page.partition(b"</head>")
    if not end:
        raise SiteError(f"{PAGE} must hold </head>")
    tags = (
        '<link rel="manifest" href="manifest.json">\n'
        f'<link rel="apple-touch-icon" href="{icon_name(min(ICON_SIZES))}">\n'
        f'<script type="application/json" id="release">{release}</script>\n'
        '<script defer src="offline.js"></script>\n'
    )
    return before + tags.encode() + end + after


def _manifest() -> bytes:
    # Imported late, so that the command's other jobs do not wait for the drawing code.
    from force_core.drawing.theme import Theme

    # No `id`: it is relative to the origin, so two copies there would count as one app.
    manifest = {
        "name": "FORCE",
        "short_name": "FORCE",
        "description": "The 1977 game of pegs and elastic bands.",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": Theme.DARK.colour("ground"),
        "theme_color": Theme.DARK.colour("ground"),
        "icons": [
            {"src": icon_name(size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size in ICON_SIZES
            for use in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()
