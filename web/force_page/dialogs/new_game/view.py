"""The sheet that starts a game."""

from enum import StrEnum

from force_core.drawing.markup import escape
from force_page.dialogs.new_game.clock_choice import clock_html
from force_page.language import tr
from force_page.state.commands import INVITE, Command
from force_page.ui.controls import Button, choices, paragraph, row, text_field
from force_page.ui.names import colour_names
from force_page.ui.opponents import faces_html

QUICK_START = Command("quick-start")
FULL_GAME = Command("full-game")
CANCEL = Command("cancel-quick-start")
COMPUTER = "computer"
"""The field whose value is an opponent's key."""


class Opponent(StrEnum):
    FRIEND = "friend"
    COMPUTER = "computer"
    MESSAGE = "message"


def new_game_html(
    opponent: Opponent, computer: str, table_mode: Button, partners_html: str, options_html: str
) -> str:
    """The style sheet shows each part only for the opponents in its `data-for`."""
    opponents: dict[str, str] = {
        Opponent.FRIEND: tr("A friend"),
        Opponent.COMPUTER: tr("The computer"),
        Opponent.MESSAGE: tr("Play by message"),
    }
    invite = Button(INVITE, tr("Invite a friend by link"), "globe")
    return (
        f"<div class='new-game' data-opponent='{opponent}'>"
        + choices("opponent", tr("Play against"), opponents, opponent)
        + (f"<div data-for='friend'>{partners_html}</div>" if partners_html else "")
        + f"<div data-for='friend' id='table-choice' class='switches'>{table_mode}</div>"
        + f"<div data-for='friend message'>{row(invite)}</div>"
        + f"<div data-for='computer'>{faces_html(COMPUTER, computer)}"
        + "<div id='about-opponent' aria-live='polite'></div></div>"
        + f"{options_html}<div id='start'>{start_buttons_html()}</div></div>"
    )


def first_options_html(names: tuple[str, str], side: int, is_match: bool) -> str:
    red, blue = colour_names()
    sides = {"1": red, "2": blue}
    lengths = {"short": tr("Short"), "long": tr("Long")}
    tangles = choices("length", tr("Quick start’s ready tangle"), lengths, "short")
    games = {"one": tr("One game"), "match": tr("Match: one on each side")}
    name_fields = row(
        text_field("player1", sides["1"], names[0], red),
        text_field("player2", blue, names[1], blue),
    )
    order = tr("Quick start: Red moves first. Full set-up: Red lays first, Blue moves first.")
    side_field = choices("side", tr("You play"), sides, str(side))
    return (
        f"<div data-for='friend message' id='names'>{name_fields}</div>"
        f"<div data-for='computer message' id='side'>{side_field}</div>"
        + paragraph(order)
        + clock_html()
        + choices("games", tr("Games"), games, "match" if is_match else "one")
        + f"<div id='length'>{tangles}</div>"
    )


def start_buttons_html(refusal: str = "") -> str:
    why = f"<div role='alert'>{paragraph(refusal, 'refusal')}</div>" if refusal else ""
    return why + row(
        Button(FULL_GAME, tr("Full set-up")),
        Button(QUICK_START, tr("Quick start"), "bolt", "primary"),
    )


def making_html() -> str:
    progress = (
        f"<label class='field'><span role='status'>{escape(tr('Tangling the bands…'))}</span>"
        "<progress max='100' value='0'></progress></label>"
    )
    return row(progress, Button(CANCEL, tr("Cancel")))
