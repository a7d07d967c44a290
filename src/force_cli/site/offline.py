"""What makes the site an installable app that works with no network."""

import hashlib
import json
import re
from collections.abc import Callable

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
_ADDED_TO_PAGES = re.compile(
    rb'<template data-stamp="end-of-\w+"></template>'
    rb'|<link rel="manifest" href="manifest.json">\n.*?<script defer src="offline.js"></script>\n',
    re.DOTALL,
)


def icon_name(size: int) -> str:
    return f"icons/icon-{size}.png"


def with_offline_support(files: Files) -> Files:
    """`files`, with a manifest, icons, and a service worker that keeps every one of them."""
    files = files | under("icons", read_folder(WEB / "icons", "*.png"))
    files |= {_manifest_name(language): _manifest(language) for language in languages().values()}
    files |= {name: (WEB / name).read_bytes() for name in ("offline.js", WORKER)}
    return _as_release({name: with_lf(name, content) for name, content in files.items()})


def with_changed_files(site: Files, change: Callable[[str, bytes], bytes]) -> Files:
    """A finished `site`, changed, as a release of its own, so that offline copies are updated."""
    release, _, worker = site[WORKER].partition(b";\n\n")
    files = {WORKER: worker}
    for name in json.loads(release.partition(b"=")[2])["files"]:
        plain = _ADDED_TO_PAGES.sub(b"", site[name]) if name.endswith(".html") else site[name]
        files[name] = change(name, plain)
    return site | _as_release(files)


def _as_release(files: Files) -> Files:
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
