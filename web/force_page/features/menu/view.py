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


def status_html(button: Button | None, offline: str) -> str:
    if button:
        return str(button)
    return f"<span>{escape(tr('Ready offline'))}</span>" if offline else ""


def menu_html(
    is_game: bool, switches: Iterable[Button], themes: str, languages: str, offline: str
) -> str:
    places = (
        Button(commands.HOME, tr("Home"), "home"),
        Button(commands.MY_GAMES, tr("My games"), "shelf"),
        Button(commands.BOARDS, tr("My boards"), "board"),
        Button(commands.LESSONS, tr("Lessons"), "bulb"),
        Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
        Button(commands.LADDER, tr("Ladder"), "ladder"),
        Button(commands.BACKUP, tr("Backup"), "archive"),
    )
    tools = (
        Button(commands.PLAYERS, tr("Players"), "people", enabled=is_game),
        Button(commands.TYPE_ACTION, tr("Type a move"), "keyboard"),
        Button(commands.SHARE, tr("Share link"), "share"),
        Button(commands.EMBED, tr("Embed"), "code"),
        Button(commands.IMPORT, tr("Import"), "upload"),
        Button(commands.EXPORT, tr("Export"), "download"),
        Button(commands.STUDY, tr("Study"), "book"),
        Button(commands.ANALYSE, tr("Analyse"), "graph"),
        Button(commands.COMPOSE, tr("Edit position"), "pencil"),
    )
    notes = {
        "ready": tr("Ready offline: everything works with no network."),
        "update": tr("Ready offline. A new version will start the next time you open FORCE."),
    }
    note = paragraph(notes[offline]) if offline in notes else ""
    return (
        _group(tr("Go to"), "tiles", *places)
        + _group(tr("This game"), "tiles", *tools)
        + _group(tr("Settings"), "switches", *switches)
        + f"<div class='menu-pair'>{_group(tr('Theme'), 'options', themes)}"
        + f"{_group(tr('Language'), 'options', languages)}</div>{note}"
    )


def _group(title: str, style: str, *buttons: Button | str) -> str:
    title = escape(title)
    return (
        f"<div class='menu-group' role='group' aria-label='{title}'>"
        f"<h3 class='caption'>{title}</h3>"
        f"<div class='{style}'>{''.join(map(str, buttons))}</div></div>"
    )
