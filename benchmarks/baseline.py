"""The yardstick: a two-ply alpha-beta search on the difference between the players' burdens."""

from math import dist, inf
from random import Random

from training.zones import zone

from force_core.rules.actions import Move
from force_core.rules.board import Hole
from force_core.rules.position import Position, opponent

WIN = 1000.0
TIE = 1e-9


def burden(position: Position, player: int) -> float:
    bands = [band for band in position.bands if band.owner == player and not band.is_free]
    holes = frozenset[Hole]().union(*map(zone, bands))
    slack = sum(band.length - dist(band.shape.start, band.shape.end) for band in bands)
    return len(holes & position.pegs) + 0.12 * len(holes - position.pegs) + 0.25 * slack


def baseline_move(position: Position, random: Random) -> Move:
    moves = random.sample(position.legal_moves, len(position.legal_moves))
    chosen, best = moves[0], -inf
    for move in moves:
        child = position.after(move)
        # A win at once is better than one that the reply brings.
        worst = inf if child.legal_moves else 2 * _value(child, position.turn)
        for reply in child.legal_moves:
            worst = min(worst, _value(child.after(reply), position.turn))
            if worst <= best + TIE:
                break
        if worst > best + TIE:
            chosen, best = move, worst
    return chosen


def _value(position: Position, player: int) -> float:
    if outcome := position.outcome:
        return 0.0 if outcome.winner is None else WIN if outcome.winner == player else -WIN
    return burden(position, opponent(player)) - burden(position, player)
