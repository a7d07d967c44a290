"""The page's one font, from its npm package."""

from pathlib import Path

from force_cli.site.sources import Files

FONT = "fonts/jost.woff2"
FONT_STYLE = (
    '<style id="font">@font-face { font-family: Jost; font-weight: 100 900; font-display: swap;'
    f' src: url({FONT}) format("woff2"); }}</style>'
)
"""Apart from style.css, so that an embed can do without it."""


def font_files(node_modules: Path) -> Files:
    package = node_modules / "@fontsource-variable" / "jost"
    return {
        FONT: (package / "files" / "jost-latin-wght-normal.woff2").read_bytes(),
        "licences/jost.txt": (package / "LICENSE").read_bytes(),
    }
