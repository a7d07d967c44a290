"""The sheet that makes a picture."""

from force_core import Game
from force_core.drawing.markup import escape
from force_core.drawing.theme import Theme
from force_page.language import tr
from force_page.state.commands import Command
from force_page.ui.controls import Button, choices, menu_field, picture, row, text_area

EXPORT_SVG = Command("export-svg")
EXPORT_PNG = Command("export-png")
EXPORT_GIF = Command("export-gif")
STOP = Command("stop-picture")
COPY_ALT_TEXT = Command("copy-alt-text")

_DOWNLOADS = {"png": EXPORT_PNG, "svg": EXPORT_SVG, "gif": EXPORT_GIF}


def sheet_html(line: Game, first: int, theme: Theme) -> str:
    """`first` is the move at which a GIF starts, until another is chosen."""
    played = enumerate(line.actions[line.setup_length :], 1)
    moves = {str(number): f"{number}. {move}" for number, move in played}
    formats = {name: name.upper() for name in _DOWNLOADS if moves or name != "gif"}
    themes: dict[str, str] = {Theme.DARK: tr("Dark"), Theme.LIGHT: tr("Light")}
    return (
        "<div class='picture-options'>"
        + choices("picture-format", tr("Format"), formats, "png")
        + choices("picture-theme", tr("Theme"), themes, theme)
        + "</div><div class='picture-options' id='picture-moves'>"
        + menu_field("picture-first", tr("First move"), moves, str(first))
        + menu_field("picture-last", tr("Last move"), moves, str(len(moves)))
        + "</div><div id='picture-preview'></div>"
        "<div><div id='picture-action'></div><div id='picture-progress'></div>"
        "<p id='picture-status' role='status'></p></div>"
        + text_area("alt-text", tr("Alt text, for readers who cannot see it"), readonly=True)
        + row(Button(COPY_ALT_TEXT, tr("Copy the alt text")))
        + "<p id='alt-text-copied' role='status'></p>"
    )


def preview_html(*drawings: str) -> str:
    return "".join(map(picture, drawings))


def action_html(file_format: str, is_busy: bool, is_possible: bool) -> str:
    if is_busy:
        return row(Button(STOP, tr("Stop"), style="primary"))
    label = tr("Download the {format}", format=file_format.upper())
    return row(Button(_DOWNLOADS[file_format], label, "download", "primary", is_possible))


def progress_html(drawn: int, total: int) -> str:
    """The encoder cannot tell how far it has got, so its bar has no value."""
    if drawn == total:
        return f"<label>{escape(tr('Encoding…'))}<progress></progress></label>"
    label = escape(tr("Drawing frame {number} of {total}…", number=drawn + 1, total=total))
    return f"<label>{label}<progress value='{drawn}' max='{total}'></progress></label>"
