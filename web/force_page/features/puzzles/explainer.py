"""Once a puzzle is solved, why the player's first move works."""

from force_core import Move
from force_core.drawing.arrows import crossed_out, graded_arrow, note_marks
from force_core.puzzles.explanation import Explanation, in_words
from force_core.rules.position import opponent
from force_core.rules.study import Note
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.features.puzzles.panel import LOOK_BACK
from force_page.features.puzzles.progress import entry_of
from force_page.features.puzzles.words import theme_title
from force_page.language import in_use
from force_page.page import Page
from force_page.state.events import Jumped, PositionChanged
from force_page.ui.names import player_name
from force_page.ui.news import sentences


class Explainer:
    """It keeps the facts, not the words, so that a change of language needs no search."""

    def __init__(self, page: Page) -> None:
        self._session, self._engine = page.session, page.engine
        self._task = page.new_task_slot()
        self._facts: Explanation | None = None
        self._root = page.document.find("#game")
        page.commands.handle(LOOK_BACK, self._look_back)
        page.events.subscribe(PositionChanged, self._position_changed)

    def words(self, attempt: Attempt) -> str:
        """The theme and the explanation. Until that is worked out, the list's theme if any."""
        if not (facts := self._facts):
            return f"{theme_title(entry.theme)}." if (entry := entry_of(attempt.link)) else ""
        defender = player_name(attempt.puzzle.game, opponent(attempt.player))
        theme = f"{theme_title(facts.theme)}." if facts.theme else ""
        return sentences(theme, in_words(facts, defender, in_use()))

    def _solved(self) -> Attempt | None:
        mode, history = self._session.mode, self._session.history
        return mode if isinstance(mode, Attempt) and mode.stage(history) is Stage.SOLVED else None

    def _first_move(self, attempt: Attempt) -> Move:
        first = self._session.history.game.actions[len(attempt.puzzle.game.actions)]
        assert isinstance(first, Move)
        return first

    def _look_back(self) -> None:
        """Go to the start, which is what the words are about, or return to the finish."""
        if attempt := self._solved():
            history = self._session.history
            game = attempt.puzzle.game if history.at_end else history.game
            self._session.seek(len(game.actions))

    def marks(self) -> str:
        """At the start: the first move, the hole that it is about, and the try that fails."""
        attempt, facts = self._solved(), self._facts
        if attempt is None or self._session.history.at_end:
            return ""
        hole, natural = (facts.hole, facts.natural) if facts else (None, None)
        first = self._first_move(attempt)
        crossed = natural.target if natural and natural.target != first.target else None
        rings = (hole,) if hole and hole != crossed else ()
        failing = graded_arrow(natural, 0.3, "muted") if natural else ""
        failing += crossed_out(crossed) if crossed else ""
        return failing + note_marks(Note(arrows=(first,), rings=rings))

    def _position_changed(self, event: PositionChanged) -> None:
        attempt = self._solved()
        self._root.set("data-explains", "" if attempt else None)
        if isinstance(event, Jumped):
            return
        self._task.cancel()
        self._facts = None
        if attempt:
            self._task.start(self._explain(attempt, self._first_move(attempt)))

    async def _explain(self, attempt: Attempt, first: Move) -> None:
        game, length = attempt.puzzle.game, attempt.puzzle.length
        self._facts = Explanation.read(await self._engine.explain(game, length, first))
