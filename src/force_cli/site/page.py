"""The page itself: index.html with its markers filled, and the files that it refers to."""

import html
import importlib
import json
import sys
from collections.abc import Iterable
from types import ModuleType

from force_cli.site.errors import SiteError
from force_cli.site.sources import WEB, Files, read_folder, under

PYSCRIPT_CONFIG = {
    "interpreter": "./pyodide/pyodide.mjs",  # The default is on another origin.
    "plugins": ["!error"],  # Errors belong in the console, not in a banner that moves the board.
}


def page_files(runtime_names: Iterable[str]) -> Files:
    """The page's part of the site. `runtime_names` are the files worth preloading."""
    # Imported late, so that the command's other jobs do not wait for them.
    from force_core.drawing import icon_svg, live_board

    rules_page = _import_from_web("force_page.rules_page")
    index = fill_markers(
        (WEB / "index.html").read_text(encoding="utf-8"),
        {"head": _head(runtime_names), "board": live_board()},
    )
    figures = {name: svg.encode() for name, svg in rules_page.figures().items()}
    return under("figures", figures) | {
        "boot.js": (WEB / "boot.js").read_bytes(),
        "icon.svg": icon_svg().encode(),
        "style.css": b"\n".join(read_folder(WEB / "styles", "*.css").values()),
        "index.html": index.encode(),
    }


def fill_markers(template: str, contents: dict[str, str]) -> str:
    """Replace each `<!-- build:NAME -->` by its content."""
    for name, content in contents.items():
        marker = f"<!-- build:{name} -->"
        if template.count(marker) != 1:
            raise SiteError(f"the page must hold {marker} exactly once")
        template = template.replace(marker, content)
    return template


def _head(runtime_names: Iterable[str]) -> str:
    config = html.escape(json.dumps(PYSCRIPT_CONFIG))
    # Inline, because PyScript would ask for a file only once Python is up: one more round trip.
    entry = (WEB / "main.py").read_text(encoding="utf-8")
    return "\n".join(
        [
            '<link rel="stylesheet" href="style.css">',
            '<link rel="icon" href="icon.svg" type="image/svg+xml">',
            '<script type="module" src="boot.js"></script>',
            *filter(None, map(_preload_hint, runtime_names)),
            # Being its own target keeps PyScript from adding an output element to the layout.
            f'<script type="py" id="python-entry" target="python-entry" config="{config}">',
            f"{entry}</script>",
        ]
    )


def _preload_hint(name: str) -> str | None:
    if name.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{name}">'
    if name.endswith((".wasm", ".zip", ".json")):
        return f'<link rel="preload" href="{name}" as="fetch" crossorigin>'
    return None


def _import_from_web(module: str) -> ModuleType:
    sys.path.insert(0, str(WEB))
    try:
        return importlib.import_module(module)
    finally:
        sys.path.remove(str(WEB))
