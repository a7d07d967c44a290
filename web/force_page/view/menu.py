"""The header, and the menu behind it."""

from force_core.drawing.markup import escape
from force_page.language import tr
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


def menu_html(facing: bool, offline: str) -> str:
    buttons = (
        Button("games", tr("My games"), "shelf"),
        Button("table-mode", tr("Table mode"), "facing", pressed=facing),
        Button("share", tr("Share link"), "share"),
        Button("embed", tr("Embed"), "code"),
        Button("import", tr("Import"), "upload"),
        Button("export", tr("Export"), "download"),
    )
    notes = {
        "ready": tr("Ready offline: everything works with no network."),
        "update": tr("Ready offline. A new version will start the next time you open FORCE."),
    }
    note = paragraph(notes[offline]) if offline in notes else ""
    return f"<div class='tiles'>{''.join(map(str, buttons))}</div>{note}"
