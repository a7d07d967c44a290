from math import dist

import pytest
from shapely import LineString, MultiPoint

from core.samples import vectors
from force_core import read_record, tighten
from force_page.board.snap import snap_frames

GAMES = vectors("games")


@pytest.mark.parametrize("vector", GAMES[::2])
def test_a_band_snaps_home_in_small_steps_and_never_through_a_peg(vector):
    game = read_record(vector["record"])
    steps = zip(game.positions[16:], game.actions[16:], game.positions[17:], strict=False)
    for before, move, after in steps:
        pegs = MultiPoint(sorted(after.pegs))
        for band, settled in zip(before.bands, after.bands, strict=True):
            if move.source not in band.touched:
                continue
            length = band.length
            for pieces in snap_frames(band.shape, move.source, after.pegs):
                runs = [run for piece in pieces for run in piece.runs if dist(run.start, run.end)]
                assert all(LineString([r.start, r.end]).distance(pegs) > 0.1799 for r in runs)
                whole = [point for piece in pieces for point in piece.outline()]
                assert tighten(whole, after.pegs).contacts == settled.route.contacts
                length = sum(piece.length for piece in pieces)
            assert length - settled.length < 0.8
