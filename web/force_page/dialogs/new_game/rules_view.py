"""The part of New game that is folded away until it is asked for."""

from force_core.drawing.markup import escape
from force_core.rules.handicap import Handicap
from force_core.rules.variant import PEG_COUNTS, Variant, stretch_range
from force_page.language import tr
from force_page.state.commands import BOARDS, Command
from force_page.ui.controls import Button, choices, menu_field, paragraph, row, runs
from force_page.ui.names import colour_names

UNFOLD = Command("unfold-rules")


def rules_html(boards: dict[str, str], chosen: str, first_fields: str, is_open: bool) -> str:
    """`boards` has each board's name under its rows. The form fills in the empty parts."""
    red, blue = colour_names()
    steps: dict[str, str] = {
        Handicap.NONE: tr("None"),
        Handicap.SMALL: tr("Small"),
        Handicap.MEDIUM: tr("Medium"),
        Handicap.LARGE: tr("Large"),
    }
    question = tr("Who is stronger?")
    by_colour = choices("stronger", question, {"1": red, "2": blue}, "1")
    by_seat = choices(
        "stronger-seat", question, {"here": tr("I am"), "other": tr("My opponent")}, "other"
    )
    return (
        f"<details id='other-rules'{' open' if is_open else ''}>"
        f"<summary {runs(UNFOLD)}>{escape(tr('More options'))}</summary>"
        f"<div class='fields'>{first_fields}"
        + row(menu_field("board", tr("Board"), boards, chosen), Button(BOARDS, tr("My boards")))
        + "<div id='limits'></div>"
        + choices("handicap", tr("Handicap"), steps, Handicap.NONE)
        + "<div id='stronger' class='fields' hidden>"
        + paragraph(tr("The stronger player gets longer bands, which take longer to free."))
        + f"<div data-for='friend'>{by_colour}</div>"
        + f"<div data-for='computer message'>{by_seat}</div></div>"
        + "<div id='rules-note' role='status'></div></div></details>"
    )


def limits_html(variant: Variant) -> str:
    """Only the numbers that the board allows are offered."""
    pegs = {str(n): str(n) for n in PEG_COUNTS if 2 * n <= len(variant.board.holes)}
    stretches = {str(n): str(n) for n in stretch_range(variant.board)}
    return row(
        menu_field("pegs", tr("Pegs"), pegs, str(variant.pegs)),
        menu_field("stretch", tr("Stretch of a band"), stretches, str(variant.stretch[0])),
    )
