"""One lesson. A wrong try is refused, so any action beyond the lesson's record is a pass."""

from force_core import MalformedInput, Move, Reason, Route, parse_action
from force_core.rules.actions import Action
from force_core.rules.board import POINTS_BY_NAME
from force_page.board.gestures.draft import Draft
from force_page.board.state import Marks
from force_page.board_screen.prompts import plain_prompt
from force_page.page import Page
from force_page.screens.learn.attempt import Attempt
from force_page.screens.learn.course import STEPS, Step
from force_page.screens.learn.game_screen import StepGameScreen
from force_page.screens.learn.guided import GuidedScreen
from force_page.screens.learn.panel import SHOW_ANSWER, SKIP_LESSONS, lesson_panel
from force_page.screens.learn.progress import unfinished_lessons
from force_page.state import commands
from force_page.state.address import Address
from force_page.state.events import Played, PositionChanged, SessionChanged
from force_page.state.messages import NotAccepted
from force_page.store.preferences import Preference
from force_page.ui.panel import Panel

_MS_BEFORE_REPLY = 900  # The learner's own band settles first.


def open_lesson(page: Page, where: Address) -> GuidedScreen:
    if where.name == commands.NEXT_LESSON.name:
        return _screen_for(page, (unfinished_lessons(page.store.passed_lessons) or STEPS)[0])
    link, detail = (where.fragment, where.detail) if where.fragment else (where.detail, "")
    for lesson in STEPS:
        if lesson.fragment == link:
            return _screen_for(page, lesson, detail)
    raise MalformedInput(Reason.NOT_A_GAME_LINK)


def _screen_for(page: Page, step: Step, detail: str = "") -> GuidedScreen:
    return (StepGameScreen if step.is_game else LessonScreen)(page, step, detail)


class LessonScreen(GuidedScreen):
    can_step = has_move_list = False
    repeats_instructions = True

    def __init__(self, page: Page, lesson: Step, detail: str = "") -> None:
        super().__init__(page, lesson)
        self.lesson, self._attempt = lesson, Attempt(page, lesson, detail)
        self.also_tinted = frozenset({1, 2} if lesson.shows_blue_area else {1})
        self._passed, self._shows_answer = page.store.passed_lessons, lesson.answer_shown
        self._replying = self.new_task_slot()
        self.commands.handle(SHOW_ANSWER, self._show_answer)
        self.commands.handle(SKIP_LESSONS, self._skip)

    def enter(self) -> None:
        self._attempt.open()

    @property
    def _played(self) -> tuple[Action, ...]:
        return self._attempt.played

    @property
    def shows_race(self) -> bool:
        return True

    @property
    def shows_threat(self) -> bool:
        return self.takes_input

    def lets_play(self) -> bool:
        return not self._played

    def play(self, action: Action) -> None:
        position = self.session.position
        goal = self.lesson.goal
        if goal and (fault := goal(position, position.after(action))):
            self._count_extra_try()
            raise NotAccepted(fault, frozenset([action.target] if isinstance(action, Move) else []))
        super().play(action)

    def _count_extra_try(self) -> None:
        self._attempt.extra_tries += 1
        self.address = self._attempt.address

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, PositionChanged):
            self._position_changed()
        if isinstance(event, Played) and not self._awaits_reply:
            self.page.celebration.start(self._attempt.start.position.turn, self._attempt.stars)
        if isinstance(event, SessionChanged):
            self.address = self._attempt.address

    def _position_changed(self) -> None:
        self._replying.cancel()
        self.flag("data-lesson", "passed" if self._played else "open")
        self.board.show_alone(self._band_to_show_alone())
        if self._played:
            self._attempt.keep_pass()
        if self._awaits_reply:
            self._replying.start(self._reply())

    @property
    def _awaits_reply(self) -> bool:
        """The opponent's move shows what the learner's has done."""
        return self.lesson.opponent_replies and len(self._played) == 1

    async def _reply(self) -> None:
        await self.page.platform.clock.sleep(_MS_BEFORE_REPLY)
        # The highest hole is clear of the bands that the lesson is about.
        self.session.play(max(self.session.position.legal_moves, key=lambda move: move.target[1]))

    def _band_to_show_alone(self) -> int | None:
        """After a pass it is the band that the praise speaks of, which the turn would dim."""
        position, before = self.session.position, self._attempt.start.position.bands
        if self.lesson.shows_blue_area or not self._played:
            return self.lesson.band_shown_alone
        changed = (index for index, band in enumerate(position.bands) if band not in before)
        return None if position.outcome else next(changed, None)

    def _show_answer(self) -> None:
        if not self._shows_answer:
            self._count_extra_try()
        answer, self._shows_answer = parse_action(self.lesson.answer), True
        if isinstance(answer, Route) and (laying := self.board.laying):
            laying.keep(Draft.from_route(laying.position, answer))
        else:
            self.board.tool.deselect()

    def _skip(self) -> None:
        self.page.preferences[Preference.WELCOMED] = "yes"
        self.page.go(Address(screen=commands.LAST_GAME.name))

    def link(self) -> str:
        return self.lesson.fragment

    def prompt(self) -> Panel:
        return plain_prompt(self.session, self.board.tool)

    def own_panel(self) -> Panel:
        lesson, usual, tool = self.lesson, super().own_panel(), self.board.tool
        was_passed = self._passed.has(lesson.number)
        stars = self._attempt.stars if self._played else 0
        return lesson_panel(usual, lesson, tool, stars, self._awaits_reply, was_passed)

    def marks(self) -> Marks:
        if self._played:
            return Marks()
        answer = parse_action(self.lesson.answer) if self._shows_answer else None
        holes = frozenset(POINTS_BY_NAME[name] for name in self.lesson.marked)
        return Marks(holes, answer if isinstance(answer, Move) else None)
