"""The four ways to share, as tabs of one sheet."""

from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import EMBED, EXPORT, PICTURES, SHARE, Command
from force_page.ui.controls import Button


def show_tab(page: Page, opener: Command, markup: str) -> None:
    labels = {SHARE: tr("Link"), PICTURES: tr("Picture"), EMBED: tr("Blog"), EXPORT: tr("Record")}
    tabs = "".join(str(Button(tab, label, pressed=tab == opener)) for tab, label in labels.items())
    page.sheet.show(opener, tr("Share"), f"<div class='tabs'>{tabs}</div>{markup}")
