"""A review's reasons. Every claim is checked with the plain rules, not with the race's code."""

from functools import cache
from random import Random

from core.samples import vector_games
from engine.test_teaching import can_win, endings, in_way, to_clear, wins
from force_core import Move
from force_core.engine.coach.mistakes import Fault, mistakes
from force_core.engine.coach.review import is_good_enough, judge
from force_core.engine.findings import Judgement
from force_core.engine.search_task import Budget, finish
from force_core.rules.position import opponent
from force_core.rules.race import threats, winning_moves
from page.test_computer_help import THROWN_AWAY

BY_PROOF = {Fault.MISSED_WIN, Fault.FREED_OPPONENT, Fault.ALLOWED_WIN}
to_clear, in_way = cache(to_clear), cache(in_way)


def after_all(position, moves):
    for move in moves:
        position = position.after(move)
    return position


def lead(position, player):
    return to_clear(position, opponent(player)) - to_clear(position, player)


def length(position, player):
    return sum(band.length for band in position.bands if band.owner == player)


def blocks(position, move):
    waiting = opponent(position.turn)
    is_legal = move in position.legal_moves
    return is_legal and to_clear(position.after(move), waiting) > to_clear(position, waiting)


def is_true(mistake, now, played, judgement):
    fault, count, hole, reply = mistake
    me, other, best = now.turn, opponent(now.turn), judgement.best
    actual, better = now.after(played), now.after(best)
    claims = {
        Fault.MISSED_WIN: lambda: wins(now, best, count) and not wins(now, played, count),
        Fault.FREED_OPPONENT: lambda: actual.outcome.winner == other,
        Fault.ALLOWED_WIN: lambda: can_win(actual, count) and not can_win(better, count),
        Fault.OWN_WAY: lambda: (
            played.target in in_way(actual, me) and to_clear(actual, me) > to_clear(better, me)
        ),
        Fault.CLEARED_FOR_OPPONENT: lambda: (
            hole == played.source and to_clear(actual, other) == to_clear(now, other) - 1
        ),
        Fault.MISSED_CLEAR: lambda: (
            to_clear(better, me) == to_clear(now, me) - 1 < to_clear(actual, me)
        ),
        Fault.MISSED_BLOCK: lambda: blocks(now, best) and not blocks(now, played),
        Fault.OPENED_HOLE: lambda: (
            reply in actual.legal_moves
            and reply.target == hole
            and hole not in now.open_holes + better.open_holes
        ),
        Fault.ALLOWED_BLOCK: lambda: blocks(actual, reply) and not blocks(better, reply),
        Fault.MISSED_REACH: lambda: (
            hole in in_way(better, me) & better.holding(me) - actual.holding(me) - now.holding(me)
        ),
        Fault.GAVE_REACH: lambda: (
            hole in in_way(actual, other) & actual.holding(other)
            and hole not in now.holding(other) | better.holding(other)
        ),
        Fault.LEFT_HOLE: lambda: best.target == hole == reply.target,
        Fault.FALLS_BEHIND: lambda: (
            lead(after_all(actual, judgement.after_played[:count]), me)
            < lead(after_all(better, judgement.after_best[:count]), me)
        ),
        Fault.LEFT_SLACK: lambda: length(better, me) < length(actual, me),
    }
    return claims[fault]()


def random_line(position, random):
    moves = []
    while position.legal_moves and len(moves) < 2:
        moves.append(random.choice(position.legal_moves))
        position = position.after(moves[-1])
    return tuple(moves)


def test_what_is_said_of_the_race_is_true_of_any_two_moves():
    random, seen = Random(1), set()
    positions = [p for game in vector_games()[:20] for p in game.positions[16:] if p.legal_moves]
    for position in random.sample(positions, 130):
        played, best = random.choices(position.legal_moves, k=2)
        lines = [random_line(position.after(move), random) for move in (best, played)]
        judgement = Judgement(best, 0.7, 0.3, None, None, *lines)
        for mistake in mistakes(position, played, judgement):
            assert is_true(mistake, position, played, judgement), mistake
            seen.add(mistake.fault)
    assert seen >= set(Fault) - BY_PROOF


def test_a_win_that_is_said_to_be_missed_or_allowed_is_real():
    seen = set()
    positions = endings(4)
    chosen = [p for p in positions if threats(p)][:8] + [p for p in positions if winning_moves(p)]
    for position in chosen[:24] + list(THROWN_AWAY.positions[-3:-1]):
        for played in position.legal_moves[::3]:
            judgement = finish(judge(position, played, Budget(nodes=60)))
            for mistake in mistakes(position, played, judgement):
                if mistake.fault in BY_PROOF and mistake.moves < 3:
                    assert is_true(mistake, position, played, judgement), mistake
                    seen.add(mistake.fault)
    assert seen == BY_PROOF


def test_a_try_is_good_enough_within_six_points_of_the_better_move():
    move = Move((1, 2), (2, 5))
    mistake = Judgement(move, 0.6, 0.3)
    tries = [Judgement(move, 0.9, chance) for chance in (0.3, 0.53, 0.55, 0.7)]
    assert [is_good_enough(each, mistake) for each in tries] == [False, False, True, True]
