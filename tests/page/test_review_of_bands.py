"""The set-up in a review, its verdict, and saving it."""

from dataclasses import replace

import pytest

from engine.test_game_review import LOST_BY_RED
from force_core import Game
from force_core.engine.findings import BandJudgement, Judgement
from force_core.engine.search_task import Budget
from force_core.rules.variant import CLASSIC
from force_page.thinking import jobs
from force_page.ui.chances import named_chance

_JUDGED = {}


@pytest.fixture(autouse=True)
def judge_bands_once_and_pass_every_move(monkeypatch):
    def judge_band(position, played, budget, judge_band=jobs.judge_band):
        if position not in _JUDGED:
            _JUDGED[position] = yield from judge_band(position, played, Budget(nodes=10_000))
        return _JUDGED[position]

    def judge(position, played, budget):
        yield
        return Judgement(played, position.turn - 1, position.turn - 1)

    monkeypatch.setattr(jobs, "judge_band", judge_band)
    monkeypatch.setattr(jobs, "judge", judge)


def reviewed(tab):
    tab.press("review")
    tab.wait()
    return tab


def test_a_poor_band_is_shown_explained_and_laid_again(open_tab):
    tab = reviewed(open_tab(LOST_BY_RED))
    assert tab.text("#review .verdict") == "Red lost most by laying band 1."
    assert "%" not in tab.text("#review-findings")
    tab.press("show-turn", 12)
    assert tab.game.actions == LOST_BY_RED.actions[:12]
    assert tab.detail.startswith("The dashed band was harder to free. It ")
    assert tab.all(".ghost")
    assert not tab.page.shell.screen.takes_input
    tab.press("play-from", 12)
    assert tab.page.session.history.game.actions == LOST_BY_RED.actions[:12]
    assert tab.all(".ghost")
    tab.play(LOST_BY_RED.actions[12])
    assert len(tab.game.actions) == 13


def test_the_list_of_moves_starts_at_the_first_band(open_tab):
    tab = reviewed(open_tab(LOST_BY_RED))
    tab.press("seek", 14)
    assert tab.game.actions == LOST_BY_RED.actions[:14]
    assert tab.text("#tree [aria-current]") == "Band 2"


def test_a_game_lost_with_no_mistake_found_can_still_be_tried_again(open_tab, monkeypatch):
    def judge_band(position, played, budget):
        yield
        return BandJudgement(played, 0.5, 0.5)

    monkeypatch.setattr(jobs, "judge_band", judge_band)
    tab = reviewed(open_tab(LOST_BY_RED))
    assert tab.text("#review .verdict") == "Red lost, though the engine finds no mistake."
    tab.press("play-from")
    assert tab.game.actions == LOST_BY_RED.actions[:12]


def test_a_review_is_saved_with_its_game_until_the_moves_change(open_tab):
    tab = reviewed(open_tab(LOST_BY_RED))
    found = tab.text("#review-findings")
    tab.press("return-to-game")
    tab.reload()
    tab.press("review")
    assert tab.text("#review-findings") == found
    assert not tab.workers.requests
    tab.press("return-to-game")
    tab.press("seek", len(LOST_BY_RED.actions) - 3)
    assert tab.page.session.details.review
    tab.play(min(set(tab.game.position.legal_moves) - {LOST_BY_RED.actions[-3]}))
    [changed] = [saved for saved in tab.saves.values() if saved.game == tab.game]
    assert not changed.details.review


def test_a_percentage_is_given_only_for_the_classic_race():
    assert named_chance("Red", 0.7, LOST_BY_RED.positions[16]) == "Red 70%"
    assert named_chance("Red", 0.7, LOST_BY_RED.positions[14]) == "Red: ahead"
    other = Game.of(replace(CLASSIC, stretch=(24, 23))).play_all(LOST_BY_RED.actions[:16])
    assert named_chance("Red", 0.1, other.position) == "Red: far behind"
