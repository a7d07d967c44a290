"""Once a puzzle is solved, why the player's first move works."""

from force_core import Move
from force_core.drawing.arrows import crossed_out, graded_arrow, note_marks
from force_core.puzzles.explanation import Explanation, in_words
from force_core.rules.position import opponent
from force_core.rules.study import Note
from force_page.language import in_use
from force_page.screen import Scope
from force_page.screens.puzzles.attempt import Attempt, Stage
from force_page.screens.puzzles.progress import entry_of
from force_page.screens.puzzles.words import theme_title
from force_page.state.events import Jumped, PositionChanged
from force_page.ui.names import player_name
from force_page.ui.news import sentences


class Explainer:
    """It keeps the facts, not the words, so that a change of language needs no search."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._session, self._engine = scope, scope.session, scope.page.engine
        self._task = scope.new_task_slot()
        self._facts: Explanation | None = None

    def words(self, attempt: Attempt) -> str:
        """The theme and the explanation. Until that is worked out, the list's theme if any."""
        if not (facts := self._facts):
            return f"{theme_title(entry.theme)}." if (entry := entry_of(attempt.link)) else ""
        defender = player_name(attempt.puzzle.game, opponent(attempt.player))
        theme = f"{theme_title(facts.theme)}." if facts.theme else ""
        return sentences(theme, in_words(facts, defender, in_use()))

    def _first_move(self, attempt: Attempt) -> Move:
        first = self._session.history.game.actions[len(attempt.puzzle.game.actions)]
        assert isinstance(first, Move)
        return first

    def look_back(self, attempt: Attempt) -> None:
        """Go to the start, which is what the words are about, or return to the finish."""
        history = self._session.history
        self._session.seek(len((attempt.puzzle.game if history.at_end else history.game).actions))

    def marks(self, attempt: Attempt) -> str:
        """At the start: the first move, the hole that it is about, and the try that fails."""
        facts = self._facts
        if self._session.history.at_end:
            return ""
        hole, natural = (facts.hole, facts.natural) if facts else (None, None)
        first = self._first_move(attempt)
        crossed = natural.target if natural and natural.target != first.target else None
        rings = (hole,) if hole and hole != crossed else ()
        failing = graded_arrow(natural, 0.3, "muted") if natural else ""
        failing += crossed_out(crossed) if crossed else ""
        return failing + note_marks(Note(arrows=(first,), rings=rings))

    def position_changed(self, event: PositionChanged, attempt: Attempt) -> None:
        is_solved = attempt.stage(event.after) is Stage.SOLVED
        self._scope.flag("data-explains", "" if is_solved else None)
        if isinstance(event, Jumped):
            return
        self._task.cancel()
        self._facts = None
        if is_solved:
            self._task.start(self._explain(attempt, self._first_move(attempt)))

    async def _explain(self, attempt: Attempt, first: Move) -> None:
        game, length = attempt.puzzle.game, attempt.puzzle.length
        self._facts = Explanation.read(await self._engine.explain(game, length, first))
