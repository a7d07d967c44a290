"""Changing one's mind about a band takes few taps, and brings no surprise."""

import pytest

from force_core import parse_action, read_record
from force_page.board.gestures.draft import Draft
from page.positions import PEGS
from page.test_twisting import MANUAL


def weave(open_tab, route):
    tab = open_tab(MANUAL)
    tab.drag(*Draft.from_route(MANUAL.position, parse_action(route)).shape.outline())
    assert str(tab.draft.route) == route
    return tab


@pytest.mark.parametrize(
    ("route", "peg", "expected"),
    [
        ("4 b8+2 c3- b1+ 20", "b8", "4 b8+1 c3- b1+ 20"),
        ("4 b8+1 c3-1 b1+1 20", "c3", "4 b8+1 c3- b1+1 20"),
        ("4 b8+ c3- b1+3 20", "b1", "4 b8+ c3- b1+2 20"),
    ],
)
def test_two_taps_take_one_turn_off_any_coil(open_tab, route, peg, expected):
    tab = weave(open_tab, route)
    tab.tap(peg)
    assert f"Press − to leave {peg} with" in tab.heard
    tab.press("unwind")
    assert str(tab.draft.route) == expected


def test_each_further_press_takes_another_turn_off(open_tab):
    tab = weave(open_tab, "4 b8+2 c3- b1+ 20")
    tab.tap("b8")
    tab.press("unwind")
    tab.press("unwind")
    assert str(tab.draft.route) == "4 b8+ c3- b1+ 20"
    assert not tab.buttons("unwind")
    tab.press("undo")
    tab.press("redo")
    assert str(tab.draft.route) == "4 b8+ c3- b1+ 20"


def test_a_coil_that_is_being_wound_loses_a_turn_from_what_is_shown(open_tab):
    tab = open_tab(read_record(PEGS))
    tab.tap(2, *["d5"] * 5)
    [coil] = tab.draft.shape.contacts
    tab.press("unwind")
    assert (tab.draft.shape.contacts, tab.draft.end) == ((coil._replace(turns=1),), None)


def test_undo_after_done_returns_the_band_as_a_draft(open_tab):
    tab = weave(open_tab, "4 b8+1 c3- b1+ 20")
    tab.press("lay-band")
    laid = tab.game
    tab.press("undo")
    tab.reload()
    assert (tab.game, str(tab.draft.route)) == (MANUAL, "4 b8+1 c3- b1+ 20")
    tab.press("lay-band")
    assert tab.game == laid


def test_unhook_says_so_when_an_end_has_to_come_out(open_tab):
    tab = open_tab(read_record(PEGS))
    tab.tap(2, "d5", 23)
    tab.drag(23, 21)  # That end catches c1.
    tab.tap(24)
    came_out = []
    while tab.buttons("unhook"):
        end = tab.draft.end
        tab.press("unhook")
        came_out.append(end != tab.draft.end)
        assert (f"came out of notch {end}" in tab.detail) == came_out[-1]
        assert (f"came out of notch {end}" in tab.heard) == came_out[-1]
    assert any(came_out)


def test_notch_numbers_show_only_while_the_typing_field_is_open(open_tab):
    tab = open_tab(MANUAL)
    assert not tab.all("#board .notches text")
    tab.from_menu("type-action")
    assert len(tab.all("#board .notches text")) == 32
    tab.press("stop-typing")
    assert not tab.all("#board .notches text")


def test_a_lesson_lets_a_turn_be_taken_off_a_coil(open_tab):
    tab = open_tab("#l11")
    tab.tap(2, *["d6"] * 3)
    [coil] = tab.draft.shape.contacts
    assert coil.turns == 2
    tab.press("unwind")
    assert tab.draft.shape.contacts == (coil._replace(turns=1),)


def test_a_try_out_lets_a_turn_be_taken_off_a_coil(open_tab):
    tab = open_tab()
    tab.new_game("full-game", opponent="message")
    tab.play(MANUAL.actions[0])
    tab.press("send-link")
    tab.press("try-out")
    for peg in MANUAL.actions[1:]:
        tab.play(peg)
    tab.tap(4, *["e4"] * 3)
    [coil] = tab.draft.shape.contacts
    tab.press("unwind")
    assert tab.draft.shape.contacts == (coil._replace(turns=coil.turns - 1),)
