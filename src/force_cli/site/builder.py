"""Putting the site together from the runtime, the game's Python and the page."""

from pathlib import Path

from force_cli.site.base_address import hosted_at
from force_cli.site.bundle import bundled_site
from force_cli.site.cache import Cache
from force_cli.site.embedding import embed_files, files_for_posts
from force_cli.site.errors import explaining_os_errors
from force_cli.site.font import font_files
from force_cli.site.gif_encoder import gif_encoder_files
from force_cli.site.line_endings import GIT_ATTRIBUTES, git_attributes
from force_cli.site.live_play import live_play_files
from force_cli.site.offline import with_offline_support
from force_cli.site.page import page_files
from force_cli.site.preview import PICTURE
from force_cli.site.relay_address import require_relay_address, with_relay
from force_cli.site.runtime import Runtime
from force_cli.site.sources import (
    CHECKOUT,
    PYTHON_PACKAGES,
    WEB,
    Files,
    read_folder,
    require_checkout,
    under,
)
from force_cli.site.target import is_free, write_site

CACHE = Cache(CHECKOUT / ".cache" / "site")
DATA_FILES = ("data/*.txt", "data/*.json")
"""Not the translations, which index.html carries."""


def build_site(target: Path, base: str | None = None, relay: str | None = None) -> None:
    """
    Write the whole static site into `target`, leaving any other files there alone.

    `base` is the address that the site will have, for shared links and their previews.
    `relay` is the address of the MQTT broker for its live games.
    """
    if relay is not None:
        require_relay_address(relay)
    files = site_files() if relay is None else with_relay(relay, site_files())
    if base is not None:
        files = hosted_at(base, files)
    with explaining_os_errors(f"cannot write the site to {target}"):
        if is_free(target, GIT_ATTRIBUTES):
            files = {GIT_ATTRIBUTES: git_attributes(files)} | files
        write_site(files, target)


def site_files() -> Files:
    """Every file of the site, with index.html last: it must not arrive before what it needs."""
    return bundled_site() or _built_from_checkout()


def _built_from_checkout() -> Files:
    require_checkout()
    with explaining_os_errors("cannot build the site"):
        runtime = Runtime.fetch(CACHE)
        code = runtime.files(_game_sources())
        files = {
            **code,
            **font_files(runtime.node_modules),
            **gif_encoder_files(runtime.node_modules),
            **live_play_files(runtime.node_modules),
            "licences/force.txt": (CHECKOUT / "LICENSE").read_bytes(),
            **page_files(code),
        }
        files |= embed_files(files["index.html"].decode()) | files_for_posts()
        files = with_offline_support(files)
        files[PICTURE] = (WEB / PICTURE).read_bytes()  # For chat apps, so not kept offline.
        return dict(sorted(files.items(), key=lambda file: file[0] == "index.html"))


def _game_sources() -> Files:
    sources: Files = {}
    for package in PYTHON_PACKAGES:
        sources |= under(package.name, read_folder(package, "**/*.py"))
        for pattern in DATA_FILES:
            sources |= under(package.name, read_folder(package, pattern))
    return sources
