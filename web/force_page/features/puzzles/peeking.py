"""Noticing that an unsolved puzzle has been taken to where the engine can answer it."""

from force_core import Game
from force_core.rules.board import Hole
from force_page.features.puzzles.attempt import Attempt, Stage
from force_page.state.history import History


class PeekWatch:
    """It goes by the pegs, so a study, the editor, a proof and an imported game all count."""

    def __init__(self) -> None:
        self._attempt: Attempt | None = None
        self._layouts: set[frozenset[Hole]] = set()

    def watch(self, attempt: Attempt, history: History) -> None:
        self._attempt = None if attempt.stage(history) is Stage.SOLVED else attempt
        positions = history.game.positions[len(attempt.puzzle.game.actions) :]
        self._layouts = {frozenset(position.pegs) for position in positions}

    def peeked_at(self, game: Game) -> Attempt | None:
        """The attempt last on the board, the first time that `game` has one of its positions."""
        if all(frozenset(position.pegs) not in self._layouts for position in game.positions):
            return None
        attempt, self._attempt = self._attempt, None
        return attempt
