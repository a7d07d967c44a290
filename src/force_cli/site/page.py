"""The page itself: index.html with its markers filled, and the files that it refers to."""

import html
import json
import re

from force_cli.catalogues import languages
from force_cli.site.errors import SiteError
from force_cli.site.home import prerendered
from force_cli.site.preview import preview_tags
from force_cli.site.sources import WEB, Files, read_folder

PYSCRIPT_PLUGINS = (
    "codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal",
)  # fmt: skip
PYSCRIPT_CONFIG = {
    "interpreter": "./pyodide/loader.js",  # The default is on another origin.
    "plugins": [f"!{name}" for name in PYSCRIPT_PLUGINS],  # Each would be a download.
}
BOOT = WEB / "boot"
INLINE_SCRIPTS = (
    "profile.js", "language.js", "requirements.js", "theme.js", "install.js", "status.js",
)  # fmt: skip
BOOT_PARTS = ("bridge.js", "downloads.js", "unzip.js", "stand_ins.js", "start.js")
FIRST_STYLES = "base.css", "controls.css", "layout.css", "sheet.css", "boot.css", "board.css"
LAST_STYLES = "zoom.css", "print.css"
"""The others go between these by name, so to override another's rule, be more specific."""
END_OF_STYLES = b":root { --styles: whole; }\n"
"""boot/requirements.js looks for it, since a browser uses half a style sheet without complaint."""
_CSS_STRING_OR_COMMENT = re.compile(rb"""(?P<string>(["'])(?:\\.|.)*?\2)|/\*.*?\*/""", re.DOTALL)


def page_files(code: Files) -> Files:
    """The page's part of the site. `code` is the runtime and the game, which the page starts."""
    # Imported late, so that the command's other jobs do not wait for them.
    from force_core.drawing import icon_svg, live_board

    markup, figures = prerendered()
    index = fill_markers(
        (WEB / "index.html").read_text(encoding="utf-8"),
        {
            "head": _head(code),
            "board": live_board(),
            **{marker: not_in_embeds(each) for marker, each in markup.items()},
            "early-position": not_in_embeds(_inline_script("position.js")),
            "no-script": _no_script_notice(),
        },
    )
    return figures | {
        # One file, since each import between them would cost a round trip.
        "boot.js": b"\n".join((BOOT / part).read_bytes() for part in BOOT_PARTS),
        "worker.js": (WEB / "worker.js").read_bytes(),
        "icon.svg": icon_svg().encode(),
        "style.css": _style_sheet(),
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


def not_in_embeds(markup: str) -> str:
    return f"<!-- full page -->{markup}<!-- /full page -->"


def _style_sheet() -> bytes:
    from force_core.drawing.theme import page_style

    files = read_folder(WEB / "force_page", "**/*.css") | read_folder(BOOT, "*.css")
    by_name = {path.rpartition("/")[2]: css for path, css in files.items()}
    between = sorted(by_name.keys() - {*FIRST_STYLES, *LAST_STYLES})
    sheets = (by_name[name] for name in (*FIRST_STYLES, *between, *LAST_STYLES))
    return b"\n".join((page_style().encode(), *map(without_comments, sheets), END_OF_STYLES))


def without_comments(css: bytes) -> bytes:
    return _CSS_STRING_OR_COMMENT.sub(lambda found: found["string"] or b"", css)


def _head(code: Files) -> str:
    config = html.escape(json.dumps(PYSCRIPT_CONFIG))
    # Inline, because PyScript would ask for a file only once Python is up: one more round trip.
    entry = (WEB / "main.py").read_text(encoding="utf-8")
    hints = {name: hint for name in code if (hint := _preload_hint(name))}
    return "\n".join(
        [
            f'<meta name="description" content="{html.escape(description())}">',
            not_in_embeds("\n".join([*preview_tags(description()), _inline_script("folder.js")])),
            *_theme_colours(),
            json_script("catalogues", {code: each._asdict() for code, each in languages().items()}),
            json_script("boot-sentences", _boot_sentences()),
            # Content-Length would not do for progress: a host that compresses gives another size.
            json_script("boot-sizes", {name: len(code[name]) for name in hints}),
            *map(_inline_script, INLINE_SCRIPTS),
            '<link rel="stylesheet" href="style.css">',
            "<script>forceRequireStyles();</script>",  # A script waits for the sheets before it.
            '<link rel="icon" href="icon.svg" type="image/svg+xml">',
            *hints.values(),
            # Being its own target keeps PyScript from adding an output element to the layout.
            f'<script type="py" id="python-entry" target="python-entry" config="{config}">',
            f"{entry}</script>",
            # Async, so that Python is compiled while the page is still being laid out.
            '<script type="module" async id="boot-script" src="boot.js"></script>',
        ]
    )


def _inline_script(name: str) -> str:
    return f"<script>\n{(BOOT / name).read_text('utf-8')}</script>"


def description() -> str:
    return str(_boot_sentences()["description"])


def _theme_colours() -> list[str]:
    from force_core.drawing.theme import Theme

    return [
        f'<meta name="theme-color" content="{theme.colour("ground")}" data-theme="{theme}"'
        f' media="(prefers-color-scheme: {theme})">'
        for theme in Theme
    ]


def _boot_sentences() -> dict[str, str | list[str]]:
    return dict(json.loads((BOOT / "sentences.json").read_bytes()))


def _no_script_notice() -> str:
    """In every language, since it takes a script to choose one."""
    notice = str(_boot_sentences()["no-script"])
    return " ".join(
        f'<span lang="{code}">{html.escape(language.wording(notice))}</span>'
        for code, language in languages().items()
    )


def json_script(name: str, value: object) -> str:
    """`value` as a data element, which no text in it can close."""
    text = json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def _preload_hint(name: str) -> str | None:
    if name.endswith(".js"):
        return f'<link rel="modulepreload" href="{name}">'
    if name.endswith((".wasm", ".zip", ".json")):
        return f'<link rel="preload" href="{name}" as="fetch" crossorigin>'
    return None
