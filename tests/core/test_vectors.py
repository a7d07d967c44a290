"""Agreement with a separate implementation of the rules."""

import pytest

from core.samples import vectors
from force_core import Reason, Refusal, read_link, read_record, tighten, write_link, write_record
from force_core.rules.board import hole_name
from force_core.rules.race import in_the_way

REASONS = {
    "different symbol": Reason.DIFFERENT_SYMBOL,
    "hole taken": Reason.HOLE_TAKEN,
    "hole under a band": Reason.HOLE_COVERED,
    "peg touches neither of the mover's bands": Reason.PEG_NOT_TOUCHING,
    "no peg there": Reason.NO_PEG,
    "move after the end": Reason.GAME_OVER,
    "later format version": Reason.LATER_RECORD_VERSION,
    "no such hole": Reason.NO_SUCH_HOLE,
    "peg placed twice": Reason.HOLE_TAKEN,
    "band touches no peg": Reason.TOUCHES_NO_PEG,
    "band runs through a peg": Reason.THROUGH_PEG,
    "band hooked on an empty hole": Reason.NO_PEG,
    "band on the wrong edges": Reason.NOT_TOP_TO_BOTTOM,
    "no such notch": Reason.NO_SUCH_NOTCH,
    "notch taken": Reason.NOTCH_TAKEN,
    "band too long": Reason.TOO_LONG,
    "move before set-up ends": Reason.BAND_EXPECTED,
}


@pytest.mark.parametrize("vector", vectors("games") + vectors("variants"))
def test_games(vector):
    game = read_record(vector["record"])
    assert write_record(game) == vector["record"]
    assert read_link(write_link(game)) == game
    positions = game.positions[game.setup_length :]
    for position, expected in zip(positions, vector["positions"], strict=True):
        outcome = position.outcome
        assert (str(outcome.winner or "draw") if outcome else None) == expected["result"]
        assert (None if outcome else position.turn) == expected["to_move"]
        assert sorted(map(hole_name, position.pegs)) == expected["pegs"]
        assert list(map(str, position.legal_moves)) == expected["legal_moves"]
        assert [(band.owner, str(band.route), band.length) for band in position.bands] == [
            (band["owner"], band["route"], pytest.approx(band["length"], abs=1e-6))
            for band in expected["bands"]
        ]


@pytest.mark.parametrize("vector", vectors("variants"))
def test_pegs_in_the_way(vector):
    game = read_record(vector["record"])
    assert [
        {str(player): sorted(map(hole_name, in_the_way(position, player))) for player in (1, 2)}
        for position in game.positions[game.setup_length :]
    ] == [expected["in_the_way"] for expected in vector["positions"]]


@pytest.mark.parametrize("vector", vectors("refusals"), ids=lambda vector: vector["why"])
def test_refusals(vector):
    with pytest.raises(Refusal) as caught:
        read_record(vector["record"])
    assert caught.value.reason is REASONS[vector["why"]]
    assert vector["names"] in str(caught.value)
    assert str(caught.value).startswith(f"line {caught.value.line}: {caught.value.text}: ")


@pytest.mark.parametrize("vector", vectors("strokes"))
def test_strokes(vector):
    length = tighten(vector["points"], vector["pegs"]).length
    assert length == pytest.approx(vector["length"], abs=1e-6)
