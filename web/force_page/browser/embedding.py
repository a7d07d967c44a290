"""The page inside somebody's blog."""

from force_page.browser.page import Page


class Embedding:
    def __init__(self, page: Page) -> None:
        self._page = page
