"""The sheets that take a game in and give one out."""

from force_core import Game, Refusal, write_record
from force_core.drawing.markup import escape
from force_page.language import explain, tr
from force_page.state.commands import Command
from force_page.ui.controls import Button, paragraph, row, text_area
from force_page.ui.text import text_html

CHOOSE_FILE = Command("choose-file")
OPEN_RECORD = Command("open-record")
EXPORT_RECORD = Command("export-record")
EXPORT_SVG = Command("export-svg")
EXPORT_PNG = Command("export-png")


def import_html(text: str = "", refusal: Refusal | None = None) -> str:
    return (
        text_area("record", tr("Paste a record or a link, or drop a file here"), text)
        + (_fault(refusal) if refusal else "")
        + "<input type='file' id='record-file' hidden>"
        + row(
            Button(CHOOSE_FILE, tr("Choose a file"), "upload"),
            Button(OPEN_RECORD, tr("Open"), style="primary"),
        )
    )


def _fault(refusal: Refusal) -> str:
    place = "" if refusal.line is None else tr("Line {number}:", number=refusal.line)
    item = f"<code>{text_html(refusal.text)}</code>" if refusal.text else ""
    return (
        f"<p class='refusal' role='alert'>{escape(place)} {item} {text_html(explain(refusal))}</p>"
    )


def export_html(game: Game, unsaved: bool) -> str:
    warning = tr("This browser’s storage is blocked or full, so the game is not being saved.")
    return (
        (paragraph(warning, "refusal") if unsaved else "")
        + text_area("record", tr("The record of this game"), write_record(game), readonly=True)
        + row(
            Button(EXPORT_RECORD, tr("Record"), "download", "primary"),
            Button(EXPORT_SVG, "SVG", "download"),
            Button(EXPORT_PNG, "PNG", "download"),
        )
    )
