"""Solving one puzzle. In an embed it neither reads nor keeps any progress."""

from functools import partial

from force_core import Study
from force_core.drawing.arrows import note_marks
from force_core.puzzles import Puzzle
from force_page.board_screen.prompts import plain_prompt
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.screens.puzzles import panel
from force_page.screens.puzzles.attempt import Attempt, Stage
from force_page.screens.puzzles.bookmark import Bookmark
from force_page.screens.puzzles.daily.keeper import DailyPuzzle
from force_page.screens.puzzles.daily.sharing import SHARE_RESULT, share_day
from force_page.screens.puzzles.explainer import Explainer
from force_page.screens.puzzles.hints import answer
from force_page.screens.puzzles.progress import entry_of, next_unsolved
from force_page.screens.puzzles.training.trainer import Training
from force_page.screens.puzzles.visit import PuzzleVisit, Step, StepTaken
from force_page.state.address import PUZZLE, Address
from force_page.state.commands import PUZZLES
from force_page.state.destinations import NewStudy
from force_page.state.events import Played, PositionChanged, StoreChanged
from force_page.state.history import History
from force_page.store.daily_record import DailyRecord
from force_page.store.puzzles import Moves, good_moves
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

_LEAST_MS = 850  # An instant answer would land while the player's move is still settling.


class PuzzleScreen(BoardScreen):
    can_step = has_move_list = False
    repeats_instructions = True

    def __init__(self, page: Page, puzzle: Puzzle, visit: PuzzleVisit, moves: Moves) -> None:
        """Opening never changes the stored attempt. Only a move or Start again does."""
        super().__init__(page)
        self._clock, self._is_embedded, self._moves = page.platform.clock, page.is_embedded, moves
        self._solved, self._attempts = page.store.solved_puzzles, page.store.attempts
        stored = () if page.is_embedded else self._attempts.of(puzzle.link)
        self.attempt, self.puzzle_link = Attempt(puzzle, visit, stored), puzzle.link
        self._daily, self._training, self._explainer = (
            DailyPuzzle(page),
            Training(page),
            Explainer(self),
        )
        self._defence = self.new_task_slot()
        self.commands.handle(panel.NEXT_PUZZLE, self._open_next)
        self.commands.handle(panel.RESTART, self._restart)
        self.commands.handle(panel.RETRY, self._retry)
        self.commands.handle(panel.LOOK_BACK, lambda: self._explainer.look_back(self.attempt))
        self.commands.handle_with(SHARE_RESULT, partial(share_day, page, self.new_task_slot()))

    def enter(self) -> None:
        if (day := self.attempt.visit.day) is not None:
            DailyRecord(self.page.store, self._clock).mark_opened(day)
        self.session.open(self.attempt.read(self._moves))
        if self.attempt.puzzle.length > 1:
            self.page.engine.warm_up()  # Its Worker starts while the player looks at the board.

    @property
    def stage(self) -> Stage:
        return self.attempt.stage(self.session.history)

    def lets_play(self) -> bool:
        return self.stage is Stage.TO_MOVE

    def _open_next(self) -> None:
        link = next_unsolved(self._solved, self.attempt.link)
        self.page.go(Address(link) if link else Address(screen=PUZZLES.name))

    def _restart(self) -> None:
        old = self.attempt
        self.attempt = Attempt(old.puzzle, old.visit, old.based_on)
        self._keep(self.attempt, ())
        self.session.open(old.puzzle.game)

    def _retry(self) -> None:
        self.session.open(self.attempt.last_sound_turn(self.session.history.shown))

    def hint(self) -> None:
        """Give a clue. Asked again, show the whole move."""
        attempt, game = self.attempt, self.session.history.shown
        hint = attempt.next_clue(game) or answer(attempt.winning_move(game))
        words, before = hint.text, self._framing().score
        self.board.tool.deselect()
        # Pointing out the only legal move gives nothing away.
        if not attempt.was_hinted(game) and len(game.position.legal_moves) > 1:
            attempt.note_hint(game)
            self._report(Step.HINT)
        if (score := self._framing().score) != before:
            words = sentences(words, tr("A hint counts as a miss. {score}.", score=score))
        self.page.messages.advise(words, hint.arrow, hint.highlighted_holes)

    def new_study(self) -> NewStudy:
        self._count_as_hint()
        return super().new_study()

    def open_editor(self) -> None:
        self._count_as_hint()
        super().open_editor()

    def _count_as_hint(self) -> None:
        """A study and the editor both lead to the engine's answer."""
        if self.stage is not Stage.SOLVED and entry_of(self.attempt.link):
            self._report(Step.HINT)
            words = tr("Studying a puzzle before you solve it counts as a hint.")
            score = self._framing().score if self.attempt.visit.training else ""
            self.page.toast.show(sentences(words, score and f"{score}."))

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, PositionChanged):
            self._position_changed(event)
        elif isinstance(event, StoreChanged):
            self._training.forget_standing()
            self._catch_up()

    def _position_changed(self, event: PositionChanged) -> None:
        self._defence.cancel()
        attempt, history = self.attempt, self.session.history
        self._explainer.position_changed(event, attempt)
        if self.stage is Stage.AWAITING_DEFENCE:
            self._defence.start(self._defend(attempt))
        if isinstance(event, Played) and not self._is_embedded:
            self._played(attempt, history)
        if isinstance(event, Played) and self.stage is Stage.SOLVED:
            self.page.celebration.start(attempt.player)
        mark = Bookmark(attempt.visit, attempt.based_on, attempt.write(history.game))
        self.address = Address(attempt.link, f"{PUZZLE}:{attempt.link}", mark.write())

    def _played(self, attempt: Attempt, history: History) -> None:
        """A move is judged once the defence has answered it."""
        stage, moves = attempt.stage(history), attempt.write(history.game)
        if stage is Stage.SOLVED:
            self._attempts.remove(attempt.link)
            attempt.based_on = ()
            self._report(Step.GOOD_MOVE, solves=True)
        elif stage is Stage.FAILED:
            # The next visit takes it up where Try again would.
            self._keep(attempt, attempt.write(attempt.last_sound_turn(history.game)))
            self._report(Step.WRONG_MOVE)
        else:
            stored = self._attempts.of(attempt.link)
            is_made_elsewhere = good_moves(stored) >= good_moves(moves)
            self._keep(attempt, moves)
            if stage is Stage.TO_MOVE and not is_made_elsewhere:
                self._report(Step.GOOD_MOVE)

    def _keep(self, attempt: Attempt, moves: Moves) -> None:
        if not self._is_embedded:
            self._attempts.keep(attempt.link, moves, attempt.based_on)
            if self._attempts.of(attempt.link) == moves:
                attempt.based_on = moves

    def _catch_up(self) -> None:
        """Follow another tab, or a backup, that has got further with this puzzle."""
        attempt, stored = self.attempt, self._attempts.of(self.attempt.link)
        if self.stage is not Stage.SOLVED and good_moves(stored) > good_moves(attempt.based_on):
            attempt.based_on = stored
            self.session.open(attempt.read(stored))

    def _report(self, step: Step, solves: bool = False) -> None:
        if self._is_embedded:
            return
        taken = StepTaken(self.attempt.link, self.attempt.visit, step, solves)
        self._daily.step_taken(taken)
        self._training.step_taken(taken)
        if solves:
            self._solved.mark(taken.link)

    async def _defend(self, attempt: Attempt) -> None:
        history, due = self.session.history, self._clock.frame_time() + _LEAST_MS
        reply, winning = await self.page.engine.defend(history.shown, attempt.moves_left(history))
        await self._clock.sleep(max(0, due - self._clock.frame_time()))
        if winning:
            attempt.note_winning_move(history.shown.play(reply), winning)
        self.session.play(reply)

    def link(self) -> str:
        return self.puzzle_link

    def study(self) -> Study:
        return self.attempt.study_at(self.session.history) or super().study()

    @property
    def shows_race(self) -> bool:
        return False

    def layers(self) -> dict[str, str]:
        """The idea once it is asked for, or else what the puzzle's author drew."""
        note = self.attempt.note_at(self.session.history)
        return {"puzzle": self._explainer.marks(self.attempt) or note_marks(note)}

    def own_panel(self) -> Panel:
        attempt, history, tool = self.attempt, self.session.history, self.board.tool
        is_instructing = tool.under_way or history.position.any_symbol
        framing = self._framing()._replace(explanation=self._explainer.words(attempt))
        usual = plain_prompt(self.session, tool)
        prompt = panel.puzzle_prompt(usual, attempt, history, is_instructing, framing)
        advice = self.page.messages.advice
        shows_move = bool(advice and advice.arrow)
        return prompt.with_buttons(
            *panel.puzzle_buttons(attempt, history, framing, self._is_embedded, shows_move)
        )

    def _framing(self) -> panel.Framing:
        attempt = self.attempt
        if attempt.visit.day is not None:
            return self._daily.framing(attempt.visit.day, self.stage)
        if attempt.visit.training:
            return self._training.framing(attempt, self.stage)
        was_solved = not self._is_embedded and attempt.link in self._solved
        return panel.list_framing(attempt.link, was_solved)
