"""Opening, listing and leaving the lessons, and following a learner through one."""

import json
from contextlib import suppress

from force_core import MalformedInput, Move, Reason, Route, parse_action
from force_page.board.gestures.draft import Draft
from force_page.board.state import Marks
from force_page.features.lessons.course import LESSONS, Lesson
from force_page.features.lessons.mode import LessonMode
from force_page.features.lessons.panel import SHOW_ANSWER, lesson_panel
from force_page.features.lessons.progress import unfinished_lessons
from force_page.features.lessons.view import OPEN_LESSON, lessons_html
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import Address
from force_page.state.events import PositionChanged, SessionChanged
from force_page.store.preferences import Preference
from force_page.ui.panel import Panel

_MS_BEFORE_REPLY = 900  # The learner's own band settles first.


class LessonController:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._board = page, page.session, page.board.state
        self._passed = page.store.passed_lessons
        self._root = page.document.find("#game")
        self._reply = page.new_task_slot()
        self._shows_answer = False
        page.commands.handle_with(OPEN_LESSON, self.open_link)
        page.commands.handle(SHOW_ANSWER, self._show_answer)
        page.commands.handle(commands.SKIP_LESSONS, self._skip)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.events.subscribe(SessionChanged, self._update_address)
        page.panel.add(self._panel)
        page.marks.add(self._marks)

    @property
    def _mode(self) -> LessonMode | None:
        return self._session.mode if isinstance(self._session.mode, LessonMode) else None

    def learn(self) -> None:
        self._begin((unfinished_lessons(self._passed) or LESSONS)[0])

    def show_list(self) -> None:
        markup = lessons_html(unfinished_lessons(self._passed))
        self._page.sheet.show(commands.LESSONS, tr("Lessons"), markup)

    def open_link(self, link: str, detail: str = "") -> None:
        """`detail` holds what was done in it, when a reload or Back brings it up again."""
        lesson = next((each for each in LESSONS if each.fragment == link), None)
        if lesson is None:
            raise MalformedInput(Reason.NOT_A_GAME_LINK)
        self._begin(lesson, detail)

    def _begin(self, lesson: Lesson, detail: str = "") -> None:
        mode = LessonMode(lesson)
        game, extras = mode.start, {}
        with suppress(ValueError):  # Another release may have had another position here.
            played, extras = json.loads(detail)
            game = game.play_all(map(parse_action, played))
        self._shows_answer = lesson.answer_shown
        self._page.sheet.close()
        self._session.open(game, mode=mode, extras=extras)

    def _show_answer(self) -> None:
        answer = parse_action(self._mode.lesson.answer) if self._mode else None
        if isinstance(answer, Route) and (laying := self._board.laying):
            laying.keep(Draft.from_route(laying.position, answer))
        else:
            self._board.tool.deselect()
            self._shows_answer = True

    def _skip(self) -> None:
        self._page.preferences[Preference.WELCOMED] = "yes"
        self._page.commands.run(commands.RETURN_TO_GAME)

    def _position_changed(self, _: PositionChanged) -> None:
        self._reply.cancel()
        mode, history = self._mode, self._session.history
        if mode is None:
            self._root.set("data-lesson", None)
            return
        is_passed = mode.is_passed(history)
        self._root.set("data-lesson", "passed" if is_passed else "open")
        self._board.show_alone(mode.band_to_show_alone(history))
        if is_passed:
            self._passed.mark(mode.lesson.number)
            if not unfinished_lessons(self._passed):
                self._page.preferences[Preference.WELCOMED] = "yes"
        if reply := mode.reply(history):
            self._reply.start(self._play_soon(reply))

    def _update_address(self, _: SessionChanged) -> None:
        """A lesson has no save, so its address holds its actions and any half-laid band."""
        if mode := self._mode:
            played = self._session.history.game.actions[len(mode.start.actions) :]
            detail = json.dumps([list(map(str, played)), dict(self._session.extras)])
            self._page.navigator.show(Address(mode.link, mode.link, detail))

    async def _play_soon(self, reply: Move) -> None:
        await self._page.platform.clock.sleep(_MS_BEFORE_REPLY)
        self._session.play(reply)

    def _panel(self, panel: Panel) -> Panel:
        if mode := self._mode:
            was_passed = self._passed.has(mode.lesson.number)
            return lesson_panel(panel, mode, self._session.history, self._board.tool, was_passed)
        return panel

    def _marks(self, marks: Marks) -> Marks:
        mode = self._mode
        if mode is None or mode.is_passed(self._session.history):
            return marks
        answer = parse_action(mode.lesson.answer) if self._shows_answer else None
        arrow = answer if isinstance(answer, Move) else None
        return Marks(marks.highlighted_holes | mode.marked_holes, arrow)
