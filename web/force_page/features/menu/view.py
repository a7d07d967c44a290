"""The header's buttons and status, and the menu."""

from collections.abc import Iterable

from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.state import commands
from force_page.ui.controls import Button, paragraph


def header_html() -> str:
    buttons = (
        Button(commands.NEW_GAME, tr("New game"), "plus", "shrinks"),
        Button(commands.RULES, tr("How to play"), "help", "round"),
        Button(commands.MENU, tr("Menu"), "menu", "round"),
    )
    return "".join(map(str, buttons))


def status_html(is_unsaved: bool, offline: str) -> str:
    if is_unsaved:
        return str(Button(commands.EXPORT, tr("Not saved: export"), style="unsaved"))
    return f"<span>{escape(tr('Ready offline'))}</span>" if offline else ""


def menu_html(is_game: bool, switches: Iterable[Button], languages: str, offline: str) -> str:
    buttons = (
        Button(commands.HOME, tr("First screen"), "home"),
        Button(commands.MY_GAMES, tr("My games"), "shelf"),
        Button(commands.LESSONS, tr("Lessons"), "bulb"),
        Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
        Button(commands.PLAYERS, tr("Players"), "people", enabled=is_game),
        Button(commands.SHARE, tr("Share link"), "share"),
        Button(commands.EMBED, tr("Embed"), "code"),
        Button(commands.IMPORT, tr("Import"), "upload"),
        Button(commands.EXPORT, tr("Export"), "download"),
        Button(commands.TYPE_ACTION, tr("Type a move"), "keyboard"),
        *switches,
    )
    notes = {
        "ready": tr("Ready offline: everything works with no network."),
        "update": tr("Ready offline. A new version will start the next time you open FORCE."),
    }
    note = paragraph(notes[offline]) if offline in notes else ""
    tiles = "".join(map(str, buttons))
    return f"<div class='tiles'>{tiles}</div><div class='tiles'>{languages}</div>{note}"
