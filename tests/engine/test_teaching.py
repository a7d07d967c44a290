"""Hints and the review. Every claim is checked with the plain rules, not with the engine."""

from functools import cache

import pytest

from core.samples import vector_games
from force_core import Game, IllegalAction, Move, Position, Reason
from force_core.engine.coach.hints import HintReason, _stops_win, explain, hint
from force_core.engine.coach.review import judge
from force_core.engine.search.analysis import analyse
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import Budget, finish
from force_core.rules.position import opponent
from force_core.rules.variant import CLASSIC

BUDGET = Budget(nodes=1500)


def endings(plies):
    """Each game's last few positions with a move to make."""
    return [p for game in vector_games() for p in game.positions[-plies - 1 :] if p.legal_moves]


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


def in_way(position, player):
    bands = [band for band in position.bands if band.owner == player]
    return {peg for peg in position.pegs if any(holds_alone(peg, band) for band in bands)}


def to_clear(position, player):
    return max(len(in_way(position, player)), bool(position.holding(player)))


def check_effect(position, given):
    move, reason, count, index = given
    after, player, other = position.after(move), position.turn, opponent(position.turn)
    if reason is HintReason.WINS:
        assert (count, after.outcome.winner) == (1, player)
        return
    clears = to_clear(after, player) == to_clear(position, player) - 1
    blocks = to_clear(after, other) == to_clear(position, other) + 1
    in_the_race = {
        (True, True): HintReason.CLEARS_AND_BLOCKS,
        (True, False): HintReason.CLEARS,
        (False, True): HintReason.BLOCKS,
    }
    if reason in in_the_race.values():
        assert reason is in_the_race[clears, blocks]
        assert not clears or move.source in in_way(position, player)
        assert not blocks or move.target in in_way(after, other)
        return
    old, new = position.bands[index], after.bands[index]
    assert old.owner == player
    if reason is HintReason.FREES_BAND:
        assert (old.is_free, new.is_free, clears and blocks) == (False, True, False)
        return
    assert (clears, blocks) == (False, False)
    reached = (new.touched & in_way(position, player)) - position.holding(player)
    gain = old.length - new.length
    truth = {
        HintReason.REACHES: len(reached) == count > 0,
        HintReason.SHORTENS: gain > 1e-6 and not reached,
        HintReason.FREES_PEGS: old.touched - new.touched == {move.source}
        and (count, round(gain, 6)) == (1, 0),
    }
    assert truth[reason], given


def test_every_legal_move_has_a_true_effect():
    seen = set()
    for position in (
        p for game in vector_games()[:6] for p in game.positions[CLASSIC.setup_length :: 3]
    ):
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


def test_a_hint_says_that_it_stops_a_win_exactly_when_it_does():
    """The solver stands in for the plain rules here, which would take too long."""
    threats = set()
    for position, given in hints():
        if given.reason in (HintReason.WINS, HintReason.HOLDS_OUT):
            continue
        passed = Position(position.pegs, position.bands, opponent(position.turn))
        threat = next((n for n in (1, 2) if finish(winning_moves(passed, n))), None)
        after = position.after(given.move)
        stopped = bool(threat) and not after.outcome and not finish(winning_moves(after, 2))
        assert finish(_stops_win(position, given.move)) == stopped
        assert stopped or given.reason is not HintReason.STOPS_WIN
        if threat:
            for move in position.legal_moves[:3]:
                if finish(winning_moves(position.after(move), 2)):
                    assert not finish(_stops_win(position, move))
        threats.add(threat if stopped else None)
    assert 2 in threats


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
        finish(hint(vector_games()[0].positions[actions], BUDGET))
    assert refusal.value.reason is reason


def test_a_long_defence_is_not_sought_beyond_the_budget(monkeypatch):
    def endless(*_):
        while True:
            yield

    position, _ = hinted(HintReason.HOLDS_OUT)[0]
    monkeypatch.setattr("force_core.engine.coach.hints.longest_defence", endless)
    check_effect(position, finish(hint(position, BUDGET)))


def test_a_whole_game_is_judged_consistently():
    game = vector_games()[0]
    for position, move in list(zip(game.positions, game.actions, strict=False))[
        CLASSIC.setup_length :
    ]:
        best, best_chance, played_chance, *_ = finish(judge(position, move, Budget(nodes=600)))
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


def test_a_review_searches_both_moves_alike_within_its_budget(monkeypatch):
    def noting(position, budget, only=None):
        searches.append((only, budget.nodes))
        return analyse(position, budget, only)

    searches = []
    monkeypatch.setattr("force_core.engine.coach.review.analyse", noting)
    position = vector_games()[0].positions[CLASSIC.setup_length]
    best = finish(analyse(position, Budget(nodes=200))).move
    played = next(move for move in position.legal_moves if move != best)
    finish(judge(position, played, Budget(nodes=400)))
    assert searches == [(None, 200), (best, 100), (played, 100)]


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalAction):
        finish(judge(Game().position, Move((1, 2), (2, 5)), BUDGET))
