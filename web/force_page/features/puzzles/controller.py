"""Opening a puzzle, defending it, and keeping count."""

from functools import cached_property
from typing import NamedTuple

from force_core.drawing.arrows import note_marks
from force_core.puzzles import Puzzle, daily
from force_core.rules.board import hole_name
from force_page.features.puzzles import panel
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.features.puzzles.bookmark import Bookmark
from force_page.features.puzzles.commands import OPEN_DAY, OPEN_PUZZLE, TRAIN
from force_page.features.puzzles.daily.controller import DailyPuzzle
from force_page.features.puzzles.explainer import Explainer
from force_page.features.puzzles.list_view import puzzle_list_html
from force_page.features.puzzles.overview import overview_html
from force_page.features.puzzles.peeking import PeekWatch
from force_page.features.puzzles.progress import entry_of, next_unsolved, solved_links
from force_page.features.puzzles.sitting import Sitting, Step, StepTaken
from force_page.features.puzzles.training.controller import Training
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import Element
from force_page.state.address import Address
from force_page.state.commands import ALL_PUZZLES, PUZZLES
from force_page.state.events import Opened, Played, PositionChanged, StoreChanged
from force_page.state.history import History
from force_page.store.daily_record import DailyRecord
from force_page.store.puzzles import Moves, good_moves
from force_page.ui.controls import paragraph
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

_LEAST_MS = 850  # An instant answer would land while the player's move is still settling.
_NOTE_MS = 6000


class _Peeked(NamedTuple):
    """An event. It follows the hint that it counts as, so the new rating is known."""

    attempt: Attempt


class PuzzleController:
    """In an embed it neither reads nor keeps any progress."""

    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._session, self._clock = page, page.session, page.platform.clock
        self._is_embedded = is_embedded
        self._solved, self._attempts = page.store.solved_puzzles, page.store.attempts
        self._record, self._peeks = DailyRecord(page.store, self._clock), PeekWatch()
        self._daily, self._training = DailyPuzzle(page), Training(page)
        self._explainer = Explainer(page)
        self._defence, self._note_timer = page.new_task_slot(), page.new_task_slot()
        page.commands.handle_with(OPEN_PUZZLE, self.open_link)
        page.commands.handle_with(OPEN_DAY, self._open_day)
        page.commands.handle_with(TRAIN, self._train)
        page.commands.handle(panel.NEXT_PUZZLE, self._open_next)
        page.commands.handle(panel.RESTART, self._restart)
        page.commands.handle(panel.RETRY, self._retry)
        page.commands.handle(panel.HINT, self._hint)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.events.subscribe(StepTaken, self._step_taken)  # After training has asked if it is new.
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(_Peeked, self._tell_of_peek)
        page.events.subscribe(StoreChanged, self._catch_up)
        page.panel.add(self._panel)
        page.board.view.add_painter("puzzle", self._marks)

    @cached_property
    def _note(self) -> Element:
        return self._page.document.find("#toast")

    @property
    def _attempt(self) -> Attempt | None:
        return self._session.mode if isinstance(self._session.mode, Attempt) else None

    def show_overview(self) -> None:
        rating, solved = self._training.rating(), solved_links(self._solved)
        markup = overview_html(self._record, self._clock.today(), rating, solved)
        self._page.sheet.show(PUZZLES, tr("Puzzles"), markup)

    def show_all(self) -> None:
        current = self._attempt.link if self._attempt else ""
        markup = puzzle_list_html(solved_links(self._solved), next_unsolved(self._solved), current)
        self._page.sheet.show(ALL_PUZZLES, tr("All puzzles"), markup)

    def open_todays(self) -> None:
        self._open_day(self._record.due_day())

    def open_link(self, link: str, detail: str = "") -> None:
        """`detail` holds a `Bookmark`, when a reload or Back brings the puzzle up again."""
        puzzle, sitting = Puzzle.read(link), Sitting(self._clock.now())
        if self._is_embedded:
            self._open(puzzle, sitting, ())
            return
        stored = self._attempts.of(puzzle.link)
        days = self._clock.today(), self._record.due_day()
        day = next((day for day in days if daily(day).link == puzzle.link), None)
        if mark := Bookmark.read(detail):
            self._open(puzzle, mark.sitting, mark.shown if mark.based_on == stored else stored)
        elif day is not None:
            self._open_day(day)  # A friend's result leads here.
        else:
            self._open(puzzle, sitting, stored)

    def _open_day(self, day: int) -> None:
        if day <= self._clock.today():
            link = daily(day).link
            moves = self._attempts.of(link) if self._record.steps(day) else ()
            self._open(Puzzle.read(link), Sitting(self._clock.now(), day), moves)

    def _train(self, theme: str) -> None:
        """A puzzle that comes back is played from its start."""
        link = self._training.next_link(theme)
        moves = self._attempts.of(link) if self._training.is_new(link) else ()
        self._open(Puzzle.read(link), Sitting(self._clock.now(), training=theme), moves)

    def _open(self, puzzle: Puzzle, sitting: Sitting, moves: Moves) -> None:
        """Opening never changes the stored attempt. Only a move or Start again does."""
        stored = () if self._is_embedded else self._attempts.of(puzzle.link)
        attempt = Attempt(puzzle, sitting, stored)
        if sitting.day is not None:
            self._record.mark_opened(sitting.day)
        self._page.sheet.close()
        self._session.open(attempt.read(moves), mode=attempt)
        if puzzle.length > 1:
            self._page.engine.warm_up()  # Its Worker starts while the player looks at the board.

    def _open_next(self) -> None:
        if link := next_unsolved(self._solved, self._attempt.link if self._attempt else ""):
            self.open_link(link)
        else:
            self.show_all()

    def _restart(self) -> None:
        if attempt := self._attempt:
            fresh = Attempt(attempt.puzzle, attempt.sitting, attempt.based_on)
            self._keep(fresh, ())
            self._session.open(attempt.puzzle.game, mode=fresh)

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

    def _position_changed(self, event: PositionChanged) -> None:
        self._defence.cancel()
        attempt, history = self._attempt, self._session.history
        if attempt is None:
            return
        if attempt.stage(history) is Stage.AWAITING_DEFENCE:
            self._defence.start(self._defend(attempt))
        if self._is_embedded:
            return
        if isinstance(event, Played):
            self._played(attempt, history)
        self._peeks.watch(attempt, history)
        moves = attempt.write(history.game)
        mark = Bookmark(attempt.sitting, attempt.based_on, moves)
        self._page.navigator.show(Address(attempt.link, attempt.link, mark.write()))

    def _played(self, attempt: Attempt, history: History) -> None:
        """A move is judged once the defence has answered it."""
        stage, moves = attempt.stage(history), attempt.write(history.game)
        if stage is Stage.SOLVED:
            self._attempts.remove(attempt.link)
            attempt.based_on = ()
            self._report(attempt, Step.GOOD_MOVE, solves=True)
        elif stage is Stage.FAILED:
            # The next visit takes it up where Try again would.
            self._keep(attempt, attempt.write(attempt.last_sound_turn(history.game)))
            self._report(attempt, Step.WRONG_MOVE)
        else:
            stored = self._attempts.of(attempt.link)
            is_made_elsewhere = good_moves(stored) >= good_moves(moves)
            self._keep(attempt, moves)
            if stage is Stage.TO_MOVE and not is_made_elsewhere:
                self._report(attempt, Step.GOOD_MOVE)

    def _keep(self, attempt: Attempt, moves: Moves) -> None:
        if not self._is_embedded:
            self._attempts.keep(attempt.link, moves, attempt.based_on)
            if self._attempts.of(attempt.link) == moves:
                attempt.based_on = moves

    def _catch_up(self, _: StoreChanged) -> None:
        """Follow another tab, or a backup, that has got further with this puzzle."""
        attempt = self._attempt
        if attempt is None or attempt.stage(self._session.history) is Stage.SOLVED:
            return
        stored = self._attempts.of(attempt.link)
        if good_moves(stored) > good_moves(attempt.based_on):
            attempt.based_on = stored
            self._session.open(attempt.read(stored), mode=attempt)

    def _opened(self, event: Opened) -> None:
        attempt = None if self._attempt else self._peeks.peeked_at(event.after.game)
        if attempt and entry_of(attempt.link):
            self._report(attempt, Step.HINT)
            self._page.events.publish(_Peeked(attempt))

    def _tell_of_peek(self, event: _Peeked) -> None:
        """In the note above the page, since on a phone the engine's tab scrolls the prompt away."""
        words = tr("Studying a puzzle before you solve it counts as a hint.")
        is_training = event.attempt.sitting.training
        score = self._training.framing(event.attempt, Stage.TO_MOVE).score if is_training else ""
        self._note.show(paragraph(sentences(words, score and f"{score}.")))
        self._note_timer.start(self._clear_note_later())

    async def _clear_note_later(self) -> None:
        await self._clock.sleep(_NOTE_MS)
        self._note.show("")

    def _report(self, attempt: Attempt, step: Step, solves: bool = False) -> None:
        if not self._is_embedded:
            self._page.events.publish(StepTaken(attempt.link, attempt.sitting, step, solves))

    def _step_taken(self, event: StepTaken) -> None:
        if event.solves:
            self._solved.mark(event.link)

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
        was_solved = not self._is_embedded and attempt.link in self._solved
        return panel.list_framing(attempt.link, was_solved)
