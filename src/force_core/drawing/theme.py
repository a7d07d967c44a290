"""Every colour of the page, the stills and the posters.

Drawings and style sheets name a colour as `var(--name)`. Nothing is told by hue alone: each thing
also has a shape or a pattern.
"""

import re
from enum import StrEnum

# The name, its dark value, and its light value.
_COLOURS = {
    # The page
    "ground": ("#0a1124", "#f1e7cf"),
    "panel": ("#131d38", "#fbf5e4"),
    "raised": ("#1f2c50", "#e8dcbd"),
    "rim": ("#3a4a78", "#bfae84"),
    "field-rim": ("#7483b0", "#7d7150"),
    "text": ("#f7efd9", "#1b2344"),
    "muted": ("#b3bcd8", "#4d5470"),
    "accent": ("#e6bd66", "#7d5200"),
    "solid": ("#e6bd66", "#1b2344"),
    "on-accent": ("#1c1400", "#fffaf0"),
    "warning": ("#ffcf70", "#96380a"),
    "good": ("#8fe6a4", "#14683a"),
    "hover": ("#e6bd6622", "#b98a2a22"),
    "shade": ("#03060fb0", "#2a241470"),
    "paper": ("#ffffff", "#ffffff"),
    # The players. The text ones are for words.
    "red": ("#ff4d42", "#dc2a1e"),
    "blue": ("#2b8fff", "#1259d1"),
    "red-text": ("#ff8f85", "#b01a10"),
    "blue-text": ("#74b8ff", "#0f4db8"),
    "on-player": ("#ffffff", "#ffffff"),
    # The board
    "sky": ("#101b3a", "#fbf5e4"),
    "frame": ("#1a2749", "#e8dcbd"),
    "chart": ("#e6d6a8", "#3b4368"),
    "outline": ("#060b1a", "#1b2344"),
    "socket": ("#04070f", "#fbf5e4"),
    "pin": ("#fffaf0", "#1b2344"),
    "pin-rim": ("#060b1a", "#ffffff"),
    "plate": ("#f7efd9", "#222c55"),
    "plate-rim": ("#9c8f6c", "#0b1029"),
    "glow": ("#ffc933", "#f0a800"),
    # The symbols are middle tones, which show both on the sky and on a peg.
    "moon": ("#d1a00c", "#e3b112"),
    "planet": ("#8f62e6", "#a580f2"),
    "earth": ("#1c9a5c", "#2fb673"),
    "sun": ("#e8740a", "#f58a1f"),
    "star": ("#6f7da8", "#97a3c6"),
    "satellite": ("#cf4aaa", "#e26cc0"),
    # The faces
    "shine": ("#fff", "#fff"),
    "pale-red": ("#ffab94", "#ff9f85"),
    "pale-blue": ("#8fe3ff", "#55c3f2"),
    "face-ink": ("#2b2430", "#2b2430"),
    "cream": ("#f1e2c8", "#f1e2c8"),
    "rust": ("#b5622a", "#b5622a"),
    "tan": ("#b98558", "#b98558"),
    "grey": ("#a9b4c4", "#a9b4c4"),
    "slate": ("#8a8494", "#8a8494"),
    "lilac": ("#e3cdf0", "#e3cdf0"),
    "pink": ("#f7b6c6", "#f7b6c6"),
}

PLAYER_COLOURS = {1: "var(--red)", 2: "var(--blue)"}
BAND_COLOURS = ("var(--blue)", "var(--red)") * 2
"""In the order of laying."""

_REFERENCE = re.compile(r"var\(--([a-z-]+)\)")


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"

    def colour(self, name: str) -> str:
        return _COLOURS[name][self is Theme.LIGHT]

    def colours(self) -> list[str]:
        return [self.colour(name) for name in _COLOURS]

    def painted(self, svg: str) -> str:
        """`svg` with plain colours, for programs that know no CSS variables.

        Only attributes are changed, so a player's name stays as it is.
        """

        def paint(tag: re.Match[str]) -> str:
            return _REFERENCE.sub(lambda reference: self.colour(reference[1]), tag[0])

        return re.sub(r"<[^>]*>", paint, svg)


def variables(theme: Theme, used_in: str | None = None) -> str:
    """CSS declarations of all the theme's colours, or of those that `used_in` names."""
    used = _COLOURS.keys() if used_in is None else set(_REFERENCE.findall(used_in))
    colours = (f"--{name}:{theme.colour(name)}" for name in _COLOURS if name in used)
    # `only` keeps a browser's forced dark mode from repainting the colours.
    return ";".join((f"color-scheme:only {theme}", *colours))


def system_style(used_in: str | None = None) -> str:
    """CSS that gives a document the colours of the system's theme."""
    dark, light = (f":root{{{variables(theme, used_in)}}}" for theme in Theme)
    return f"{dark}@media(prefers-color-scheme:light){{{light}}}"


def page_style() -> str:
    """Like `system_style`, unless `data-theme` on the root names a theme. Paper is light."""
    chosen = (f":root[data-theme={theme}]{{{variables(theme)}}}" for theme in Theme)
    paper = f"@media print{{:root,:root[data-theme]{{{variables(Theme.LIGHT)}}}}}"
    return "\n".join((system_style(), *chosen, paper, _backdrop_style(), ""))


def _backdrop_style() -> str:
    """In older browsers, a dialog's backdrop inherits no variable from the page."""
    dark, light = (f"::backdrop{{--shade:{theme.colour('shade')}}}" for theme in Theme)
    chosen = f"[data-theme=dark] {dark}[data-theme=light] {light}"
    return f"{dark}@media(prefers-color-scheme:light){{{light}}}{chosen}"
