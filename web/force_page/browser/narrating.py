"""What a screen reader hears."""

from force_page.browser.page import Page


class Narrating:
    def __init__(self, page: Page) -> None:
        self._page = page
