"""Pinned fonts, which stand for what a device shows where the page's own is missing."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from force_cli.site.cache import Cache
from force_cli.site.node import install_packages
from force_cli.site.runtime import NPM_FILES
from force_cli.site.sources import CHECKOUT
from harness.board import Board

_PINS = Path(__file__).parents[1] / "fonts"
# Each is the default on some systems. For each file, the weights that it serves.
FONTS = {
    "wide": {
        f"@fontsource/dejavu-sans/files/dejavu-sans-latin-{weight}-normal.woff2": weight
        for weight in ("400", "700")
    },
    "tall": {
        f"@fontsource-variable/noto-sans/files/noto-sans-{letters}-wght-normal.woff2": "100 900"
        for letters in ("latin", "vietnamese")
    },
}
_LOADED = "family => [...document.fonts].some(face => face.family == family)"
_LOAD = """async ([family, files]) => {
    for (const [base64, weight] of files) {
        const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
        document.fonts.add(await new FontFace(family, bytes, {weight}).load());
    }
}"""


@cache
def _packages() -> Path:
    pins = {name: (_PINS / name).read_bytes() for name in NPM_FILES}

    def install(folder: Path) -> None:
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        install_packages(folder)

    return Cache(CHECKOUT / ".cache").folder("fonts", pins, install) / "node_modules"


def use_font(board: Board, font: str) -> None:
    """Set the page in one of `FONTS` for the rest of this test."""
    if not board.page.evaluate(_LOADED, font):
        files = [
            (b64encode((_packages() / name).read_bytes()).decode(), weight)
            for name, weight in FONTS[font].items()
        ]
        board.page.evaluate(_LOAD, [font, files])
    board.restyle(f":root {{ font-family: {font} }}")
