"""The sheet that gives a blog snippet for the game on the table."""

from force_page.browser.page import Page


class EmbedSheet:
    def __init__(self, page: Page) -> None:
        self._page = page
