"""The best few moves. Proofs are checked with the plain rules."""

import pytest

from core.samples import vector_games, vectors
from engine.test_teaching import can_win, endings, wins
from force_core import Position, read_record
from force_core.engine.search.lines import best_lines
from force_core.engine.search_task import Budget, finish

BUDGET = Budget(nodes=200)


def lines_of(position):
    return finish(best_lines(position, BUDGET))


@pytest.mark.parametrize("position", vector_games()[0].positions[16:-1:3])
def test_lines_are_distinct_legal_and_best_first(position):
    lines = lines_of(position)
    assert len({line.moves[0] for line in lines}) == min(3, len(position.legal_moves))
    assert [line.chance for line in lines] == sorted((x.chance for x in lines), reverse=True)
    for line in lines:
        end = position
        for move in line.moves:
            end = end.after(move)
        assert len(line.moves) == 5 or end.outcome or line.wins_in


def test_there_is_no_line_without_a_move():
    assert lines_of(Position()) == lines_of(vector_games()[0].position) == []


def test_what_is_marked_as_proved_is_true_and_no_quick_win_is_left_out():
    seen = set()
    for position in endings(3)[:30]:
        lines = lines_of(position)
        at_once = [move for move in position.legal_moves if wins(position, move, 1)]
        assert [line.wins_in for line in lines].count(1) == min(len(at_once), 3)
        assert not at_once or lines[0].wins_in == 1
        for (move, *following), chance, wins_in in lines:
            seen.add(wins_in)
            end = after = position.after(move)
            for each in following:
                end = end.after(each)
            if wins_in in (1, 2):
                assert wins(position, move, wins_in)
                assert (chance, end.outcome.winner) == (1, position.turn)
            elif wins_in == -1:
                assert after.outcome or can_win(after, 1)
                assert (chance, end.outcome.winner) == (0, after.turn)
    assert {1, 2, -1} <= seen


def test_the_move_that_holds_out_longest_comes_first():
    position = read_record(vectors("games")[20]["record"]).positions[16 + 9]
    assert [line.wins_in for line in finish(best_lines(position, Budget(nodes=3000)))] == [
        -3,
        -2,
        -2,
    ]
