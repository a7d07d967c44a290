"""The sheet that starts a game."""

from force_core.engine import LEVELS
from force_page.language import tr
from force_page.view.controls import Button, choices, paragraph, row, text_field
from force_page.view.words import colour_names, level_name


def new_game_html(names: tuple[str, str], against_computer: bool, level: int) -> str:
    red, blue = colour_names()
    opponents = {"friend": tr("A friend"), "computer": tr("The computer")}
    levels = {str(number): f"{number} {level_name(number)}" for number in LEVELS}
    sides = {"1": tr("Red, who starts"), "2": blue}
    lengths = {"short": tr("Short"), "long": tr("Long")}
    return (
        choices(
            "opponent", tr("Play against"), opponents, "computer" if against_computer else "friend"
        )
        + "<div class='with-friend'>"
        + row(
            text_field("player1", sides["1"], names[0], red),
            text_field("player2", blue, names[1], blue),
        )
        + "</div><div class='with-computer'>"
        + choices("level", tr("Level"), levels, str(level))
        + choices("side", tr("You play"), sides, "1")
        + "</div>"
        + choices("length", tr("Quick start’s ready tangle"), lengths, "short")
        + paragraph(tr("Or place the pegs and tangle the bands yourselves: that is the full game."))
        + row(
            Button("full-game", tr("Full set-up")),
            Button("quick-start", tr("Quick start"), "bolt", "primary"),
        )
    )
