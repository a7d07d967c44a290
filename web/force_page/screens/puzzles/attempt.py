"""How an attempt at one puzzle stands."""

from contextlib import suppress
from enum import Enum, auto

from force_core import Game, Move
from force_core.puzzles import Puzzle
from force_core.rules.study import NO_NOTE, Note, Study
from force_page.screens.puzzles.hints import clue
from force_page.screens.puzzles.visit import PuzzleVisit
from force_page.state.history import History
from force_page.state.messages import Message
from force_page.store.puzzles import Moves
from force_page.thinking.protocol import as_move


class Stage(Enum):
    TO_MOVE = auto()
    AWAITING_DEFENCE = auto()
    FAILED = auto()
    SOLVED = auto()


class Attempt:
    """Any legal move may be played. The defence that answers it also says whether it still wins."""

    def __init__(self, puzzle: Puzzle, visit: PuzzleVisit, based_on: Moves) -> None:
        self.puzzle, self.link, self.visit = puzzle, puzzle.link, visit
        self.based_on = based_on
        """The stored attempt, as this one last saw it."""
        self.player = puzzle.game.position.turn
        self._winning = {puzzle.game: puzzle.solution}
        """A winning move for each turn reached that has one."""
        self._hinted: set[Game] = set()

    def stage(self, history: History) -> Stage:
        """A solved puzzle stays solved while the board looks back at its start."""
        position = history.game.position
        if position.outcome:
            return Stage.SOLVED if position.outcome.winner == self.player else Stage.FAILED
        if position.turn == self.player:
            return Stage.TO_MOVE if history.game in self._winning else Stage.FAILED
        return Stage.AWAITING_DEFENCE if self.moves_left(history) else Stage.FAILED

    def study_at(self, history: History) -> Study | None:
        return self.puzzle.study if self.puzzle.notes and not self.actions_played(history) else None

    def note_at(self, history: History) -> Note:
        """What the puzzle's author says of its start, until the first move is made."""
        study = self.study_at(history)
        return study.nodes[study.end_of_line(())].note if study else NO_NOTE

    def actions_played(self, history: History) -> int:
        return history.cursor - len(self.puzzle.game.actions)

    def moves_left(self, history: History) -> int:
        return self.puzzle.length - (self.actions_played(history) + 1) // 2

    def winning_move(self, game: Game) -> Move:
        return self._winning[game]

    def note_winning_move(self, game: Game, move: Move) -> None:
        self._winning[game] = move

    def last_sound_turn(self, game: Game) -> Game:
        """`game` without the move that failed, but with the good ones before it."""
        while game not in self._winning:
            game = game.up_to(len(game.actions) - 1)
        return game

    def was_hinted(self, game: Game) -> bool:
        return game in self._hinted

    def next_clue(self, game: Game) -> Message | None:
        """`None` if the next hint is the whole move."""
        return None if self.was_hinted(game) else clue(game.position, self.winning_move(game))

    def note_hint(self, game: Game) -> None:
        self._hinted.add(game)

    def write(self, game: Game) -> Moves:
        counts = range(len(self.puzzle.game.actions), len(game.actions))
        return tuple(
            (str(game.actions[n]), str(self._winning.get(game.up_to(n + 1), ""))) for n in counts
        )

    def read(self, moves: Moves) -> Game:
        """Undoes `write`. Moves that cannot be played give the puzzle's start."""
        game, winning = self.puzzle.game, {}
        with suppress(ValueError, KeyError, AssertionError):
            for played, answer in moves[: 2 * self.puzzle.length - 1]:
                game = game.play(as_move(played))
                if answer and (move := as_move(answer)) in game.position.legal_moves:
                    winning[game] = move
            self._winning |= winning
            return game
        return self.puzzle.game
