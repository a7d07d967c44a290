"""The offline tools: the native copy of the engine, and the fit."""

import shutil

import numpy as np
import pytest
from training import evaluation, fast_games, laying

from engine.playing import middle_games, quick_starts
from force_core.data import read_text
from force_core.engine.fast.states import state_of
from force_core.engine.search import alphabeta
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.terms import TERMS, terms

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
WEIGHTS = evaluation.read_weights()


@needs_compiler
def test_the_native_rules_and_evaluation_are_the_engine_s():
    for position in middle_games()[::6]:
        native_terms, score = fast_games.terms_and_score(position, WEIGHTS)
        assert native_terms == terms(state_of(position))
        assert score == pytest.approx(evaluate(state_of(position)), abs=1e-3)
    for position in middle_games()[::40]:
        replies = (len(position.after(move).legal_moves) for move in position.legal_moves)
        assert fast_games.perft(position, 2) == sum(replies)


def test_the_native_search_has_the_engine_s_settings():
    for name, value in fast_games.Player._field_defaults.items():
        assert getattr(alphabeta, f"_{name.upper()}") == value


@needs_compiler
def test_native_games_vary_with_the_seed_alone():
    def results():
        player = fast_games.Player(WEIGHTS, 300)
        return [fast_games.play_from(quick_starts()[0], player, seed) for seed in range(16)]

    first = results()
    assert first == results()
    assert set(first) == {0, 1}


@needs_compiler
def test_a_target_leans_towards_the_result_unless_a_random_move_came_between():
    samples = np.zeros(3, fast_games.sample_type())
    samples["plies_left"], samples["points"] = (2, 1, 0), (1, 0, 1)
    samples["has_strayed"] = 1, 0, 0
    trust = evaluation.TRUST_IN_FUTURE
    expected = 0.5, 0.5 - trust**2 / 2, 0.5 + trust / 2
    assert evaluation.targets_of(samples).tolist() == pytest.approx(expected)


def test_the_fit_learns_a_score_that_no_weighted_sum_can_give():
    rows = np.random.default_rng(0).integers(8, size=(4000, 3)).astype(np.uint8)
    scores = (np.abs(rows[:, 0] - 4.0) - 0.5 * rows[:, 1]).astype(np.float32)
    weights = evaluation.fit(rows, evaluation.chances_of(scores), epochs=150)
    assert np.abs(evaluation.scores_of(weights, rows) - scores).mean() < 0.1


def test_the_trainer_writes_the_file_that_ships():
    assert WEIGHTS.shape[0] == len(TERMS) + 1
    assert evaluation.weights_text(WEIGHTS) == read_text("network.json")


def test_the_fit_for_laying_finds_the_term_that_wins_games():
    random = np.random.default_rng(0)
    setups = np.zeros(2000, laying.SETUP)
    setups["terms"] = random.integers(6, size=setups["terms"].shape)
    # Only the pegs that a second band winds round matter, and player 1 lays the third band.
    pegs = setups["terms"][:, :, laying.TERMS.index("core pegs")]
    setups["score"] = 0.4 * (pegs[:, 2] - pegs[:, 3])
    setups["points"] = random.random(len(setups)) < evaluation.chances_of(setups["score"])
    for band, weights in enumerate(laying.fit(setups)):
        expected = dict.fromkeys(laying.TERMS, 0) | {"core pegs": 0.4 * (band >= 2)}
        assert weights == pytest.approx(expected, abs=0.08)
