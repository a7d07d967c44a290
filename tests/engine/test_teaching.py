"""Hints and the review. Every claim is checked with the plain rules, not with the engine."""

from functools import cache

import pytest

from core.samples import vectors
from force_core import Game, IllegalAction, Move, Position, Reason, read_record
from force_core.engine.coach.hints import HintReason, explain, hint
from force_core.engine.coach.review import Judgement, judge, turning_points
from force_core.engine.thought import Budget, finish
from force_core.rules.position import SETUP_LENGTH, opponent

BUDGET = Budget(nodes=1500)


@cache
def games():
    return [read_record(vector["record"]) for vector in vectors("games")[:24]]


def endings(plies):
    """Each game's last few positions with a move to make."""
    return [p for game in games() for p in game.positions[-plies - 1 :] if p.legal_moves]


def wins(position, move, within):
    """Whether `move` forces a win in at most that many of the mover's moves."""
    after = position.after(move)
    if after.outcome or within == 1:
        return bool(after.outcome) and after.outcome.winner == position.turn
    replies = map(after.after, after.legal_moves)
    return all(
        reply.outcome.winner == position.turn if reply.outcome else can_win(reply, within - 1)
        for reply in replies
    )


def can_win(position, within):
    return any(wins(position, move, within) for move in position.legal_moves)


def holds_alone(peg, band):
    return bool(band.settled({peg}).touched)


def check_effect(position, given):
    move, reason, count, index = given
    after = position.after(move)
    if reason is HintReason.WINS:
        assert (count, after.outcome.winner) == (1, position.turn)
        return
    if reason is HintReason.BLOCKS:
        assert any(holds_alone(move.target, b) for b in after.bands if b.owner != position.turn)
        return
    old, new = position.bands[index], after.bands[index]
    assert old.owner == position.turn
    truth = {
        HintReason.FREES_BAND: old.touched and not new.touched,
        HintReason.FREES_PEGS: len(old.touched) - len(new.touched) == count > 0,
        HintReason.CLEARS: holds_alone(move.source, old)
        and not holds_alone(move.target, new)
        and move.target not in new.touched,
        HintReason.SHORTENS: new.length < old.length - 1e-6,
    }
    assert truth[reason], given


def test_every_legal_move_has_a_true_effect():
    seen = set()
    for position in (p for game in games()[:6] for p in game.positions[SETUP_LENGTH::3]):
        for move in position.legal_moves[::2]:
            given = explain(position, move)
            assert given.move == move
            check_effect(position, given)
            seen.add(given.reason)
    assert seen >= set(HintReason) - {HintReason.WINS, HintReason.STOPS_WIN, HintReason.HOLDS_OUT}


@cache
def hints():
    return [(position, finish(hint(position, BUDGET))) for position in endings(7)]


def hinted(reason):
    """The hints with this reason, those that are quickest to check first."""
    found = [(position, given) for position, given in hints() if given.reason is reason]
    assert found
    return sorted(found, key=lambda pair: len(pair[0].legal_moves))


def test_hints_about_the_board_are_true():
    looking_ahead = HintReason.WINS, HintReason.STOPS_WIN, HintReason.HOLDS_OUT
    plain = [(position, given) for position, given in hints() if given.reason not in looking_ahead]
    assert plain
    for position, given in plain:
        check_effect(position, given)


@pytest.mark.parametrize("count", [1, 2])
def test_a_promised_win_is_forced_and_takes_that_long(count):
    promised = [pair for pair in hinted(HintReason.WINS) if pair[1].count == count]
    assert promised
    for position, given in promised[:5]:
        assert wins(position, given.move, count)
        assert count == 1 or not can_win(position, count - 1)


def test_a_stopped_win_was_threatened_and_is_gone():
    for position, given in hinted(HintReason.STOPS_WIN)[:2]:
        assert can_win(Position(position.pegs, position.bands, opponent(position.turn)), 2)
        assert not can_win(position.after(given.move), 2)


def test_holding_out_is_lost_and_lasts_longest():
    def lasts(position, move):
        after = position.after(move)
        if after.outcome:
            return 0 if after.outcome.winner == after.turn else None
        return next((moves for moves in (1, 2) if can_win(after, moves)), None)

    short = [pair for pair in hinted(HintReason.HOLDS_OUT) if pair[1].count <= 2]
    assert {given.count for _, given in short} == {1, 2}
    for count in 1, 2:
        position, given = next(pair for pair in short if pair[1].count == count)
        lengths = {move: lasts(position, move) for move in position.legal_moves}
        assert None not in lengths.values()
        assert lengths[given.move] == max(lengths.values()) == count


@pytest.mark.parametrize(
    ("actions", "reason"),
    [(0, Reason.PEG_EXPECTED), (12, Reason.BAND_EXPECTED), (-1, Reason.GAME_OVER)],
)
def test_a_hint_needs_a_move_to_make(actions, reason):
    with pytest.raises(IllegalAction) as refusal:
        finish(hint(games()[0].positions[actions], BUDGET))
    assert refusal.value.reason is reason


def test_a_long_defence_is_not_sought_beyond_the_budget(monkeypatch):
    def endless(*_):
        while True:
            yield

    position, _ = hinted(HintReason.HOLDS_OUT)[0]
    monkeypatch.setattr("force_core.engine.coach.hints.longest_defence", endless)
    check_effect(position, finish(hint(position, BUDGET)))


def test_a_whole_game_is_judged_consistently():
    game = games()[0]
    for position, move in list(zip(game.positions, game.actions, strict=False))[SETUP_LENGTH:]:
        best, best_chance, played_chance = finish(judge(position, move, Budget(nodes=600)))
        assert best in position.legal_moves
        assert 0 <= played_chance <= best_chance <= 1
        assert (best == move) == (played_chance == best_chance)


def test_handing_over_a_won_game_costs_everything():
    position, blunder = next(
        (position, move)
        for position, given in hinted(HintReason.WINS)
        if given.count == 1
        for move in position.legal_moves
        if can_win(position.after(move), 1)
    )
    judged = finish(judge(position, blunder, BUDGET))
    assert wins(position, judged.best, 1)
    assert judged.loss == pytest.approx(1, abs=0.02)


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalAction):
        finish(judge(Game().position, Move((1, 2), (2, 5)), BUDGET))


def test_turning_points_are_the_four_costliest_moves_in_order():
    def points(*losses):
        return turning_points([Judgement(Move((1, 2), (2, 5)), 0.9, 0.9 - x) for x in losses])

    assert points() == points(0, 0.05, 0.1) == []
    assert points(0.2, 0, 0.9, 0.15, 0.3, 0.05, 0.5) == [0, 2, 4, 6]
