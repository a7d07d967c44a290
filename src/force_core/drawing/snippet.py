"""The text that puts a game in a blog post. docs/blogging.md describes it.

It is one frame that carries its own poster, so the post needs no script. Inside the frame's tags,
where a browser ignores it, is what remains when a blog removes them: a picture and a link.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum

from force_core import Refusal
from force_core.drawing.blog import text_markup
from force_core.drawing.blog.collage import COVER, collage
from force_core.drawing.blog.compact import compact_svg
from force_core.drawing.blog.poster import poster
from force_core.drawing.blog.replay import replay_elements
from force_core.drawing.blog.words import Kind, Words, puzzle_words, tangle_words, words_for
from force_core.drawing.description import standing
from force_core.drawing.markup import escape
from force_core.formats.link import write_link, write_study_link
from force_core.language import ENGLISH, Language
from force_core.puzzles import Puzzle
from force_core.rules.game import Game
from force_core.rules.study import Path, Study

__all__ = [
    "MAX_TITLE_LENGTH",
    "Destination",
    "Kind",
    "Words",
    "picture_address",
    "puzzle_snippet",
    "site_address",
    "snippet",
    "standing",
    "tangle_snippet",
    "words_for",
]

MAX_TITLE_LENGTH = 60


class Destination(StrEnum):
    """Where the snippet will be pasted."""

    HTML = "html"
    WORDPRESS = "wordpress"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    FRAME = "frame"
    """Anywhere that takes HTML: one short line, with no poster."""


_ADDRESS = re.compile(r"(?:https?://[^/]+|\.{1,2}|(?=/))(?:/.*)?", re.IGNORECASE)

_POSTER_BUDGET = 16_400
"""In bytes, so that six fit in 100 KB. Past it, a tangle is drawn only once, in the poster."""
_MARKDOWN_BUDGET = 24_000
"""In characters. Forums that take Markdown stop at 32,000, and the author needs some."""
_DIAGRAM_LINK_BUDGET = 10_000
"""A diagram repeats its link. Past this many characters, the link leaves the notes out."""
_UNSEEN = '<div style="height:0;overflow:hidden" aria-hidden="true">'

# A frame's height cannot be "its width plus the panels" without a script. A ratio held between two
# limits comes close, and the board takes up the difference.
_WIDTH = 480
_SIZES = {
    Kind.PLAY: (700, "aspect-ratio:5/8;min-height:520px"),
    Kind.REPLAY: (800, "aspect-ratio:4/7;min-height:640px"),
    Kind.DIAGRAM: (596, "aspect-ratio:3/4;min-height:400px"),
}


def site_address(text: str) -> str:
    """The folder that holds the site, from its address or that of one of its pages.

    >>> site_address("https://example.org/force/index.html#g100PdutAz0")
    'https://example.org/force/'
    """
    address = re.split("[?#]", text.strip())[0]
    if not _ADDRESS.fullmatch(address) or " " in address or not address.isprintable():
        raise ValueError(f"{text} is not the site's address, such as https://example.org/force/")
    return re.sub(r"(?<!/)/(?:index|embed)\.html?$|/$", "", address) + "/"


def picture_address(text: str) -> str:
    """The address of a picture that the author has uploaded: whole, or relative to the post."""
    address = text.strip()
    if not address.isprintable() or re.match(r"(?!https?://)[^/?#]*:", address, re.IGNORECASE):
        raise ValueError(f"{text} is not a picture's address, such as https://example.org/a.png")
    return address


def snippet(
    game: Game | Study,
    base: str,
    kind: Kind = Kind.PLAY,
    title: str = "",
    *,
    path: Path | None = None,
    destination: Destination = Destination.HTML,
    picture: str = "",
    language: Language = ENGLISH,
    fragment: str | None = None,
    words: Words | None = None,
    parameters: Mapping[str, str] | None = None,
) -> str:
    """Text that shows `game`, and runs it from the site at `base` when asked to.

    It shows the position at `path`: by default the last, but the first in a replay with notes,
    and in a finished game that is to be replayed or played.
    `picture` is an uploaded one's address, to use where the frame cannot be. `fragment` is what
    gets opened, by default the game's link. `parameters` go to both pages.
    """
    study = game if isinstance(game, Study) else Study.of(game)
    path = _opening(study, kind, path)
    shown, note = study.game_to(path), study.nodes[path].note
    if kind is not Kind.PLAY and path == study.end_of_line(()):
        shown = study.main_line  # With its result, which would leave nothing to play.
    base, title, picture = site_address(base), " ".join(title.split()), picture_address(picture)
    words = words or words_for(shown, kind, language, note)
    fragment = fragment or _fragment(study, path, kind)
    # The game goes on in the poster's language, whatever the reader's browser prefers.
    shared = {"lang": words.language, **(parameters or {})}
    full = f"{base}index.html{_query(shared)}{fragment}"
    heading = f"FORCE: {title or words.standing}"
    label = words.full_game if kind is Kind.DIAGRAM else words.activate
    if destination is Destination.BBCODE:
        return text_markup.bbcode(shown, heading, label, full, picture)

    def embed_page(kind: Kind, place: str = "") -> str:
        own = {"kind": "" if kind is Kind.PLAY else kind.value, "title": title}
        return f"{base}embed.html{_query({**own, **shared, 'at': place})}"

    is_at_end = kind is Kind.PLAY or path == study.end_of_line(())
    embedded = embed_page(kind, "" if is_at_end else ".".join(map(str, path)) or "start") + fragment
    bare_frame = _inert(_opening_tag(kind, heading, embedded))
    if destination is Destination.FRAME:
        return f"{bare_frame}</iframe>"
    viewer = (
        replay_elements(study, path, base, embed_page(Kind.PLAY)) if kind is Kind.REPLAY else ""
    )
    run = "" if kind is Kind.DIAGRAM else embedded
    document = poster(compact_svg(shown, note), title, words, full, run, viewer)

    frame = _inert(_opening_tag(kind, heading, embedded, document))

    def with_remains(image: str) -> str:
        remains = _inert(f'<a href="{escape(full)}">{image}<br>{escape(label)}</a>')
        if destination is Destination.HTML:
            # Markdown that drops HTML keeps this paragraph. A filter of HTML leaves it unseen.
            cover = text_markup.markdown_picture(base + COVER, label, full)
            remains += f"{_UNSEEN}\n\n{cover}\n\n</div>"
        return f"{frame}{remains}</iframe>"

    description = words.description or words.standing
    if destination is Destination.MARKDOWN:
        # Markdown's renderers refuse SVG in a `data:` address.
        board = text_markup.markdown_board(shown)
        if picture:
            board = text_markup.markdown_picture(picture, description, full)
        caption = text_markup.markdown_link(f"{heading} · {label}", full)
        rest = f"\n\n{board}\n\n{caption}\n\n</iframe>"
        return (frame if len(frame + rest) <= _MARKDOWN_BUDGET else bare_frame) + rest
    if picture:
        return with_remains(f'<img src="{escape(picture)}" alt="{escape(description)}">')
    if destination is Destination.WORDPRESS:
        return with_remains(collage(shown, note, base, description))
    html = with_remains(collage(shown, note, base, words.standing))
    is_light = kind is Kind.PLAY or (kind is Kind.DIAGRAM and study.is_plain)
    if is_light and len(html) > _POSTER_BUDGET:
        return with_remains(f'<img src="{escape(base + COVER)}" alt="FORCE">')
    return html


def puzzle_snippet(
    puzzle: Puzzle,
    base: str,
    title: str = "",
    *,
    destination: Destination = Destination.HTML,
    picture: str = "",
    language: Language = ENGLISH,
) -> str:
    """Its poster has none of the author's marks, which might give the answer away."""
    return snippet(
        puzzle.game,
        base,
        Kind.PLAY,
        title,
        destination=destination,
        picture=picture,
        fragment=puzzle.link,
        words=puzzle_words(puzzle.game, puzzle.length, language),
    )


def tangle_snippet(
    game: Game,
    best: int,
    link: str,
    base: str,
    title: str = "",
    *,
    destination: Destination = Destination.HTML,
    picture: str = "",
    language: Language = ENGLISH,
) -> str:
    """For the tangle with that `game`, `best` and `link`. Its poster stops before the band."""
    return snippet(
        game,
        base,
        Kind.PLAY,
        title,
        destination=destination,
        picture=picture,
        fragment=link,
        words=tangle_words(game, best, language),
    )


def _opening(study: Study, kind: Kind, asked: Path | None) -> Path:
    """By default the end, unless that would spoil a replay or leave nothing to play."""
    if asked is not None:
        return asked[:-1] if kind is Kind.PLAY and study.nodes[asked].position.outcome else asked
    game = study.main_line
    if kind is Kind.REPLAY and (game.declared or not study.is_plain):
        return ()
    return () if game.position.outcome and kind is not Kind.DIAGRAM else study.end_of_line(())


def _fragment(study: Study, path: Path, kind: Kind) -> str:
    if kind is Kind.PLAY:
        return write_link(study.game_to(path))
    if kind is Kind.REPLAY:
        return write_study_link(study)
    with suppress(Refusal):
        if len(link := write_study_link(study)) <= _DIAGRAM_LINK_BUDGET:
            return link
    return write_link(study.line_through(path))


def _opening_tag(kind: Kind, title: str, source: str, document: str = "") -> str:
    """`source` is used only without a `document`, or where a blog strips it."""
    srcdoc = f' srcdoc="{_attribute(document)}"' if document else ""
    height, shape = _SIZES[kind]
    return (
        f'<iframe title="{_attribute(title)}"'
        f' width="{_WIDTH}" height="{height}" loading="lazy" style="display:block;width:100%;'
        f"max-width:{_WIDTH}px;height:auto;{shape};max-height:{height}px;margin:1em auto;"
        f'border:0;border-radius:3px" src="{_attribute(source)}"{srcdoc}>'
    )


def _inert(html: str) -> str:
    """In ASCII, and with nothing that a blog could take for a shortcode or a template's tag."""
    html = re.sub(r"\[(?=/?[A-Za-z])|\{(?=[{%#])", lambda found: f"&#{ord(found[0])};", html)
    return html.encode("ascii", "xmlcharrefreplace").decode()


def _attribute(text: str) -> str:
    """For double quotes. Single ones stay as they are: the picture has thousands."""
    return escape(text).replace("&#39;", "'")


def _query(parameters: Mapping[str, str]) -> str:
    pairs = [f"{name}={_quoted(value)}" for name, value in parameters.items() if value]
    return f"?{'&'.join(pairs)}" if pairs else ""


def _quoted(text: str) -> str:
    data = text.encode(errors="replace")
    return re.sub(rb"[^\w.-]", lambda match: b"%%%02X" % match[0][0], data).decode()
