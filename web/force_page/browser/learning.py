"""The commands that open, list and leave the lessons."""

from asyncio import sleep

from force_core import MalformedInput, Move, Reason
from force_page.browser.dom import Region, by_id
from force_page.browser.page import Page
from force_page.browser.saving import Saving
from force_page.friends import welcome
from force_page.language import tr
from force_page.lessons.course import LESSONS, Lesson
from force_page.lessons.listing import lessons_html
from force_page.lessons.progress import Progress
from force_page.lessons.tutor import Tutor

_SECONDS_BEFORE_REPLY = 0.9  # The learner's own band settles first.


class Learning:
    def __init__(self, page: Page, saving: Saving) -> None:
        self._page, self._table, self._saving = page, page.table, saving
        self._progress = Progress(page.settings)
        self._root = Region(by_id("game"))
        page.table.watchers.append(self._notice_pass)
        page.views.append(self._draw)
        page.commands |= {
            "learn": lambda: self._begin((self._progress.unfinished or LESSONS)[0]),
            "lessons": self._list,
            "open-lesson": self._open,
            "show-answer": self._show_answer,
            "skip-lessons": self._skip,
        }

    @property
    def _tutor(self) -> Tutor | None:
        guide = self._table.guide
        return guide if isinstance(guide, Tutor) else None

    def _draw(self) -> None:
        tutor = self._tutor
        state = ("passed" if tutor.passed(self._table) else "open") if tutor else None
        self._root.set("data-lesson", state)

    def _list(self) -> None:
        self._page.sheet.show(tr("Lessons"), lessons_html(self._progress.unfinished))

    def _open(self, fragment: str) -> None:
        lesson = next((each for each in LESSONS if each.fragment == fragment), None)
        if lesson is None:
            raise MalformedInput(Reason.NOT_A_GAME_LINK)
        self._begin(lesson)

    def _begin(self, lesson: Lesson) -> None:
        self._page.sheet.close()
        Tutor(lesson).begin(self._table)

    def _show_answer(self) -> None:
        if tutor := self._tutor:
            tutor.show_answer(self._table)

    def _skip(self) -> None:
        welcome(self._table, self._page.settings)
        self._saving.resume(self._page.settings["last-game"])  # With none, the first screen.

    def _notice_pass(self) -> None:
        tutor = self._tutor
        if tutor is None or not tutor.passed(self._table):
            return
        tutor.spotlight(self._table)
        self._progress.record(tutor.lesson)
        if not self._progress.unfinished:
            welcome(self._table, self._page.settings)
        if reply := tutor.reply(self._table):
            self._page.send_on_errand(self._play_soon(reply))

    async def _play_soon(self, reply: Move) -> None:
        await sleep(_SECONDS_BEFORE_REPLY)
        self._table.play(reply)
