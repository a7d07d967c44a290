"""The page that blogs embed, and an example post."""

import re

from force_cli.site.errors import SiteError
from force_cli.site.page import fill_markers
from force_cli.site.sources import WEB, Files

_FULL_PAGE_ONLY = re.compile("<!-- full page -->.*?<!-- /full page -->", re.DOTALL)
_FULL_GAME_LINK = '<a id="full-game" href="index.html" target="_blank" rel="noopener">Full game</a>'


def embed_files(index_html: str) -> Files:
    return {
        "embed.html": embed_page(index_html).encode(),
        "embed.js": (WEB / "embed.js").read_bytes(),
        "example-post.html": _example_post().encode(),
    }


def embed_page(page: str) -> str:
    page = _FULL_PAGE_ONLY.sub("", page)
    for landmark, replacement in {
        "<html ": "<html data-embed ",
        # embed.js switches it on where it can load.
        '<style id="font"': '<style id="font" media="not all"',
        "</header>": f"{_FULL_GAME_LINK}</header>",
        # Not a module, which a sandboxed frame could load only with a CORS header.
        "</main>": '</main>\n<script src="embed.js"></script>',
    }.items():
        if page.count(landmark) != 1:
            raise SiteError(f"the page must hold {landmark.strip()} exactly once")
        page = page.replace(landmark, replacement)
    return page


def _example_post() -> str:
    # Imported late, so that the command's other jobs do not wait for them.
    from force_core import read_record
    from force_core.drawing.snippet import Kind, snippet

    folder = WEB / "example-post"
    game = read_record((folder / "game.force").read_bytes())
    return fill_markers(
        (folder / "post.html").read_text(encoding="utf-8"),
        {
            "diagram": snippet(game.up_to(game.setup_length), "./", Kind.DIAGRAM, "The tangle"),
            "play": snippet(game.up_to(len(game.actions) - 1), "./", Kind.PLAY, "Win in one move"),
            "replay": snippet(game, "./", Kind.REPLAY, "The whole game"),
        },
    )
