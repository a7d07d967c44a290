"""Learn: the journey, and how far the player has come."""

from force_page.page import Page
from force_page.place import Place
from force_page.screens.learn.course import STEPS
from force_page.screens.learn.progress import stars_of
from force_page.screens.learn.view import journey_html
from force_page.state.commands import LEARN


class LearnScreen(Place):
    def __init__(self, page: Page) -> None:
        super().__init__(page, LEARN)
        self._has_scrolled = False

    def html(self) -> str:
        stars = {step.number: stars_of(self.page.store, step) for step in STEPS}
        return journey_html(stars) + self.page.storage_note.html()

    def draw(self) -> None:
        super().draw()
        if not self._has_scrolled:
            self._has_scrolled = True
            if stars_of(self.page.store, STEPS[0]):  # A newcomer starts from the heading.
                self.page.document.find("#place").scroll_to("[aria-current='step']")
