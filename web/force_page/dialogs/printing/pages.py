"""The two printed pages, drawn in millimetres."""

import re

from force_core.drawing.markup import document, escape
from force_core.drawing.theme import Theme
from force_core.geometry import PEG_RADIUS
from force_core.names import shown_name
from force_core.rules.variant import Variant
from force_page.dialogs.printing.drawing import TEXT, board_svg, outer_size, ruler_svg, spacing
from force_page.language import decimal, tr

PAGE_SIZE = _WIDTH, _HEIGHT = 180, 249
"""What A4 and Letter both leave inside margins of 15 mm."""
# SVG does not wrap text. This many letters fit across, even in a wider font than ours.
_LINE_OF_TEXT = re.compile(r"[^ ].{0,92}(?= |$)")
_LEADING = 5

_Part = tuple[str, ...]
"""A title, then its points."""

_SLACK_BAND = 0.75
"""A band's length at rest, as a part of the shortest way across: it must still be taut there."""


def page_svgs(name: str, variant: Variant) -> tuple[str, str]:
    check = tr(
        "Holes are {spacing} mm apart. If this ruler is not true, print again at 100%.",
        spacing=spacing(variant.board),
    )
    width, height = outer_size(variant.board)
    board = (
        f"<g transform='translate({(_WIDTH - width - 1) / 2} 11)'>{board_svg(variant.board)}</g>"
        f"<g transform='translate(25 {height + 16})'>{ruler_svg()}</g>"
        + _text(_WIDTH / 2, height + 36, check, "text-anchor='middle'")
    )
    guide = _listed(_building(variant), *_rules(variant))
    return _page(shown_name(name, 30), board), _page(tr("Build it and play"), guide)


def _page(title: str, content: str) -> str:
    heading = _text(1, 6, " · ".join(filter(None, ("FORCE", title))), "font-size='4.6'")
    return Theme.LIGHT.painted(document(f"0 0 {_WIDTH} {_HEIGHT}", heading + content, TEXT))


def _text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f"<text x='{x:g}' y='{y:g}' {attributes}>{escape(words)}</text>"


def _listed(*parts: _Part) -> str:
    svg, y = "", 16
    for title, *points in parts:
        svg += _text(1, y, title, "font-weight='600'")
        y += _LEADING + 1
        for number, point in enumerate(points, 1):
            svg += _text(1, y, f"{number}.")
            for line in _LINE_OF_TEXT.findall(point):
                svg += _text(7, y, line)
                y += _LEADING
            y += 1
        y += 3
    return svg


def _building(variant: Variant) -> _Part:
    board = variant.board
    step, (width, height) = spacing(board), outer_size(board)
    return (
        tr("Materials"),
        tr(
            "Cork, {width} × {height} mm and about 10 mm thick. Glue the board on, cut round it,"
            " cut each numbered slit as far as its dot, and pierce each cross.",
            width=width,
            height=height,
        ),
        tr(
            "{count} pins, for {pegs} pegs and the spare. A true peg is {diameter} mm across, like"
            " the ring round each hole: a bead or a piece of straw brings a thin pin up to size.",
            count=variant.pegs + 1,
            pegs=variant.pegs,
            diameter=decimal(2 * PEG_RADIUS * step),
        ),
        tr(
            "Four thin rubber bands, two red and two blue, about {length} mm long when laid flat."
            " Each goes over and under the board, held in two slits. Only the top strand counts.",
            length=round(_SLACK_BAND * min(board.width, board.height) * step / 10) * 10,
        ),
        _strings(variant),
    )


def _strings(variant: Variant) -> str:
    red, blue = (limit * spacing(variant.board) for limit in variant.stretch)
    if red != blue:
        return tr(
            "Two pieces of string, for the handicap: {red} mm long for Red’s bands, and {blue} mm"
            " for Blue’s.",
            red=red,
            blue=blue,
        )
    return tr(
        "A piece of string {length} mm long: the stretch limit, {stretch} times the distance"
        " between holes.",
        length=red,
        stretch=variant.stretch[0],
    )


def _rules(variant: Variant) -> tuple[_Part, ...]:
    setting_up = (
        tr("Setting up"),
        tr(
            "Red starts. Take turns to put a peg in any hole, until each has placed {count}."
            " Pegs belong to nobody. The one left over is the spare.",
            count=variant.pegs // 2,
        ),
        tr(
            "Take turns to lay your opponent’s bands: first those from top to bottom, then those"
            " from left to right. A notch holds one band. The two need not face each other."
        ),
        tr(
            "Wind each band round as many pegs as you like, and at least one. From dot to dot,"
            " along its way, it may be no longer than the string. Then Blue moves first."
        ),
    )
    moving = (
        tr("Each turn"),
        tr("Choose a peg that touches one of your bands. Just grazing it counts."),
        tr(
            "Put the spare in an empty hole with the same symbol. A hole is closed while any band"
            " crosses or touches its ring."
        ),
        tr("Take your chosen peg out, and let the bands snap tight. That peg is the next spare."),
    )
    winning = (
        tr("Winning"),
        tr("The first player whose two bands are straight and touch no peg wins."),
        tr(
            "You win even if your opponent’s move frees your bands. If one move frees all"
            " four, the mover wins."
        ),
        tr(
            "If you have no move at all, you may use an open hole of any symbol. If no"
            " hole is open, the game is drawn."
        ),
    )
    return setting_up, moving, winning
