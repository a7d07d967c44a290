"""The HTML that puts a game in a blog post. docs/blogging.md describes it.

It is one frame that carries its own poster, so the post needs no script and fetches nothing. The
poster's link takes that frame to embed.html.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.drawing.theme import system_style
from force_core.formats.link import write_link
from force_core.language import ENGLISH, Language
from force_core.names import shown_name
from force_core.rules.game import Game
from force_core.rules.position import Phase

MAX_TITLE_LENGTH = 60


class Kind(StrEnum):
    PLAY = "play"
    REPLAY = "replay"
    DIAGRAM = "diagram"


class Words(NamedTuple):
    """All that a poster says, as plain text."""

    players: tuple[str, str]
    standing: str
    activate: str
    full_game: str
    language: str = "en"


_ADDRESS = re.compile(r"(?:https?://[^/]+|\.{1,2}|(?=/))(?:/.*)?", re.IGNORECASE)
_LONG_PATH = re.compile(r"<path([^>]*?) d='([^']{80,})'")

# A frame's height cannot be "its width plus the panels" without a script. A ratio held between two
# limits comes close, and the board takes up the difference.
_WIDTH = 480
_LIVE_SIZE = 700, "aspect-ratio:5/8;min-height:520px"
_STILL_SIZE = 596, "aspect-ratio:3/4;min-height:400px"

# The rows match features/embed/style.css, so that the board stays put when the game starts.
_STYLE = (
    "*{box-sizing:border-box;margin:0;min-width:0}"
    "body{position:fixed;inset:0;display:grid;gap:4px;padding:4px 0 8px;"
    "grid-template:minmax(40px,auto) minmax(0,100vw) minmax(var(--foot),1fr)/100%;"
    "color:var(--text);background:var(--ground);font:1em/1.2 Jost,Futura,system-ui,sans-serif}"
    "header,p{display:flex;align-items:center;justify-content:space-between;gap:12px}"
    "header,footer{padding:0 10px}h1,h2,b{overflow-wrap:anywhere}"
    "h1{font-size:var(--title);line-height:1.1}svg{width:100%;height:100%}"
    "a{flex:none;padding:10px 0;color:var(--accent);font-size:.875em;font-weight:600}"
    "footer{display:grid;gap:4px;align-content:space-evenly;text-align:center}"
    "p{justify-content:center;gap:20px;font-size:.9em}h2{font-size:1.1em}"
    "footer a{padding:13px;border-radius:3px;color:var(--on-accent);background:var(--solid);"
    "font-size:1em;text-decoration:none}footer a:after{content:'';position:fixed;inset:44px 0 0}"
    # The board's letters and numbers stay readable, or go, as in board.css.
    "div{container-type:size}.labels{font-size:40px}"
    "@container(width<350px) or (height<350px){.labels{font-size:48px}}"
    "@container(width<292px) or (height<292px){.labels{display:none}}"
    # In a narrow column the words take more lines, and the board gives way to them.
    "@media(max-width:287px){body{grid-template-rows:auto minmax(0,1fr) auto}"
    "p{gap:8px}footer{min-height:var(--foot)}}"
)

# Hands the picture to web/embed.js, and spares the post's Back button a step. Where the post
# forbids inline script, the link works without it.
_ON_ACTIVATION = (
    "window.name=this.hash+' '+new XMLSerializer().serializeToString("
    "document.querySelector('svg'));location.replace(this.href);return false"
)
_LONGEST_NAME = 20


def site_address(text: str) -> str:
    """The folder that holds the site, from its address or that of one of its pages.

    >>> site_address("https://example.org/force/index.html#g100PdutAz0")
    'https://example.org/force/'
    """
    address = re.split("[?#]", text.strip())[0]
    if not _ADDRESS.fullmatch(address) or " " in address or not address.isprintable():
        raise ValueError(f"{text} is not the site's address, such as https://example.org/force/")
    return re.sub(r"(?<!/)/(?:index|embed)\.html?$|/$", "", address) + "/"


def standing(game: Game, language: Language) -> str:
    """Whose turn it is, or who has won."""
    position, players, tr = game.position, _players(game, language), language.tr
    if position.outcome:
        winner = position.outcome.winner
        return tr("{name} wins!", name=players[winner - 1]) if winner else tr("A draw")
    name = players[position.turn - 1]
    if position.phase is Phase.PEGS:
        return tr("{name} to place a peg", name=name)
    if position.phase is Phase.BANDS:
        return tr("{name} to lay a band", name=name)
    return tr("{name} to move", name=name)


def words_for(game: Game, kind: Kind, language: Language = ENGLISH) -> Words:
    tr = language.tr
    activate = tr("Step through the game") if kind is Kind.REPLAY else tr("Play from here")
    players = _players(game, language)
    return Words(players, standing(game, language), activate, tr("Full game"), language.code)


def _players(game: Game, language: Language) -> tuple[str, str]:
    """The players' names, short enough for the narrowest poster."""
    first, second = game.names[0] or language.tr("Red"), game.names[1] or language.tr("Blue")
    return shown_name(first, _LONGEST_NAME), shown_name(second, _LONGEST_NAME)


def snippet(
    game: Game,
    base: str,
    kind: Kind = Kind.PLAY,
    title: str = "",
    *,
    fragment: str | None = None,
    words: Words | None = None,
    parameters: Mapping[str, str] | None = None,
) -> str:
    """One line of ASCII that shows `game`, and runs it from the site at `base` when asked to.

    `fragment` is what gets opened, by default the game's link. `parameters` go to both pages.
    """
    base, title = site_address(base), " ".join(title.split())
    fragment, words = fragment or write_link(game), words or words_for(game, kind)
    # The game goes on in the poster's language, whatever the reader's browser prefers.
    shared = {"lang": words.language, **(parameters or {})}
    own = {"kind": "" if kind is Kind.PLAY else kind.value, "title": title}
    embedded = f"{base}embed.html{_query(own | shared)}{fragment}"
    full = f"{base}index.html{_query(shared)}{fragment}"
    poster = _poster(game, title, words, full, None if kind is Kind.DIAGRAM else embedded)
    height, shape = _STILL_SIZE if kind is Kind.DIAGRAM else _LIVE_SIZE
    # `src` is used only where a blog strips `srcdoc`.
    frame = (
        f'<iframe title="{_attribute(f"FORCE: {title or words.standing}")}"'
        f' width="{_WIDTH}" height="{height}" loading="lazy" style="display:block;width:100%;'
        f"max-width:{_WIDTH}px;height:auto;{shape};max-height:{height}px;margin:1em auto;"
        f'border:0;border-radius:3px"'
        f' src="{_attribute(embedded)}" srcdoc="{_attribute(poster)}"></iframe>'
    )
    return frame.encode("ascii", "xmlcharrefreplace").decode()


def _poster(game: Game, title: str, words: Words, full: str, embedded: str | None) -> str:
    leave = f"<a href='{escape(full)}' target='_blank' rel='noopener'>{escape(words.full_game)}</a>"
    players = "".join(
        f"<b style='color:var(--{colour}-text)'>{knob} <bdi translate='no'>{escape(name)}</bdi></b>"
        for colour, knob, name in zip(("red", "blue"), "●◆", words.players, strict=True)
    )
    button = ""
    if embedded:
        button = (
            f"<a id='run' href='{escape(embedded)}' onclick=\"{_ON_ACTIVATION}\">"
            f"{escape(words.activate)}</a>"
            f"<noscript><style>#run{{display:none}}noscript{{display:grid}}</style>{leave}</noscript>"
        )
    heading, standing = escape(title or "FORCE"), escape(words.standing)
    size = "clamp(.875em,3.4vw,1em)" if len(title) > 32 else "1em"
    sizes = f"--foot:{160 if embedded else 60}px;--title:{size}"
    return (
        f"<!doctype html><html lang='{escape(words.language)}' style='{sizes}'>"
        f"<title>{heading}</title><style>{system_style(_STYLE + players)}{_STYLE}</style>"
        f"<header><h1 dir='auto'>{heading}</h1>{leave}</header>"
        f"<div role='img' translate='no' aria-label='{standing}'>"
        f"{_sharing_paths(_shortening_ids(board_svg(game)))}</div>"
        f"<footer><p>{players}</p><h2>{_standing_html(words)}</h2>{button}</footer>"
    )


def _standing_html(words: Words) -> str:
    """A browser that translates the post must leave the player's name alone."""
    for name in sorted(filter(None, words.players), key=len, reverse=True):
        before, found, after = map(escape, words.standing.partition(name))
        if found:
            return f"{before}<span translate='no'>{found}</span>{after}"
    return escape(words.standing)


def _shortening_ids(svg: str) -> str:
    """Every hole refers to its symbol by name, which adds up."""
    for index, name in enumerate(dict.fromkeys(re.findall(r"href='#([\w-]+)'", svg))):
        svg = re.sub(rf"( id='|href='#){name}'", rf"\g<1>s{index}'", svg)
    return svg


def _sharing_paths(svg: str) -> str:
    """A band is several strokes along one path. Writing that once keeps a bad tangle light."""
    paths = [match[2] for match in _LONG_PATH.finditer(svg)]
    names = {path: f"p{index}" for index, path in enumerate(paths) if paths.count(path) > 1}
    shared = "".join(f"<path id='{name}' d='{path}'/>" for path, name in names.items())

    def stroke(match: re.Match[str]) -> str:
        return f"<use{match[1]} href='#{names[match[2]]}'" if match[2] in names else match[0]

    return _LONG_PATH.sub(stroke, svg).replace("<defs>", f"<defs>{shared}", 1)


def _attribute(text: str) -> str:
    """For double quotes. Single ones stay as they are: the picture has thousands."""
    return escape(text).replace("&#39;", "'")


def _query(parameters: Mapping[str, str]) -> str:
    pairs = [f"{name}={_quoted(value)}" for name, value in parameters.items() if value]
    return f"?{'&'.join(pairs)}" if pairs else ""


def _quoted(text: str) -> str:
    data = text.encode(errors="replace")
    return re.sub(rb"[^\w.-]", lambda match: b"%%%02X" % match[0][0], data).decode()
