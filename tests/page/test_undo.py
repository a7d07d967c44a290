"""Undo and redo."""

import pytest

from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import CLASSIC
from harness.games import LAYING, PLAYING, WON, ZIGZAG, after


@pytest.mark.parametrize("count", [1, 12, 13, 16, 17, len(WON.actions)])
def test_undo_and_redo_in_every_phase(open_tab, count):
    tab = open_tab(WON.up_to(count))
    assert not tab.buttons("redo")
    tab.press("undo")
    assert tab.game == WON.up_to(count - 1)
    tab.press("redo")
    assert tab.game == WON.up_to(count)


def test_undo_and_redo_step_through_a_draft(open_tab):
    tab = open_tab(LAYING)
    tab.tap(3, 23, "d5", "c3")
    tab.press("undo")
    assert (tab.game, len(tab.draft.shape.contacts)) == (LAYING, 1)
    tab.press("redo")
    tab.press("lay-band")
    assert tab.game == after(LAYING, ZIGZAG)


def test_a_different_move_replaces_what_was_undone(open_tab):
    tab = open_tab(after(PLAYING, "d5-b4"))
    tab.press("undo")
    tab.drag("f6", "e8")
    assert tab.game == after(PLAYING, "f6-e8")
    assert not tab.buttons("redo")
    set_up, move = tab.buttons("seek")
    assert set_up.text_content() == "Set-up"
    assert "f6-e8" in move.text_content()
    assert move.get("aria-current")


def finish(tab):
    while not (position := tab.game.position).outcome:
        tab.play(min(position.legal_moves, key=lambda m: pegs_to_clear(position.after(m), 1)))


QUICK_STARTS = {
    "first screen": lambda tab: tab.start_from_play(),
    "new game": lambda tab: tab.new_game("quick-start"),
    "reloaded": lambda tab: (tab.start_from_play(), tab.reload()),
    "rematch": lambda tab: (tab.start_from_play(), finish(tab), tab.press("rematch")),
}


@pytest.mark.parametrize("start", QUICK_STARTS)
def test_undo_stops_at_the_first_move_of_a_quick_start(tab, start):
    QUICK_STARTS[start](tab)
    set_up = tab.game
    assert not tab.buttons("undo")
    tab.play(set_up.position.legal_moves[0])
    tab.reload()
    tab.press("undo")
    tab.key("z", control=True)
    tab.key("ArrowLeft")
    assert (tab.game, tab.buttons("undo")) == (set_up, [])


def test_undo_stays_out_of_the_set_up_when_the_computer_moved_first(tab):
    tab.new_game("quick-start", opponent="computer", side=2, computer="luna")
    tab.wait()
    tab.press("undo")
    assert len(tab.game.actions) == CLASSIC.setup_length


def test_the_set_up_of_a_quick_start_can_be_seen_through_the_list(tab):
    tab.start_from_play()
    set_up = tab.game
    tab.press("seek")
    tab.press("seek", 3)
    tab.key("ArrowLeft")
    assert tab.game == set_up.up_to(2)
    tab.press("seek", CLASSIC.setup_length)
    assert (tab.game, tab.buttons("undo")) == (set_up, [])


def test_a_set_up_that_the_player_has_changed_can_be_undone(tab):
    tab.start_from_play()
    tab.press("seek")
    tab.press("seek", 1)
    tab.press("undo")
    tab.play(*PLAYING.actions)
    tab.press("undo")
    assert tab.game == PLAYING.up_to(CLASSIC.setup_length - 1)
