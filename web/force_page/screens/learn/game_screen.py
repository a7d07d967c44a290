"""One of the course's games. The learner is Red, and a win passes it. It is never rated."""

from force_page.board_screen.playing import PlayingScreen
from force_page.language import tr, trn
from force_page.page import Page
from force_page.screens.learn.attempt import Attempt
from force_page.screens.learn.course import STEPS, Step, words
from force_page.screens.learn.guided import GuidedScreen
from force_page.screens.learn.panel import heading, next_button
from force_page.state import commands
from force_page.state.events import PositionChanged, SessionChanged
from force_page.state.seats import HERE, Seats, ladder_seat
from force_page.ui.controls import Button
from force_page.ui.news import sentences
from force_page.ui.panel import Panel
from force_page.ui.stars import stars_html


class StepGameScreen(GuidedScreen, PlayingScreen):
    has_move_list = False

    def __init__(self, page: Page, step: Step, detail: str = "") -> None:
        super().__init__(page, step)
        self._attempt = Attempt(page, step, detail)

    def enter(self) -> None:
        self._attempt.open(Seats(HERE, ladder_seat(self._step.opponent)))

    @property
    def shows_race(self) -> bool:
        return True

    @property
    def _is_won(self) -> bool:
        outcome = self.session.position.outcome
        return outcome is not None and outcome.winner == 1

    @property
    def stars_won(self) -> int:
        return self._attempt.stars

    def hear(self, event: object) -> None:
        if isinstance(event, PositionChanged):
            self.flag("data-lesson", None if self.session.position.outcome else "open")
            if self._is_won:
                self._attempt.keep_pass()
        if isinstance(event, SessionChanged):
            self.address = self._attempt.address
        super().hear(event)

    def hint(self) -> None:
        self._attempt.extra_tries += 1
        self.address = self._attempt.address
        super().hint()

    def rematch(self) -> None:
        self._attempt.extra_tries = 0
        self.session.open(self._attempt.start, seats=self.session.seats)

    def link(self) -> str:
        return self._step.fragment

    def own_panel(self) -> Panel:
        step, usual = self._step, super().own_panel()
        # Redo leaves its place on a small phone to the button that reads aloud.
        usual = usual.with_buttons(*(b for b in usual.buttons if b.command != commands.REDO))
        if self._attempt.played or self.board.tool.under_way or self.board.draft:
            return usual
        par = trn(
            "Win in {count} move for three stars.",
            "Win in {count} moves for three stars.",
            step.par,
        )
        title = heading(step, self.page.store.passed_lessons.has(step.number))
        return Panel(title, sentences(words(step).task, par), usual.buttons)

    def result_buttons(self) -> tuple[Button, Button, Button]:
        again, onward = Button(commands.REMATCH, tr("Try again")), next_button(self._step)
        if self._step is STEPS[-1]:
            other = Button(commands.PUZZLES, tr("Puzzles"))
        else:
            other = Button(commands.LEARN, tr("Learn"))
        first, second = (onward, again) if self._is_won else (again, onward)
        return first._replace(style="primary"), other, second._replace(style="")

    def result_note(self) -> str:
        return stars_html(self._attempt.stars, arriving=True) if self._is_won else ""
