"""Undo and redo."""

import pytest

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
