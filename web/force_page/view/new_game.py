"""The sheet that starts a game."""

from force_page.language import tr
from force_page.view.controls import Button, paragraph, row, text_field
from force_page.view.words import colour_names


def new_game_html(names: tuple[str, str]) -> str:
    red, blue = colour_names()
    return (
        row(
            text_field("player1", tr("Red, who starts"), names[0], red),
            text_field("player2", blue, names[1], blue),
        )
        + paragraph(
            tr("Quick start is ready to play. In a full game you set the traps yourselves.")
        )
        + row(
            Button("full-game", tr("Full game")),
            Button("quick-start", tr("Quick start"), "bolt", "primary"),
        )
    )
