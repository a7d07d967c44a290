"""What Make a puzzle finds, held to the plain rules with no engine."""

import pytest

from force_core.engine.coach.proofs import answer_try, examine
from force_core.engine.coach.tries import Try
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, links_by_length


def wins(position, move, length):
    player, after = position.turn, position.after(move)
    if after.outcome or length == 1:
        return bool(after.outcome) and after.outcome.winner == player
    return not any(holds(after, reply, length - 1) for reply in after.legal_moves)


def holds(position, reply, moves_left):
    after = position.after(reply)
    if after.outcome:
        return after.outcome.winner != after.turn
    return not (moves_left and any(wins(after, move, moves_left) for move in after.legal_moves))


def position_of(length):
    return Puzzle.read(links_by_length()[length][0]).game.position


@pytest.mark.parametrize("length", [1, 2])
def test_it_finds_every_winning_move_and_a_reply_that_holds_against_each_other_one(length):
    position = position_of(length)
    winners = [move for move in position.legal_moves if wins(position, move, length)]
    assert finish(examine(position, length)) == [Try(move, wins=True) for move in winners]
    for move in position.legal_moves:
        answer = finish(answer_try(position, move, length))
        assert answer.wins == (move in winners)
        assert Try.read(answer.write()) == answer
        if not (answer.wins or position.after(move).outcome):
            assert holds(position.after(move), answer.reply, length - 1)


def test_with_no_win_it_refutes_the_best_tries_of_different_pegs():
    position, parts = position_of(3), []
    tries = finish(examine(position, 2, parts.append))
    assert len(tries) == 3
    movable = {move.source for move in position.legal_moves}
    assert len({each.move.source for each in tries}) == min(3, len(movable))
    for move, is_win, reply in tries:
        assert not is_win
        assert holds(position.after(move), reply, 1)
    work = len(position.legal_moves) + len(tries)
    assert parts == [done / work for done in range(work)]
