"""The offline tools: the native copy of the engine, and the fit."""

import json
import shutil

import numpy as np
import pytest
from training import evaluation, fast_games, laying, network, ordering

from engine.playing import middle_games, quick_starts
from force_core import read_link
from force_core.data import read_text
from force_core.engine.fast.states import state_of
from force_core.engine.search import alphabeta
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.features import hole_features
from force_core.engine.search.ordering import SAME_PEG_PENALTY
from force_core.engine.setup.band_scoring import TUNED, BandScorer, held_by
from force_core.rules.variant import CLASSIC
from force_core.setups import setup_links

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


@needs_compiler
def test_the_native_rules_and_evaluation_are_the_engine_s():
    for position in middle_games()[::6]:
        score = fast_games.score_of(position, fast_games.native_network())
        assert score == pytest.approx(evaluate(state_of(position)), abs=1e-3)
    for position in middle_games()[::40]:
        replies = (len(position.after(move).legal_moves) for move in position.legal_moves)
        assert fast_games.perft(position, 2) == sum(replies)


def test_the_native_search_has_the_engine_s_settings():
    settings = dict(fast_games.Player._field_defaults)
    assert settings.pop("same_peg_penalty") == SAME_PEG_PENALTY
    for name, value in settings.items():
        assert getattr(alphabeta, f"_{name.upper()}") == value


@needs_compiler
def test_native_games_vary_with_the_seed_alone():
    def results():
        player = fast_games.Player(fast_games.native_network(), 300)
        return [fast_games.play_from(quick_starts()[0], player, seed) for seed in range(16)]

    first = results()
    assert first == results()
    assert set(first) == {0, 1}


def test_a_target_leans_towards_the_result_unless_a_random_move_came_between():
    samples = np.zeros(3, fast_games.SAMPLE)
    samples["plies_left"], samples["points"] = (2, 1, 0), (1, 0, 1)
    samples["has_strayed"] = 1, 0, 0
    trust = evaluation.TRUST_IN_FUTURE
    expected = 0.5, 0.5 - trust**2 / 2, 0.5 + trust / 2
    assert evaluation.targets_of(samples).tolist() == pytest.approx(expected)


@needs_compiler
def test_a_stored_position_is_scored_in_numpy_as_in_the_engine():
    player = fast_games.Player(fast_games.native_network(), 50)
    for position in middle_games()[::25]:
        samples = fast_games.self_play(0, player, 0, position)
        scores = network.scores_of(network.read_weights(), fast_games.descriptions_of(samples))
        assert scores[0] == pytest.approx(evaluate(state_of(position)), abs=1e-3)
        assert len(fast_games.moves_of(samples)) == len(position.legal_moves)


def test_the_fit_learns_what_happens_only_when_two_holes_share_a_symbol():
    peg, hole = 2 * 3000 + 1, 2 * 80
    positions = np.zeros(36, network.DESCRIPTION)
    symbols = np.divmod(np.arange(36), 6)
    positions["kinds"][np.arange(36), symbols[0], 0] = peg
    positions["kinds"][np.arange(36), symbols[1], 1] = hole
    targets = np.where(symbols[0] == symbols[1], 0.8, 0.3).astype(np.float32)
    weights = network.fit(network.random_weights(), positions, targets, steps=110, batch=64)
    chances = network.chances_of(network.scores_of(weights, positions))
    assert chances == pytest.approx(targets, abs=0.05)


def test_the_trainer_writes_the_file_that_ships():
    assert network.weights_text(network.read_weights()) == read_text("network.json")


def test_the_fit_for_ordering_finds_the_odds_of_each_hole():
    peg, their_line, my_line = 2 * 3000 + 1, 2 * 80, 2 * 8000
    block = np.array([(peg, their_line), (peg, my_line)], np.uint16)
    weights = ordering.fit([block] * 900 + [block[::-1]] * 100)
    good, bad = (sum(map(weights.get, hole_features(kind))) for kind in (their_line, my_line))
    assert good - bad == pytest.approx(np.log(9), abs=0.1)


def test_the_fit_for_laying_finds_the_term_that_wins_games():
    random = np.random.default_rng(0)
    trials = np.zeros((1500, 4), laying.TRIAL)
    trials["terms"] = random.integers(6, size=trials["terms"].shape)
    # Some set-ups are better than others whatever is laid, and only second bands' pegs matter.
    trials["points"] = random.random((1500, 4, 1))
    pegs = trials["terms"][:, 2:, :, laying.TERMS.index("zone pegs")]
    trials["points"][:, 2:] += 0.4 * pegs / laying.LOG_ODDS_PER_POINT
    expected = laying.as_array(({},) * 2 + ({"zone pegs": 0.4},) * 2)
    assert laying.fit(trials) == pytest.approx(expected, abs=0.03)


@needs_compiler
def test_the_tuning_of_laying_writes_weights_and_games_and_resumes(tmp_path, monkeypatch):
    small = {"PLACINGS_PER_FILE": 1, "TRIES": 100, "NODES": 1, "DATA": tmp_path}
    for name, value in (
        small | {"FOLDER": tmp_path / "trials", "GAMES": tmp_path / "laid"}
    ).items():
        monkeypatch.setattr(laying, name, value)
    monkeypatch.setattr("sys.argv", ["laying", "--rounds", "1", "--files", "1"])
    laying.main()
    written = (tmp_path / "laying.json").read_text()
    assert all("slack" in each and each.keys() <= {*laying.TERMS} for each in json.loads(written))
    assert sum(np.load(laying.GAMES / "1-0.npy")["plies_left"] == 0) == 4 * laying.WAYS
    monkeypatch.delattr(laying, "play_placing")
    laying.main()
    assert (tmp_path / "laying.json").read_text() == written


@needs_compiler
def test_the_trainer_s_terms_add_up_to_the_score_that_the_engine_gives_a_band():
    random = np.random.default_rng(0)
    position = pegs = read_link(setup_links()[0]).positions[CLASSIC.pegs]
    for _ in range(4):
        weights = random.normal(laying.as_array(TUNED)[3], laying.SIZES)
        choice = laying.Choice(pegs, position)
        scorer = BandScorer(position, dict(zip(laying.TERMS, weights, strict=True)), CLASSIC.pegs)
        position = choice.laid(weights, random)
        band, terms = position.bands[-1], choice.terms(position)
        held = held_by([band])
        found, _ = scorer.between(band.route.start, band.route.end)(held.zone, held.touched)
        assert terms @ weights == pytest.approx(found + scorer.per_slack * terms[-1])
