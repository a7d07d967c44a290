"""What makes the site an installable app that works with no network."""

import hashlib
import json

from force_cli.catalogues import languages
from force_cli.site.cache import fingerprint
from force_cli.site.errors import SiteError
from force_cli.site.line_endings import with_lf
from force_cli.site.page import description
from force_cli.site.sources import WEB, Files, read_folder, under
from force_core.language import ENGLISH, Language

PAGE = "index.html"
WORKER = "service-worker.js"
ICON_SIZES = (192, 512)
DIGEST_LENGTH = 32  # Half of SHA-256: ample against accidents, and the page carries the list.


def icon_name(size: int) -> str:
    return f"icons/icon-{size}.png"


def with_offline_support(files: Files) -> Files:
    """`files`, with a manifest, icons, and a service worker that keeps every one of them."""
    files = files | under("icons", read_folder(WEB / "icons", "*.png"))
    files |= {_manifest_name(language): _manifest(language) for language in languages().values()}
    files |= {name: (WEB / name).read_bytes() for name in ("offline.js", WORKER)}
    files = {name: with_lf(name, content) for name, content in files.items()}
    version = fingerprint(files)
    worker = files.pop(WORKER)
    # The page names its own files, so that a tab keeps to them whatever the host has by then.
    others = {name: content for name, content in files.items() if name != PAGE}
    files[PAGE] = _with_head(files[PAGE], _release(version, others))
    pages = {name: _stamped(page) for name, page in files.items() if name.endswith(".html")}
    release = f"const RELEASE = {_release(version, files)};\n\n"
    return files | pages | {WORKER: release.encode() + worker}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]


def _release(version: str, files: Files) -> str:
    digests = {name: _digest(content) for name, content in sorted(files.items())}
    return json.dumps({"version": version, "files": digests}, separators=(",", ":"))


def _stamped(page: bytes) -> bytes:
    """
    `page`, ending with its own digest, by which the worker knows it when a host has rewritten it.

    Minifiers keep an attribute, where they would drop a comment. A page cut short lacks it.
    """
    stamp = f'<template data-stamp="end-of-{_digest(page)}"></template>'.encode()
    before, end, after = page.rpartition(b"</body>")
    return before + stamp + end + after if end else page + stamp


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


def _manifest_name(language: Language) -> str:
    """offline.js links the one in the page's language."""
    return "manifest.json" if language.code == ENGLISH.code else f"manifest.{language.code}.json"


def _manifest(language: Language) -> bytes:
    # Imported late, so that the command's other jobs do not wait for the drawing code.
    from force_core.drawing.theme import Theme

    # No `id`: it is relative to the origin, so two copies there would count as one app.
    manifest = {
        "name": "FORCE",
        "short_name": "FORCE",
        "lang": language.code,
        "description": language.wording(description()),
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
