"""The two printed pages."""

from force_core.drawing.markup import escape
from force_core.geometry import PEG_RADIUS
from force_core.names import shown_name
from force_core.rules.variant import Variant
from force_page.dialogs.printing.drawing import board_svg, outer_size, ruler_svg, spacing
from force_page.language import decimal, tr

_SLACK_BAND = 0.75
"""A band's length at rest, as a part of the shortest way across: it must still be taut there."""


def pages_html(name: str, variant: Variant) -> str:
    check = tr(
        "Holes are {spacing} mm apart. If this ruler is not true, print again at 100%.",
        spacing=spacing(variant.board),
    )
    heading = escape(" · ".join(filter(None, ("FORCE", shown_name(name, 30)))))
    return (
        f"<section><h2 translate='no'>{heading}</h2>{board_svg(variant.board)}"
        f"{ruler_svg()}<p>{escape(check)}</p></section>"
        f"<section><h2>FORCE · {escape(tr('Build it and play'))}</h2>"
        f"{_building(variant)}{_rules(variant)}</section>"
    )


def _part(title: str, tag: str, *points: str) -> str:
    items = "".join(f"<li>{escape(point)}</li>" for point in points)
    return f"<h3 class='caption'>{escape(title)}</h3><{tag}>{items}</{tag}>"


def _building(variant: Variant) -> str:
    board = variant.board
    step, (width, height) = spacing(board), outer_size(board)
    return _part(
        tr("Materials"),
        "ul",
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
        tr(
            "A piece of string {length} mm long: the stretch limit, {stretch} times the distance"
            " between holes.",
            length=variant.stretch[0] * step,
            stretch=variant.stretch[0],
        ),
    )


def _rules(variant: Variant) -> str:
    setting_up = _part(
        tr("Setting up"),
        "ol",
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
    moving = _part(
        tr("Each turn"),
        "ol",
        tr("Choose a peg that touches one of your bands. Just grazing it counts."),
        tr(
            "Put the spare in an empty hole with the same symbol. A hole is closed while any band"
            " crosses or touches its ring."
        ),
        tr("Take your chosen peg out, and let the bands snap tight. That peg is the next spare."),
    )
    winning = _part(
        tr("Winning"),
        "ul",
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
    return setting_up + moving + winning
