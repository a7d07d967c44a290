"""Positions and quick matches for the engine's tests."""

from functools import cache

from core.samples import vector_games
from force_core import Game, Placement, read_link
from force_core.engine.fast.states import after, state_of, steps, terminal_value
from force_core.engine.search.alphabeta import Search
from force_core.engine.search_task import Budget, finish
from force_core.rules.board import Board
from force_core.rules.variant import CLASSIC, Variant
from force_core.setups import setup_links

JUNIOR = Variant(Board("MPESXT/ESXTMP/XTMPES/PMSETX/SETXPM/TXPMSE"), pegs=8, stretch=(12, 12))


def with_stretch_out_of_range(limit, **fields):
    """Every legal stretch leaves room for a band, so a dead end needs one that is too short."""
    variant = Variant(**fields)
    object.__setattr__(variant, "stretch", (limit, limit))
    return variant


def without_room_for_a_band():
    game = Game.of(with_stretch_out_of_range(9, pegs=4))
    return game.play_all(Placement((2, rank)) for rank in range(1, 5))


@cache
def quick_starts():
    return tuple(read_link(link).position for link in setup_links())


@cache
def middle_games():
    """Positions from all stages of the reference games, with a choice of moves."""
    every_fifth = (
        p for game in vector_games() for p in game.positions[CLASSIC.setup_length :: 5][:6]
    )
    return tuple(position for position in every_fifth if len(position.legal_moves) > 1)


def share_of_points(player, rival, starts):
    """`player`'s score over both sides of each start. A player picks a step, given a state."""
    points = 0
    for start in starts:
        for players in (player, rival), (rival, player):
            state, plies = state_of(start), 0
            while not terminal_value(state) and steps(state):
                state, plies = after(state, *players[plies % 2](state)), plies + 1
            points += (1 + terminal_value(state) * (1 if players[plies % 2] is player else -1)) / 2
    return points / (2 * len(starts))


def hasty_game(position, random):
    """The mover's points from one game of two-ply players, who overlook a third of their moves."""
    state, plies = state_of(position), 0
    while not terminal_value(state) and (moves := steps(state)):
        seen = random.sample(moves, len(moves) - len(moves) // 3)
        search = Search(state, seen, Budget(nodes=10**9))
        finish(search.run(max_depth=2))
        state, plies = after(state, *search.best), plies + 1
    return (1 + (-terminal_value(state) if plies % 2 else terminal_value(state))) / 2
