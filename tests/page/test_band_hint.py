"""The hint while a band is being laid."""

import pytest

from fake_browser import services
from force_core import parse_action, read_record
from force_core.engine.coach.band_hints import tuned_score
from force_core.engine.coach.band_reasons import BandReason, Merit, band_reasons
from force_core.engine.search_task import Budget
from force_page.board_screen.band_words import band_hint_words, band_reason_sentence

PEGS = read_record("force 1\npegs b2 b7 c1 c5 d3 d6 e4 e7 f2 f5 g3 g7")
GHOST = "#board .suggestion .ghost"


@pytest.fixture(autouse=True)
def enough_nodes(monkeypatch):
    """The fake Worker's usual budget ends at the first legal band."""
    monkeypatch.setattr(services, "_QUICK", services._QUICK._replace(hint=Budget(nodes=2000)))


def hinted(tab):
    tab.press("hint")
    tab.wait()
    return tab.page.messages.notice.ghost


def test_the_ghost_beats_the_draft_says_why_and_can_be_taken(open_tab):
    tab, position = open_tab(PEGS), PEGS.position
    tab.tap(5, "f5", 20)
    draft = tab.page.board.state.laying.route
    ghost = hinted(tab)
    assert tab.all(GHOST)
    assert tuned_score(position, ghost) > tuned_score(position, draft)
    assert tab.detail.startswith(band_reason_sentence(band_reasons(position, ghost, draft)[0]))
    tab.press("take-band")
    assert not tab.all(GHOST)
    assert position.after(tab.page.board.state.laying.route) == position.after(ghost)
    assert hinted(tab) is None
    assert "no better band" in tab.detail
    tab.press("undo")
    assert tab.page.board.state.laying.route == draft


@pytest.mark.parametrize("taps", [(), (5, "f5"), (8, 17)], ids=["none", "open", "illegal"])
def test_without_a_legal_draft_nothing_is_compared(open_tab, taps):
    tab = open_tab(PEGS)
    tab.tap(*taps)
    draft = tab.draft
    assert hinted(tab)
    assert "against" not in tab.detail
    tab.press("decline-band")
    assert (tab.all(GHOST), tab.draft) == ([], draft)


def test_the_ghost_and_its_words_go_at_the_next_gesture(open_tab):
    tab = open_tab(PEGS)
    hinted(tab)
    tab.tap(5)
    assert not tab.all(GHOST)
    assert not tab.buttons("take-band")


def test_a_draft_made_while_it_thinks_is_the_one_compared(open_tab):
    tab = open_tab(PEGS)
    tab.press("hint")
    tab.tap(5, "f5", 20)
    tab.wait()
    assert "against" in tab.detail


def test_it_makes_a_game_unrated(tab):
    tab.new_game("full-game", opponent="computer", computer="luna")
    while not tab.page.board.state.laying:
        tab.tap(tab.game.position.open_holes[0])
        tab.wait()
    assert tab.text("#toast") == ""
    tab.press("hint")
    assert tab.text("#toast") == "Unrated: you asked for a hint."


@pytest.mark.parametrize("merit", Merit)
def test_each_reason_gives_its_counts(merit):
    assert band_reason_sentence(BandReason(merit, 7, 3)).endswith(", against 3.")
    assert " 7 " in band_reason_sentence(BandReason(merit, 7))


def test_no_reason_is_made_up():
    route = parse_action("5 f5- 20")
    assert "no simple count" in band_hint_words(PEGS.position, route, route)
