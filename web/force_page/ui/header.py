"""The header's buttons, and those that lead to the five places."""

from force_page.language import tr
from force_page.state import commands
from force_page.state.commands import Command
from force_page.ui.controls import Button


def header_html() -> str:
    buttons = (
        Button(commands.NEW_GAME, tr("New game"), "plus", "shrinks"),
        Button(commands.RULES, tr("How to play"), "help", "round"),
        Button(commands.MENU, tr("Menu"), "menu", "round"),
    )
    return "".join(map(str, buttons))


def place_buttons(current: Command | None = None) -> list[Button]:
    places = (
        Button(commands.PLAY, tr("Play"), "play"),
        Button(commands.LEARN, tr("Learn"), "bulb"),
        Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
        Button(commands.MY_GAMES, tr("My games"), "shelf"),
        Button(commands.SETTINGS, tr("Settings"), "sliders"),
    )
    return [place._replace(is_current=place.command == current) for place in places]
