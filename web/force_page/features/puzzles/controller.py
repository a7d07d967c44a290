"""Opening a puzzle, defending it, and keeping count."""

from force_core.drawing.arrows import note_marks
from force_core.puzzles import Puzzle, daily
from force_core.rules.board import hole_name
from force_page.features.puzzles import panel
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.features.puzzles.commands import OPEN_DAY, OPEN_PUZZLE, TRAIN
from force_page.features.puzzles.daily.controller import DailyPuzzle
from force_page.features.puzzles.explainer import Explainer
from force_page.features.puzzles.list_view import puzzle_list_html
from force_page.features.puzzles.overview import overview_html
from force_page.features.puzzles.progress import Progress
from force_page.features.puzzles.sitting import Sitting, Step, StepTaken
from force_page.features.puzzles.training.controller import Training
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import Address
from force_page.state.commands import ALL_PUZZLES, PUZZLES
from force_page.state.daily_record import DailyRecord
from force_page.state.events import Played, PositionChanged
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

_LEAST_MS = 850  # An instant answer would land while the player's move is still settling.
_BETWEEN = "|"
"""In an address, between the sitting and the moves. Earlier releases have only the moves."""


class PuzzleController:
    """In an embed it neither reads nor keeps any progress."""

    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._session, self._clock = page, page.session, page.platform.clock
        self._is_embedded = is_embedded
        self._progress = Progress(page.settings)
        self._daily, self._training = DailyPuzzle(page), Training(page)
        self._explainer = Explainer(page)
        self._defence = page.new_task_slot()
        page.commands.handle_with(OPEN_PUZZLE, self.open_link)
        page.commands.handle_with(OPEN_DAY, self._open_day)
        page.commands.handle_with(TRAIN, self._train)
        page.commands.handle(panel.NEXT_PUZZLE, self._open_next)
        page.commands.handle(panel.RESTART, self._restart)
        page.commands.handle(panel.RETRY, self._retry)
        page.commands.handle(panel.HINT, self._hint)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.events.subscribe(Played, self._played)
        page.events.subscribe(StepTaken, self._step_taken)  # After training has asked if it is new.
        page.panel.add(self._panel)
        page.board.view.add_painter("puzzle", self._marks)

    @property
    def _attempt(self) -> Attempt | None:
        return self._session.mode if isinstance(self._session.mode, Attempt) else None

    def show_overview(self) -> None:
        record, rating = DailyRecord(self._page.settings), self._training.rating()
        markup = overview_html(record, self._clock.today(), rating, self._progress.solved())
        self._page.sheet.show(PUZZLES, tr("Puzzles"), markup)

    def show_all(self) -> None:
        progress, current = self._progress, self._attempt.link if self._attempt else ""
        markup = puzzle_list_html(progress.solved(), progress.next_unsolved(), current)
        self._page.sheet.show(ALL_PUZZLES, tr("All puzzles"), markup)

    def open_todays(self) -> None:
        self._open_day(self._clock.today())

    def open_link(self, link: str, detail: str = "") -> None:
        """`detail` holds the sitting and its moves, when a reload or Back brings it up again."""
        puzzle, today = Puzzle.read(link), self._clock.today()
        written, _, moves = detail.rpartition(_BETWEEN)
        if self._is_embedded:
            self._open(puzzle, self._new_sitting(), moves)
        elif sitting := Sitting.read(written):
            self._open(puzzle, sitting, moves)
        elif puzzle.link == daily(today).link:
            self._open_day(today)  # A friend's result leads here.
        else:
            moves = moves or self._progress.unfinished_attempt(puzzle.link)
            self._open(puzzle, self._new_sitting(), moves)

    def _open_day(self, day: int) -> None:
        if day <= self._clock.today():
            link, is_begun = daily(day).link, DailyRecord(self._page.settings).steps(day)
            moves = self._progress.unfinished_attempt(link) if is_begun else ""
            self._open(Puzzle.read(link), self._new_sitting()._replace(day=day), moves)

    def _train(self, theme: str) -> None:
        """A puzzle that comes back is played from its start."""
        link = self._training.next_link(theme)
        moves = self._progress.unfinished_attempt(link) if self._training.is_new(link) else ""
        self._open(Puzzle.read(link), self._new_sitting()._replace(training=theme), moves)

    def _new_sitting(self) -> Sitting:
        return Sitting(self._clock.now(), self._clock.today())

    def _open(self, puzzle: Puzzle, sitting: Sitting, moves: str) -> None:
        attempt = Attempt(puzzle, sitting)
        self._page.sheet.close()
        self._session.open(attempt.read(moves), mode=attempt)
        if puzzle.length > 1:
            self._page.engine.warm_up()  # Its Worker starts while the player looks at the board.

    def _open_next(self) -> None:
        if link := self._progress.next_unsolved(self._attempt.link if self._attempt else ""):
            self.open_link(link)
        else:
            self.show_all()

    def _restart(self) -> None:
        if attempt := self._attempt:
            self._session.open(attempt.puzzle.game, mode=Attempt(attempt.puzzle, attempt.sitting))

    def _retry(self) -> None:
        if attempt := self._attempt:
            self._session.open(attempt.last_sound_turn(self._session.history.shown), mode=attempt)

    def _hint(self) -> None:
        """Point at the peg. Asked again, show the whole move."""
        attempt, game, messages = self._attempt, self._session.history.shown, self._page.messages
        if not (attempt and self._session.takes_input):
            return
        move = attempt.winning_move(game)
        source, target = map(hole_name, move)
        self._page.board.state.tool.deselect()
        if attempt.was_hinted(game):
            words = tr("Move the peg in {source} to {target}.", source=source, target=target)
            messages.advise(words, arrow=move)
        else:
            attempt.note_hint(game)
            before = self._framing(attempt).score
            self._report(attempt, Step.HINT)
            words = tr("Move the peg in {hole}. But where to?", hole=source)
            if (score := self._framing(attempt).score) != before:
                words = sentences(words, tr("A hint counts as a miss. {score}.", score=score))
            messages.advise(words, holes=frozenset([move.source]))

    def _position_changed(self, _: PositionChanged) -> None:
        self._defence.cancel()
        attempt, history = self._attempt, self._session.history
        if attempt is None:
            return
        stage = attempt.stage(history)
        if stage is Stage.AWAITING_DEFENCE:
            self._defence.start(self._defend(attempt))
        if self._is_embedded:
            return
        link, game = attempt.link, history.game
        detail = attempt.sitting.write() + _BETWEEN + attempt.write(game)
        self._page.navigator.show(Address(link, link, detail))
        # The next visit takes up a failed attempt where Try again would.
        kept = attempt.last_sound_turn(game) if stage is Stage.FAILED else game
        is_under_way = stage is not Stage.SOLVED and kept != attempt.puzzle.game
        self._progress.keep_attempt(link, attempt.write(kept) if is_under_way else "")

    def _played(self, event: Played) -> None:
        """A move is judged once the defence has answered it."""
        if attempt := self._attempt:
            stage = attempt.stage(event.after)
            if stage is not Stage.AWAITING_DEFENCE:
                step = Step.WRONG_MOVE if stage is Stage.FAILED else Step.GOOD_MOVE
                self._report(attempt, step, solves=stage is Stage.SOLVED)

    def _report(self, attempt: Attempt, step: Step, solves: bool = False) -> None:
        if not self._is_embedded:
            self._page.events.publish(StepTaken(attempt.link, attempt.sitting, step, solves))

    def _step_taken(self, event: StepTaken) -> None:
        if event.solves:
            self._progress.mark_solved(event.link)

    async def _defend(self, attempt: Attempt) -> None:
        history, due = self._session.history, self._clock.frame_time() + _LEAST_MS
        reply, winning = await self._page.engine.defend(history.shown, attempt.moves_left(history))
        await self._clock.sleep(max(0, due - self._clock.frame_time()))
        if winning:
            attempt.note_winning_move(history.shown.play(reply), winning)
        self._session.play(reply)

    def _marks(self) -> str:
        """The idea once it is asked for, or else what the puzzle's author drew."""
        if not (attempt := self._attempt):
            return ""
        return self._explainer.marks() or note_marks(attempt.note_at(self._session.history))

    def _panel(self, usual: Panel) -> Panel:
        attempt, history = self._attempt, self._session.history
        if attempt is None:
            return usual
        is_instructing = self._page.board.state.tool.under_way or history.position.any_symbol
        framing = self._framing(attempt)._replace(explanation=self._explainer.words(attempt))
        prompt = panel.puzzle_prompt(usual, attempt, history, is_instructing, framing)
        buttons = panel.puzzle_buttons(attempt, history, framing, self._is_embedded)
        return prompt.with_buttons(*buttons)

    def _framing(self, attempt: Attempt) -> panel.Framing:
        stage = attempt.stage(self._session.history)
        if attempt.sitting.day is not None:
            return self._daily.framing(attempt.sitting.day, stage)
        if attempt.sitting.training:
            return self._training.framing(attempt, stage)
        was_solved = not self._is_embedded and self._progress.is_solved(attempt.link)
        return panel.list_framing(attempt.link, was_solved)
