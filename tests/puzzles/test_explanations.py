"""What an explanation claims, held to the plain rules."""

from random import Random

import pytest

from force_core import Move
from force_core.engine.coach.ideas import explain
from force_core.engine.coach.proofs import answer_try
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.language import ENGLISH
from force_core.puzzles import Puzzle, Theme, collection
from force_core.puzzles.explanation import Explanation, Failure, in_words
from force_core.rules.position import opponent
from force_core.rules.race import in_the_way, pegs_to_clear, threats


def sample(theme):
    entries = [entry for entry in collection() if entry.theme is theme and entry.length < 4]
    return [Puzzle.read(entry.link) for entry in Random(1977).sample(entries, 5)]


def wins(position, within):
    return finish(winning_moves(position, within))


def check_failure(facts, now, length):
    tried, me = now.after(facts.natural), now.turn
    assert not finish(answer_try(now, facts.natural, length)).wins
    if facts.failure is Failure.FREES_OPPONENT:
        assert tried.outcome.winner == opponent(me)
    elif facts.failure is Failure.STILL_HELD:
        assert tried.holding(me)
    elif facts.failure is Failure.LOSES_AT_ONCE:
        assert tried.after(facts.reply).outcome.winner == opponent(me)
    else:
        answered = tried.after(facts.reply)
        assert not wins(answered, length - 1)
        assert (facts.reply in wins(tried, length - 1)) == (facts.failure is Failure.LOSES_RACE)
        if facts.failure is Failure.BLOCKED:
            assert facts.reply.target in in_the_way(answered, me)


def check_theme(facts, now, length):
    me, them = now.turn, opponent(now.turn)
    solution, natural, reply, hole = facts.solution, facts.natural, facts.reply, facts.hole
    won, tried = now.after(solution), now.after(natural)
    match facts.theme:
        case Theme.SAFE_LANDING:
            assert natural == Move(solution.source, hole)
            assert hole in tried.holding(me)
            assert solution.target not in in_the_way(won, me) | won.holding(me)
        case Theme.REACH:
            assert hole in in_the_way(now, me) & won.holding(me)
            assert hole not in now.holding(me) | tried.after(reply).holding(me)
            assert {move.source for move in wins(won.after(reply), length - 1)} == {hole}
        case Theme.OPEN_HOLE:
            assert hole in won.open_holes
            assert hole not in now.open_holes + tried.after(reply).open_holes
            assert {move.target for move in wins(won.after(reply), length - 1)} == {hole}
        case Theme.CLEAR_AND_BLOCK:
            assert pegs_to_clear(won, me) < pegs_to_clear(now, me) > pegs_to_clear(tried, me)
            assert solution.target in in_the_way(won, them)
            assert natural.target not in in_the_way(tried, them)
        case Theme.SHARED_PEG if hole == natural.source:
            assert hole == solution.source == natural.source
            assert hole in in_the_way(now, me) & in_the_way(now, them)
            assert solution.target in in_the_way(won, them) - in_the_way(won, me)
            assert natural.target not in in_the_way(tried, them) | in_the_way(tried, me)
        case Theme.ONLY_DEFENCE:
            assert facts.threat in threats(now)
            assert facts.failure is Failure.LOSES_AT_ONCE
        case Theme.TAKE_HOLE | Theme.KEEP_SHUT:
            assert hole == reply.target
            assert hole not in won.open_holes
            assert (hole in now.open_holes) == (facts.theme is Theme.TAKE_HOLE)
        case Theme.SHARED_PEG:
            assert hole == reply.source == solution.source
            assert solution.target not in won.holding(them)
        case Theme.NO_FAVOURS if hole == natural.source:
            assert hole in in_the_way(won, them)
            assert pegs_to_clear(tried, them) < pegs_to_clear(now, them)
        case Theme.NO_FAVOURS:
            assert hole == reply.source
            assert hole not in now.holding(them) | won.holding(them)
        case _:
            assert {move.source for move in won.legal_moves} <= in_the_way(won, me)
            assert pegs_to_clear(won, me) >= length
            assert reply.source not in in_the_way(tried, me)


@pytest.mark.parametrize("theme", Theme)
def test_each_claim_is_true(theme):
    for game, length, solution, _ in sample(theme):
        facts = finish(explain(game.position, length, solution))
        assert facts.theme is theme
        check_failure(facts, game.position, length)
        check_theme(facts, game.position, length)
        assert Explanation.read(facts.write()) == facts
        words = in_words(facts, "Blue", ENGLISH)
        assert str(solution) in words
        assert "None" not in words
        assert words.count(".") in (2, 3), words


def test_the_words():
    moves = (Move((4, 6), (5, 3)), Move((5, 2), (4, 4)), Move((7, 2), (5, 3)))
    facts = Explanation(
        moves[0], Theme.TAKE_HOLE, moves[1], Failure.LOSES_AT_ONCE, moves[2], (5, 3)
    )
    assert in_words(facts, "{Ada}", ENGLISH) == (
        "{Ada} needs the hole e3, so d6-e3 fills it first. After e2-d4, {Ada} would win with g2-e3."
    )


def test_a_position_that_every_move_wins_has_no_theme_and_no_try():
    for game, _, solution, _ in sample(Theme.SAFE_LANDING):
        facts = finish(explain(game.position, 3, solution))
        if len(wins(game.position, 3)) == len(game.position.legal_moves):
            assert (facts.theme, facts.natural) == (None, None)
            assert in_words(facts, "Blue", ENGLISH).endswith("Every other move wins too.")
            return
    pytest.fail("no position of the sample is won by every move")
