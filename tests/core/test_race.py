import pytest

from core.samples import vector_games
from force_core import Position, tighten
from force_core.rules.position import Phase, opponent
from force_core.rules.race import (
    MoveEffect,
    in_the_way,
    move_effect,
    pegs_to_clear,
    pegs_to_clear_after,
    threats,
)

GAMES = vector_games()


def held_alone(position, player):
    """The definition itself: take every other peg away, and pull the band taut."""
    bands = [band for band in position.bands if band.owner == player]
    return {
        peg
        for peg in position.pegs
        if any(tighten(band.shape.outline(), [peg]).contacts for band in bands)
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_peg_is_in_the_way_when_it_would_hold_a_band_alone(game):
    for position in game.positions[13:]:
        for player in 1, 2:
            assert in_the_way(position, player) == held_alone(position, player)


def test_pegs_to_clear_is_zero_only_once_both_bands_are_free():
    for position in (position for game in GAMES for position in game.positions[16:]):
        for player in 1, 2:
            expected = max(len(held_alone(position, player)), 1) if position.holding(player) else 0
            assert pegs_to_clear(position, player) == expected


@pytest.mark.parametrize("game", GAMES[:8])
def test_a_moves_effect_is_what_it_does(game):
    for position in (*game.positions[16::5], *game.positions[-3:]):
        mine, theirs = position.turn, opponent(position.turn)
        for move in position.legal_moves:
            after = position.after(move)
            for player in mine, theirs:
                assert pegs_to_clear_after(position, move, player) == pegs_to_clear(after, player)
            winner = after.outcome and after.outcome.winner
            clears = pegs_to_clear(after, mine) < pegs_to_clear(position, mine)
            blocks = pegs_to_clear(after, theirs) > pegs_to_clear(position, theirs)
            holds = winner == mine, winner == theirs, clears and blocks, clears, blocks, True
            assert move_effect(position, move) is list(MoveEffect)[holds.index(True)]


def test_threats_are_all_the_waiting_players_winning_moves():
    found = 0
    for position in (position for game in GAMES for position in game.positions[-5:]):
        if position.phase is Phase.PLAY:
            waiting = opponent(position.turn)
            swapped = Position(position.pegs, position.bands, waiting)
            wins = [m for m in swapped.legal_moves if not swapped.after(m).holding(waiting)]
            assert list(threats(position)) == wins
            found += bool(wins)
        else:
            assert threats(position) == ()
    assert found > 5
