"""Proving the `puzzle` or `tangle` line of a record."""

from force_cli.console import CommandError
from force_core import Position, Study
from force_core.engine.coach.proofs import examine
from force_core.engine.fast.states import move_of, state_of
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle
from force_core.tangles import Tangle, best_band


def proved_puzzle(study: Study) -> Puzzle:
    """The puzzle that `study` claims to be. Refuses a false claim, and says why it fails."""
    position, length = study.main_line.position, study.puzzle
    if position.outcome:
        raise CommandError(f"puzzle {length}: the game is already over")
    state = state_of(position)
    if win := finish(Solver().shortest_win(state, length)):
        return Puzzle.of(study, move_of(state, win[0]))
    claim = f"player {position.turn} has no win in {length}"
    raise CommandError(f"puzzle {length}: {claim}{_defence(position, length)}")


def proved_tangle(study: Study) -> Tangle:
    """The tangle that `study` claims to be. Refuses a number that is too high or too low."""
    route, best = finish(best_band(study.setup.position))
    if best != study.tangle:
        raise CommandError(f"tangle {study.tangle}: the best band, {route}, puts {best} in the way")
    return Tangle(study.setup, best, route)


def _defence(position: Position, length: int) -> str:
    """How the most promising first move fails. A win in 1 needs no defence to fail."""
    tries = finish(examine(position, length)) if length > 1 else []
    best = next((each for each in tries if each.reply), None)
    return f": the try {best.move} is answered by {best.reply}" if best else ""
