"""The opponents' faces: medallions from a star atlas, each known by its outline and its colour."""

from enum import StrEnum, auto
from math import cos, sin, tau

from force_core.drawing.markup import document


class Mood(StrEnum):
    CALM = auto()
    PLEASED = auto()
    STARTLED = auto()
    WORRIED = auto()
    BEATEN = auto()


def _shape(path: str, colour: str) -> str:
    return f"<path d='{path}' fill='var(--{colour})'/>"


def _line(path: str, colour: str = "outline", width: float = 2.4) -> str:
    return f"<path d='{path}' stroke='var(--{colour})' stroke-width='{width:g}'/>"


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f"<circle cx='{x:g}' cy='{y:g}' r='{radius:g}' fill='var(--{colour})'/>"


def _dots(path: str, colour: str, size: float) -> str:
    """`path` lists the centres, as in "1 2,3 4"."""
    return _line("".join(f"M{centre}h0" for centre in path.split(",")), colour, size)


def _eyes(left: float, right: float, y: float, gaze: float = 0) -> str:
    whites, pupils = f"{left} {y},{right} {y}", f"{left + gaze} {y},{right + gaze} {y}"
    return _dots(whites, "shine", 10) + _dots(pupils, "outline", 5.6)


def _rays(points: int, radii: tuple[int, ...]) -> str:
    corners = ((radii[step % len(radii)], tau * step / points) for step in range(points))
    return "M" + " ".join(f"{r * sin(a):.1f} {-r * cos(a):.1f}" for r, a in corners) + "z"


_FACES = {
    "luna": (
        _shape("M8-35A36 36 0 1 0 33 15C20 22 9 19 4 11L10 5 2-3C-2-14 0-26 8-35z", "moon")
        + _line("M-19-5q6 6 12 0")
        + _dots("-23 7", "sun", 8)
        + _line("M15-13h8l-8 9h8M27-23h6l-6 7h6", "text", 2)
    ),
    "presto": (
        _shape("M-1-17-25-33-18-19-41-15-25-6-42 9-23 9-31 26 4 27z", "red")
        + _shape("M0-14-28-11-17-2-28 7-14 11-18 21 4 24z", "glow")
        + _disc(13, 5, 23, "sun")
        + _eyes(10, 24, 0, gaze=2)
        + _line("M4-9l8-2M21-11l7 2")
    ),
    "libra": (
        _line("M0-34V31M-13 33h26M-29-22q14-7 29-2q15-5 29 2", "accent", 3.6)
        + _line("M-38 5l9-27 9 27M20 5l9-27 9 27", "accent", 1.4)
        + _shape("M-40 5h22a11 10 0 0 1-22 0M18 5h22a11 10 0 0 1-22 0", "satellite")
        + _disc(0, 3, 18, "satellite")
        + _dots("0-35", "satellite", 8)
        + _eyes(-7, 7, 0)
    ),
    "taurus": (
        _shape(
            "M-14-10C-38-10-38-28-28-36-29-24-22-22-10-22H10C22-22 29-24 28-36 38-28 38-10 14-10z",
            "chart",
        )
        + _shape(
            "M-19-20Q0-27 19-20L22-9Q31-10 36-4 29 3 21 1L17 20H-17L-21 1Q-29 3-36-4-31-10-22-9z",
            "red",
        )
        + _line("M-6 20H6", "pale-red", 24)
        + _eyes(-10, 10, -3)
        + _line("M-16-12l11 5M16-12l-11 5", width=3)
        + _dots("-7 19,7 19", "outline", 5)
    ),
    "hydra": (
        _line("M0-10C-34-2-32 18-8 15S27 12 24 24-6 36-18 31", "earth", 11)
        + _dots("-20 1,-19 13,-5 15,9 13,22 17,17 30,3 33", "glow", 3)
        + _line("M24-11l9 3 5-3M33-8l3 5", "red", 2)
        + _shape("M-16-20C-16-38 14-38 27-21 32-9 16-3 3-3-8-3-16-9-16-20z", "earth")
        + _dots("-3-22,12-23", "shine", 10)
        + _line("M-2-24v4M13-25v4", width=3)
        + _line("M-9-29l10 3M17-30l-8 3")
    ),
    "radar": (
        _line("M0-16v-12M-30 3v10M30 3v10", "star", 5)
        + _line("M-9-37q-4 6 0 12M9-37q4 6 0 12", "accent", 2.2)
        + _disc(0, -31, 4.5, "red")
        + _shape("M-18-17h36q8 0 8 8v32q0 8-8 8h-36q-8 0-8-8v-32q0-8 8-8z", "pale-blue")
        + _line("M-12 0h24", "outline", 18)
        + _dots("-11 0,11 0", "glow", 10)
        + _dots("-9 0,13 0", "outline", 4)
    ),
    "jupiter": (
        _disc(0, 0, 32, "planet")
        + _shape("M-20-25h40l5.5 5.6h-51zM-15.5 28h31l7-5.2h-45z", "satellite")
        + _dots("-34-22,37 14,24-32", "chart", 5)
        + _eyes(-11, 11, -5)
        + _shape("M-17-11h12v5h-12zM5-11h12v5h-12z", "planet")
        + _line("M-17-6h12M5-6h12")
        + _shape("M0 5C-9 0-13 12-24 7-20 19-6 18 0 11 6 18 20 19 24 7 13 12 9 0 0 5z", "shine")
    ),
    "orion": (
        _shape("M-24 4C-26-22-14-31 2-38 18-28 26-18 24 4L20 24H-20z", "blue")
        + _shape("M-16-8Q0-22 16-8V8Q14 22 0 23-14 22-16 8z", "moon")
        + _dots("-7-1", "shine", 10)
        + _dots("-6-1", "outline", 5.6)
        + _line("M4 0h8M-13-10l11 3M13-8l-10 2")
        + _line("M-26 29H22M-26 29l-4-4M-26 29l-4 4M-20 29l-4-4M-20 29l-4 4", "chart")
        + _shape("M33 29 21 34V24z", "red")
        + _dots("-8-21,0-24,8-27", "glow", 5)
    ),
    "polaris": (
        _shape(_rays(16, (24, 15, 37, 15)), "accent")
        + _shape(_rays(8, (46, 18)), "glow")
        + _disc(0, 0, 20, "outline")
        + _disc(0, 0, 18.5, "shine")
        + _dots("-7-2,7-2", "outline", 5)
        + _line("M-12-8q4-3 8-1M12-8q-4-3-8-1", width=2)
    ),
}

# Each face's calm mouth, and where any other mood's goes.
_MOUTHS = {
    "luna": (_line("M-13 15q6 5 12 2"), "-9 17"),
    "presto": (_shape("M6 11h20q-2 10-10 10t-10-10z", "outline"), "16 15"),
    "libra": (_line("M-5 11q5 4 10 0"), "0 12"),
    "taurus": (_line("M-5 27a7 7 0 1 0 10 0", "glow", 3), "0 26"),
    "hydra": (_line("M0-12q11 5 22-2"), "9 -11"),
    "radar": (_line("M-11 17v6h22v-6zM-4 17v6M4 17v6", width=2), "0 20"),
    "jupiter": (_line("M-4 18q4 2 8 0"), "0 22"),
    "orion": (_line("M-4 14q6 3 10-2"), "0 14"),
    "polaris": (_line("M-6 8q6 5 12 0", width=2), "0 9"),
}

_DROP = "c5 8 10 14 10 20a10 10 0 0 1-20 0c0-6 5-12 10-20z"

# A mouth, and a sign on the rim that is large enough to read on a small face.
_MOODS = {
    Mood.PLEASED: (
        _shape("M-9-4h18q-1 10-9 10t-9-10z", "outline"),
        f"<g transform='translate(32 -32)'>{_shape(_rays(8, (18, 6)), 'glow')}</g>",
    ),
    Mood.STARTLED: (
        _disc(0, 0, 5.5, "outline"),
        _disc(32, -32, 17, "glow") + _line("M32-42v11M32-22h0", width=6),
    ),
    Mood.WORRIED: (
        _line("M-9 2l4.5-4 4.5 4 4.5-4 4.5 4", width=3),
        _shape(f"M33-48{_DROP}", "blue"),
    ),
    Mood.BEATEN: (
        _line("M-8 4q8-10 16 0", width=3),
        _line("M22-8V-46", "text", 3) + _shape("M22-46h26l-6 9 6 9H22z", "shine"),
    ),
}

_MEDALLION = (
    "<circle r='48.5' fill='var(--sky)' stroke='var(--field-rim)' stroke-width='2'/>"
    "<circle r='45' stroke='var(--chart)' stroke-width='2.5' stroke-dasharray='.6 7.254'"
    " stroke-linecap='butt' opacity='.5'/>"
)


def face_svg(key: str, mood: Mood = Mood.CALM) -> str:
    """A square picture with no size of its own. It is decoration: put the name beside it."""
    attributes = "aria-hidden='true' fill='none' stroke-linecap='round' stroke-linejoin='round'"
    expression, place = _MOUTHS[key]
    if mood is not Mood.CALM:
        mouth, sign = _MOODS[mood]
        expression = f"<g transform='translate({place})'>{mouth}</g>{sign}"
        attributes += f" data-mood='{mood}'"
    picture = _MEDALLION + _FACES[key] + expression
    return document("-50 -50 100 100", picture, f"class='face' {attributes}")
