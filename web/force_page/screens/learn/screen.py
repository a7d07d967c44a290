"""Learn: the lessons, and which are passed."""

from force_page.page import Page
from force_page.place import Place
from force_page.screens.learn.progress import unfinished_lessons
from force_page.screens.learn.view import lessons_html
from force_page.state.commands import LEARN


class LearnScreen(Place):
    def __init__(self, page: Page) -> None:
        super().__init__(page, LEARN)

    def html(self) -> str:
        unfinished = unfinished_lessons(self.page.store.passed_lessons)
        return lessons_html(unfinished) + self.page.storage_note.html()
