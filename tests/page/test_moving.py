import pytest

from fake_browser import SUPPLY
from force_core import read_record
from page.positions import SETUP


@pytest.fixture
def tab(open_tab):
    return open_tab(read_record(SETUP))


def moves(tab):
    return [str(move) for move in tab.game.actions[16:]]


@pytest.mark.parametrize(
    "gesture",
    [
        lambda tab: tab.drag("d5", "c8"),
        lambda tab: tab.tap("d5", "c8"),
        lambda tab: tab.tap("c8", "d5"),
        lambda tab: tab.tap("f6", "d5", "c8"),
        lambda tab: (tab.drag(SUPPLY, "c8"), tab.tap("d5")),
        lambda tab: (tab.tap("a7"), tab.drag("a7", "c8"), tab.tap("d5")),
    ],
)
def test_every_way_of_moving_gives_the_same_move(tab, gesture):
    gesture(tab)
    assert moves(tab) == ["d5-c8"]


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["g7"], "touches neither of your bands"),
        (["d5", "c2"], "That hole is under a band"),
        (["d5", "b8"], "different symbol"),
        (["b8"], "No peg on your bands has the same symbol as b8"),
    ],
)
def test_a_refusal_says_why_and_plays_nothing(tab, taps, reason):
    tab.tap(*taps)
    assert reason in tab.refusal
    assert moves(tab) == []


@pytest.mark.parametrize("retry", [["c8"], ["d5", "c8"]])
def test_a_refused_move_can_be_finished_or_begun_again(tab, retry):
    tab.tap("d5", "b8", *retry)
    assert moves(tab) == ["d5-c8"]


def test_tapping_the_chosen_peg_lets_it_go(tab):
    tab.tap("d5", "d5")
    assert tab.page.board.state.tool.source is None


def test_only_a_legal_target_is_previewed(tab):
    tab.down("d5")
    tab.move("b8")
    assert tab.page.board.state.tool.preview is None
    tab.move("c8")
    assert str(tab.page.board.state.tool.preview) == "d5-c8"


def test_a_cancelled_drag_leaves_the_earlier_choice(tab):
    tab.tap("f6")
    tab.down("d5")
    tab.move("c8")
    tab.page.board.input.pointer_cancel(1)
    tool = tab.page.board.state.tool
    assert (tool.source, tool.carried, moves(tab)) == ((6, 6), None, [])


def test_replaying_an_undone_move_keeps_the_rest_and_another_move_drops_it(tab):
    tab.tap("d5", "c8")
    tab.play(tab.game.position.legal_moves[0])
    tab.press("seek", 16)
    tab.tap("d5", "c8")
    assert tab.buttons("redo")
    tab.press("undo")
    tab.tap("d5", "a7")
    assert not tab.buttons("redo")


def test_tapping_a_bands_end_shows_it_alone(tab):
    tab.tap(23)
    assert tab.page.board.state.band_shown_alone == 1
    tab.tap(2)
    assert tab.page.board.state.band_shown_alone is None
