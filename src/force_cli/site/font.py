"""The page's one font, from its npm package."""

from pathlib import Path

from force_cli.site.sources import Files


def font_files(node_modules: Path) -> Files:
    package = node_modules / "@fontsource-variable" / "jost"
    return {
        "fonts/jost.woff2": (package / "files" / "jost-latin-wght-normal.woff2").read_bytes(),
        "licences/jost.txt": (package / "LICENSE").read_bytes(),
    }
