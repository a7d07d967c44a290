"""The sheets that take a game in and give one out."""

from force_core import Game, Refusal, write_record
from force_core.drawing.markup import escape
from force_page.language import explain, tr
from force_page.view.controls import Button, paragraph, row, text_area


def import_html(text: str = "", refusal: Refusal | None = None) -> str:
    return (
        text_area("record", tr("Paste a record or a link, or drop a file here"), text)
        + (_fault(refusal) if refusal else "")
        + "<input type='file' id='record-file' hidden>"
        + row(
            Button("choose-file", tr("Choose a file"), "upload"),
            Button("open-record", tr("Open"), style="primary"),
        )
    )


def _fault(refusal: Refusal) -> str:
    place = "" if refusal.line is None else tr("Line {number}:", number=refusal.line)
    item = f"<code>{escape(refusal.text)}</code>" if refusal.text else ""
    return f"<p class='refusal' role='alert'>{escape(place)} {item} {escape(explain(refusal))}</p>"


def export_html(game: Game, unsaved: bool) -> str:
    warning = tr("This browser’s storage is blocked or full, so the game is not being saved.")
    return (
        (paragraph(warning, "refusal") if unsaved else "")
        + text_area("record", tr("The record of this game"), write_record(game), readonly=True)
        + row(
            Button("export-record", tr("Record"), "download", "primary"),
            Button("export-svg", "SVG", "download"),
            Button("export-png", "PNG", "download"),
        )
    )


def link_html(url: str) -> str:
    return text_area("link", tr("Copy this link. It holds the whole game."), url, readonly=True)
