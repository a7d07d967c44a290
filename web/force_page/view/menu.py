"""The header, and the menu behind it."""

from collections.abc import Iterable

from force_core.drawing.markup import escape
from force_core.language import Language
from force_page.language import in_use, tr
from force_page.view.controls import Button, paragraph


def header_html() -> str:
    buttons = (
        Button("new-game", tr("New game"), "plus", "shrinks"),
        Button("rules", tr("How to play"), "help", "round"),
        Button("menu", tr("Menu"), "menu", "round"),
    )
    return "".join(map(str, buttons))


def status_html(unsaved: bool, offline: str) -> str:
    if unsaved:
        return str(Button("export", tr("Not saved: export"), style="unsaved"))
    return f"<span>{escape(tr('Ready offline'))}</span>" if offline else ""


def menu_html(facing: bool, sound: bool, offline: str, languages: Iterable[Language]) -> str:
    buttons = (
        Button("home", tr("First screen"), "home"),
        Button("games", tr("My games"), "shelf"),
        Button("lessons", tr("Lessons"), "bulb"),
        Button("puzzles", tr("Puzzles"), "puzzle"),
        Button("share", tr("Share link"), "share"),
        Button("embed", tr("Embed"), "code"),
        Button("import", tr("Import"), "upload"),
        Button("export", tr("Export"), "download"),
        Button("table-mode", tr("Table mode"), "facing", pressed=facing),
        Button("sound", tr("Sound"), "sound" if sound else "muted", pressed=sound),
        Button("type-action", tr("Type a move"), "keyboard"),
    )
    notes = {
        "ready": tr("Ready offline: everything works with no network."),
        "update": tr("Ready offline. A new version will start the next time you open FORCE."),
    }
    note = paragraph(notes[offline]) if offline in notes else ""
    switch = "".join(map(_language_button, languages))
    commands = "".join(map(str, buttons))
    return f"<div class='tiles'>{commands}</div><div class='tiles'>{switch}</div>{note}"


def _language_button(language: Language) -> str:
    code = language.code
    button = Button(
        "language", language.name, "globe", argument=code, pressed=code == in_use().code
    )
    return f"<span lang='{code}' style='display:grid'>{button}</span>"
