"""The words and buttons that both ways of playing by link use."""

from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.ui.controls import Button
from force_page.ui.news import freed_news, sentences
from force_page.ui.panel import Panel


def send_button(label: str = "") -> Button:
    return Button(commands.SEND_LINK, label or tr("Send your move"), "share", "primary")


def paste_button() -> Button:
    """On iOS a link never opens in the installed app, which has no address bar either."""
    return Button(commands.PASTE_LINK, tr("Paste a link"))


def asking_to_send(page: Page, panel: Panel, step: str, label: str = "") -> Panel:
    steps = panel.only(commands.UNDO, commands.REDO)
    return with_step(page, panel, step).with_buttons(*steps, send_button(label))


def with_step(page: Page, panel: Panel, step: str) -> Panel:
    """A gesture, a result or a warning needs its own words more."""
    history = page.session.history
    is_busy = page.board.state.tool.under_way or history.outcome or history.position.any_symbol
    if is_busy or panel.is_warning:
        return panel
    return panel._replace(detail=sentences(freed_news(page.session), step))
