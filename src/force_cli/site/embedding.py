"""The page that blogs embed, the other files that they use, and an example post."""

import json
import re

from force_cli.catalogues import languages
from force_cli.site.errors import SiteError
from force_cli.site.page import fill_markers, without_comments
from force_cli.site.sources import WEB, Files

_FULL_PAGE_ONLY = re.compile("<!-- full page -->.*?<!-- /full page -->", re.DOTALL)
_REPLAY_PARTS = "steps.js", "board.js", "viewer.js"
_COMMENT_OR_INDENT = re.compile(r"^ *//.*\n|^\s+", re.MULTILINE)
_FULL_GAME_LINK = '<a id="full-game" href="index.html" target="_blank" rel="noopener">Full game</a>'


def files_for_posts() -> Files:
    """What published posts ask for by name."""
    from force_core.drawing.blog.collage import collage_files

    return {name: svg.encode() for name, svg in collage_files().items()}


def embed_files(index_html: str) -> Files:
    return {
        "replay.js": _replay_script().encode(),
        "embed.html": embed_page(index_html).encode(),
        "embed.js": (WEB / "embed.js").read_bytes(),
        "example-post.html": example_post().encode(),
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


def _replay_script() -> str:
    """One file with its words and its style, and not a module, which would need a CORS header."""
    from force_core.drawing.blog.replay import replay_words
    from force_core.drawing.theme import system_style

    folder = WEB / "replay"
    code = "".join((folder / part).read_text(encoding="utf-8") for part in _REPLAY_PARTS)
    style = without_comments((folder / "style.css").read_bytes()).decode().replace("\r", "")
    colours = system_style(code + style)
    words = {each.code: replay_words(each) for each in languages().values()}
    constants = f"const WORDS = {json.dumps(words)};\nconst STYLE = {json.dumps(colours + style)};"
    return f"{{\n{constants}\n{_COMMENT_OR_INDENT.sub('', code)}}}\n"


def example_post() -> str:
    # Imported late, so that the command's other jobs do not wait for them.
    from force_cli.proving import proved_puzzle
    from force_core import Note, read_study
    from force_core.drawing.snippet import Kind, puzzle_snippet, snippet

    folder = WEB / "example-post"
    game, puzzle = (read_study((folder / f"{n}.force").read_bytes()) for n in ("game", "puzzle"))
    line = game.end_of_line(())
    arrows = game.nodes[line[:4]].note.arrows + game.nodes[line[:5]].note.arrows
    marked = game.with_note(line[:4], Note(arrows=arrows, rings=game.nodes[()].note.rings))
    return fill_markers(
        (folder / "post.html").read_text(encoding="utf-8"),
        {
            "diagram": snippet(marked, "./", Kind.DIAGRAM, "Two homes for a moon", path=line[:4]),
            "replay": snippet(game, "./", Kind.REPLAY, "The whole game"),
            "play": snippet(game, "./", Kind.PLAY, "Blue can win", path=line[:5]),
            "puzzle": puzzle_snippet(proved_puzzle(puzzle), "./", "A puzzle"),
        },
    )
