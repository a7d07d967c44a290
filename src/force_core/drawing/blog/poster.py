"""The document in a snippet's frame: a picture of the position, and a way into the game."""

import re
from string import ascii_letters

from force_core.drawing.blog.words import Words
from force_core.drawing.markup import escape
from force_core.drawing.theme import system_style

# The rows match features/embed/style.css, so that the board stays put when the game starts.
_STYLE = (
    "*{box-sizing:border-box;margin:0;min-width:0}"
    "body{height:100vh;overflow:hidden;display:grid;gap:4px;padding:4px 0 8px;"
    "grid-template:minmax(40px,auto) minmax(0,100vw) minmax(var(--foot),1fr)/100%;"
    "color:var(--text);background:var(--ground);font:1em/1.2 Jost,Futura,system-ui,sans-serif}"
    "header,p{display:flex;align-items:center;justify-content:space-between;gap:12px}"
    "header,footer{padding:0 10px}h1,h2,b{overflow-wrap:anywhere}"
    "h1{font-size:var(--title);line-height:1.1}div>svg{width:100%;height:100%}"
    "a{flex:none;padding:10px 0;color:var(--accent);font-size:.875em;font-weight:600}"
    "footer{display:grid;gap:4px;align-content:space-evenly;text-align:center}"
    "p{justify-content:center;gap:20px;font-size:.9em}h2{font-size:1.1em}"
    "footer a{padding:13px;border-radius:3px;color:var(--on-accent);background:var(--solid);"
    "font-size:1em;text-decoration:none}footer a:after{content:'';position:fixed;inset:44px 0 0}"
    # The board's letters and numbers stay readable, or go, as in board.css.
    "div{container-type:size}text{font:40px Jost,system-ui,sans-serif}"
    "@container(width<350px) or (height<350px){text{font-size:48px}}"
    "@container(width<292px) or (height<292px){text{display:none}}"
    # In a narrow column the words take more lines, and the board gives way to them.
    "@media(max-width:287px){body{grid-template-rows:auto minmax(0,1fr) auto}"
    "p{gap:8px}footer{min-height:var(--foot)}}"
)

# The game cannot start, so the link to the full game takes the whole picture.
_WITHOUT_SCRIPT = "#run{display:none}header a:after{content:'';position:fixed;inset:0}"

# Hands the picture and its colours to web/embed.js, and spares the post's Back button a step. Where
# the post forbids inline script, the link works without it.
_ON_ACTIVATION = (
    "let s=document.querySelector('svg');s.append(document.querySelector('style'));"
    "window.name=this.hash+' '+new XMLSerializer().serializeToString(s);"
    "location.replace(this.href);return false"
)
_COLOUR = re.compile(r"--(?!foot|title)[a-z-]+")


def poster(svg: str, title: str, words: Words, full: str, embedded: str, more: str = "") -> str:
    """`full` and `embedded` are addresses. Without the second, the poster is a still diagram."""
    style, svg, *colours = _with_short_colours(
        system_style(f"{_STYLE}{svg}var(--red-text)var(--blue-text)") + _STYLE,
        svg,
        "--red-text",
        "--blue-text",
    )
    leave = f"<a href='{escape(full)}' target='_blank' rel='noopener'>{escape(words.full_game)}</a>"
    players = "".join(
        f"<b style='color:var({colour})'>{knob} <bdi translate='no'>{escape(name)}</bdi></b>"
        for colour, knob, name in zip(colours, "●◆", words.players, strict=True)
    )
    button = ""
    if embedded:
        button = (
            f"<a id='run' href='{escape(embedded)}' onclick=\"{_ON_ACTIVATION}\">"
            f"{escape(words.activate)}</a><noscript><style>{_WITHOUT_SCRIPT}</style></noscript>"
        )
    description = escape(words.description or words.standing)
    size = "clamp(.875em,3.4vw,1em)" if len(title) > 32 else "1em"
    sizes = f"--foot:{160 if embedded else 60}px;--title:{size}"
    return (
        f"<!doctype html><html lang='{escape(words.language)}' style='{sizes}'>"
        f"<title>FORCE</title><style>{style}</style>"
        f"<header><h1 dir='auto'>{escape(title or 'FORCE')}</h1>{leave}</header>"
        f"<div role='img' translate='no' aria-label='{description}'>"
        f"{svg}</div><footer><p>{players}</p><h2>{_standing_html(words)}</h2>{button}</footer>"
        f"{more}"
    )


def _with_short_colours(*parts: str) -> list[str]:
    """Each colour is named by one letter. The parts must hold no text of a user's."""
    names = dict(zip(dict.fromkeys(_COLOUR.findall(" ".join(parts))), ascii_letters, strict=False))
    return [_COLOUR.sub(lambda name: f"--{names[name[0]]}", part) for part in parts]


def _standing_html(words: Words) -> str:
    """A browser that translates the post must leave the player's name alone."""
    for name in sorted(filter(None, words.players), key=len, reverse=True):
        before, found, after = map(escape, words.standing.partition(name))
        if found:
            return f"{before}<span translate='no'>{found}</span>{after}"
    return escape(words.standing)
