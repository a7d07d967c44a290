"""Small sounds, and their mute."""

from force_page.browser.page import Page


class Sounding:
    def __init__(self, page: Page) -> None:
        self._page = page
