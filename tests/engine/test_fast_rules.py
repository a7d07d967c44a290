"""The search's rules against the plain ones."""

from itertools import pairwise, product
from math import atan2, dist, remainder, tau
from random import Random

import pytest
from training.zones import zone

from core.samples import vector_games, vectors
from force_core import read_record
from force_core.engine.fast import shapes
from force_core.engine.fast.retightening import Retightener
from force_core.engine.fast.states import (
    after,
    key_of,
    masks_of,
    move_of,
    state_of,
    steps,
    terminal_value,
)
from force_core.geometry import PEG_RADIUS, Run, Stop
from force_core.rules.variant import CLASSIC

GAMES = vector_games()


def perft(state, depth):
    if terminal_value(state):
        return 0
    if depth == 1:
        return len(steps(state))
    return sum(perft(after(state, *step), depth - 1) for step in steps(state))


def assert_same(state, position):
    bands = sorted(position.bands, key=lambda band: band.owner != position.turn)
    holes_of = masks_of(state).holes_of
    assert set(holes_of(state[0])) == position.pegs
    for shape, band in zip(state[1:], bands, strict=True):
        assert shape.key == shapes.shape_of(band).key
        assert set(holes_of(shape.covered)) == band.covered
        assert set(holes_of(shape.touched)) == band.touched
        straight = dist(band.shape.start, band.shape.end)
        assert shape.slack == pytest.approx(band.length - straight, abs=1e-9)
    winner = position.outcome and position.outcome.winner
    assert terminal_value(state) == (0 if not winner else 1 if winner == position.turn else -1)
    if not winner:
        assert sorted(move_of(state, step) for step in steps(state)) == list(position.legal_moves)


def test_perft():
    for vector in vectors("perft"):
        state = state_of(read_record(vector["record"]).position)
        assert [perft(state, depth) for depth in (1, 2, 3)] == vector["counts"]


def test_cutting_a_corner_gives_what_a_full_tightening_does():
    tables = shapes.tables_of(CLASSIC.board)
    quick, full = (
        Retightener(tables.masks, tables.segments),
        Retightener(tables.masks, tables.segments),
    )
    full._cut_corner = lambda *_: None
    caught = 0
    for position in (p for game in GAMES for p in game.positions[CLASSIC.setup_length : -1 : 7]):
        state = state_of(position)
        for (source, target), band in product(steps(state)[::9], state[1:]):
            if band.touched & source:
                results = [(list(band.stops), band.wraps.copy()) for _ in range(2)]
                for retightener, (stops, wraps) in zip((quick, full), results, strict=True):
                    retightener.retighten(stops, wraps, state[0] ^ source ^ target)
                (stops, wraps), (expected_stops, expected_wraps) = results
                assert stops == expected_stops
                assert wraps == pytest.approx(expected_wraps, abs=1e-6)
                caught += len(stops) > len(band.stops)
    assert caught > 20  # Corners with several pegs inside.


def test_recorded_games_with_their_rare_cases():
    for game in GAMES:
        state = state_of(game.positions[CLASSIC.setup_length])
        for index in range(CLASSIC.setup_length, len(game.actions)):
            step = next(
                step for step in steps(state) if move_of(state, step) == game.actions[index]
            )
            state = after(state, *step)
            assert_same(state, game.positions[index + 1])


@pytest.mark.parametrize("capacity", [shapes.CAPACITY, 20])
def test_random_games_however_little_is_remembered(capacity, monkeypatch):
    monkeypatch.setattr(shapes, "CAPACITY", capacity)
    random = Random(capacity)
    for game in random.sample(GAMES, 12):
        position = game.positions[CLASSIC.setup_length]
        state = state_of(position)
        while position.legal_moves:
            # Making every move first means that the one checked may come from memory.
            children = {step: after(state, *step) for step in steps(state)}
            step = random.choice(list(children))
            assert key_of(after(state, *step)) == key_of(children[step])
            state, position = children[step], position.after(move_of(state, step))
            assert_same(state, position)
            assert len(state[1].tables.shapes) <= capacity + 1


def winding(outline, hole):
    angles = [atan2(y - hole[1], x - hole[0]) for x, y in [*outline, outline[0]]]
    return round(sum(remainder(b - a, tau) for a, b in pairwise(angles)) / tau)


def test_a_zone_is_what_a_band_touches_winds_round_or_would_cover():
    for band in {band for game in GAMES[:20] for at in game.positions for band in at.bands}:
        if band.is_free:
            assert not zone(band)
            continue
        line = Run.between(Stop(*band.shape.start), Stop(*band.shape.end))
        outline = band.shape.outline()
        core = {
            h
            for h in CLASSIC.board.holes
            if line.distance_to(h) <= PEG_RADIUS or winding(outline, h)
        }
        # A hole whose very centre lies under the band has no winding number.
        unsure = {hole for hole in CLASSIC.board.holes if band.shape.distance_to(hole) < 0.01}
        assert zone(band) - unsure == (core | band.touched) - unsure
        shape = shapes.shape_of(band)
        assert set(shape.tables.masks.holes_of(shape.core)) - unsure <= core
