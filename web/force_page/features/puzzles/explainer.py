"""Once a puzzle is solved, why the player's first move works."""

from force_core import Move
from force_core.puzzles.explanation import Explanation, in_words
from force_core.rules.position import opponent
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.features.puzzles.progress import entry_of
from force_page.features.puzzles.words import theme_title
from force_page.language import in_use
from force_page.page import Page
from force_page.state.events import PositionChanged
from force_page.ui.names import player_name
from force_page.ui.news import sentences


class Explainer:
    """It keeps the facts, not the words, so that a change of language needs no search."""

    def __init__(self, page: Page) -> None:
        self._session, self._engine = page.session, page.engine
        self._task = page.new_task_slot()
        self._facts: Explanation | None = None
        page.events.subscribe(PositionChanged, self._position_changed)

    def words(self, attempt: Attempt) -> str:
        """The theme and the explanation. Until that is worked out, the list's theme if any."""
        if not (facts := self._facts):
            return f"{theme_title(entry.theme)}." if (entry := entry_of(attempt.link)) else ""
        defender = player_name(attempt.puzzle.game, opponent(attempt.player))
        theme = f"{theme_title(facts.theme)}." if facts.theme else ""
        return sentences(theme, in_words(facts, defender, in_use()))

    def _position_changed(self, _: PositionChanged) -> None:
        self._task.cancel()
        self._facts = None
        attempt, history = self._session.mode, self._session.history
        if isinstance(attempt, Attempt) and attempt.stage(history) is Stage.SOLVED:
            first = history.shown.actions[len(attempt.puzzle.game.actions)]
            assert isinstance(first, Move)
            self._task.start(self._explain(attempt, first))

    async def _explain(self, attempt: Attempt, first: Move) -> None:
        game, length = attempt.puzzle.game, attempt.puzzle.length
        self._facts = Explanation.read(await self._engine.explain(game, length, first))
