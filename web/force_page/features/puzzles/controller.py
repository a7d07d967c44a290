"""Opening a puzzle, defending it, and keeping count."""

from force_core.drawing.arrows import note_marks
from force_core.puzzles import Puzzle
from force_core.rules.board import hole_name
from force_page.features.puzzles import panel
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.features.puzzles.list_view import OPEN_PUZZLE, puzzle_list_html
from force_page.features.puzzles.progress import Progress, of_the_day
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import Address
from force_page.state.commands import PUZZLES
from force_page.state.events import PositionChanged
from force_page.ui.panel import Panel

_LEAST_MS = 850  # An instant answer would land while the player's move is still settling.


class PuzzleController:
    """In an embed it neither reads nor keeps any progress."""

    def __init__(self, page: Page, is_embedded: bool) -> None:
        self._page, self._session, self._clock = page, page.session, page.platform.clock
        self._is_embedded = is_embedded
        self._progress = Progress(page.settings)
        self._defence = page.new_task_slot()
        page.commands.handle_with(OPEN_PUZZLE, self.open_link)
        page.commands.handle(panel.NEXT_PUZZLE, self._open_next)
        page.commands.handle(panel.RESTART, self._restart)
        page.commands.handle(panel.RETRY, self._retry)
        page.commands.handle(panel.HINT, self._hint)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.panel.add(self._panel)
        page.board.view.add_painter("puzzle", self._authors_marks)

    @property
    def _attempt(self) -> Attempt | None:
        return self._session.mode if isinstance(self._session.mode, Attempt) else None

    def show_list(self) -> None:
        progress, current = self._progress, self._attempt.link if self._attempt else ""
        daily, upcoming = of_the_day(self._clock.today()), progress.next_unsolved()
        markup = puzzle_list_html(progress.solved(), daily, upcoming, current)
        self._page.sheet.show(PUZZLES, tr("Puzzles"), markup)

    def open_todays(self) -> None:
        self.open_link(of_the_day(self._clock.today()))

    def open_link(self, link: str, detail: str = "") -> None:
        """`detail` holds the attempt, when a reload or Back brings it up again."""
        attempt = Attempt(Puzzle.read(link))
        if not (detail or self._is_embedded):
            detail = self._progress.unfinished_attempt(attempt.link)
        self._page.sheet.close()
        self._session.open(attempt.read(detail), mode=attempt)
        if attempt.puzzle.length > 1:
            self._page.engine.warm_up()  # Its Worker starts while the player looks at the board.

    def _open_next(self) -> None:
        if link := self._progress.next_unsolved(self._attempt.link if self._attempt else ""):
            self.open_link(link)
        else:
            self.show_list()

    def _restart(self) -> None:
        if attempt := self._attempt:
            self._session.open(attempt.puzzle.game, mode=Attempt(attempt.puzzle))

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
            words = tr("Move the peg in {hole}. But where to?", hole=source)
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
        link, game = attempt.link, history.shown
        self._page.navigator.show(Address(link, link, attempt.write(game)))
        # The next visit takes up a failed attempt where Try again would.
        kept = attempt.last_sound_turn(game) if stage is Stage.FAILED else game
        is_under_way = stage is not Stage.SOLVED and kept != attempt.puzzle.game
        self._progress.keep_attempt(link, attempt.write(kept) if is_under_way else "")
        if stage is Stage.SOLVED:
            self._progress.mark_solved(link)

    async def _defend(self, attempt: Attempt) -> None:
        history, due = self._session.history, self._clock.frame_time() + _LEAST_MS
        reply, winning = await self._page.engine.defend(history.shown, attempt.moves_left(history))
        await self._clock.sleep(max(0, due - self._clock.frame_time()))
        if winning:
            attempt.note_winning_move(history.shown.play(reply), winning)
        self._session.play(reply)

    def _authors_marks(self) -> str:
        return note_marks(self._attempt.note_at(self._session.history)) if self._attempt else ""

    def _panel(self, usual: Panel) -> Panel:
        attempt, history = self._attempt, self._session.history
        if attempt is None:
            return usual
        is_instructing = self._page.board.state.tool.under_way or history.position.any_symbol
        was_solved = not self._is_embedded and self._progress.is_solved(attempt.link)
        prompt = panel.puzzle_prompt(usual, attempt, history, is_instructing, was_solved)
        return prompt.with_buttons(*panel.puzzle_buttons(attempt, history, self._is_embedded))
