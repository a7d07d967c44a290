import pytest

from force_core import read_record
from force_page.state.seats import AWAY, HERE, Seats, computer
from page.positions import PEGS, SETUP


def play_typed(tab, text):
    """Returns whether `text` was taken. If not, it must stay in the field, marked as wrong."""
    tab.page.board.view.targets[4, 5].focus()
    assert tab.key("/")
    tab.fill(typed=text)
    assert tab.key("Enter")
    is_refused = bool(tab.all("#typing [aria-invalid]"))
    assert tab.document.field("typed").value == (text if is_refused else "")
    return not is_refused


@pytest.mark.parametrize(
    ("record", "texts", "played"),
    [
        ("force 1", [" D4 "], "d4"),
        (PEGS, ["2 d5- 23"], "2 d5- 23"),
        (SETUP, ["d5 – b4"], "d5-b4"),
        (SETUP, ["d5", "b4"], "d5-b4"),
    ],
)
def test_each_kind_of_action(open_tab, record, texts, played):
    tab = open_tab(read_record(record))
    assert all(play_typed(tab, text) for text in texts)
    assert str(tab.game.actions[-1]) == played


@pytest.mark.parametrize(
    ("text", "reason"), [("hello", "not one hole"), ("d5-g5", "g5"), ("z9-a2", "z9"), ("a4", "a4")]
)
def test_a_refusal_is_explained(open_tab, text, reason):
    tab = open_tab(read_record(SETUP))
    assert not play_typed(tab, text)
    assert reason in tab.refusal
    assert len(tab.game.actions) == 16


@pytest.mark.parametrize(("seat", "reason"), [(computer(1), "Cadet’s turn"), (AWAY, "Red’s turn")])
def test_nobody_plays_out_of_turn(tab, seat, reason):
    tab.follow(read_record(SETUP))
    tab.page.session.change_seats(Seats(seat, HERE))
    assert not play_typed(tab, "d5-b4")
    assert reason in tab.refusal
    assert len(tab.game.actions) == 16


def test_nobody_plays_in_a_replay(open_tab):
    tab = open_tab(read_record(SETUP), embed="replay")
    assert not play_typed(tab, "d5-b4")
    assert "Nothing can" in tab.refusal
    assert len(tab.game.actions) == 16
