import pytest
from force_page.embed_guides import ReplayGuide
from force_page.table import Computer
from force_page.typed import play_typed
from page.driving import PEGS, SETUP, Finger


@pytest.mark.parametrize(
    ("record", "texts", "played"),
    [
        ("force 1", [" D4 "], "d4"),
        (PEGS, ["2 d5- 23"], "2 d5- 23"),
        (SETUP, ["d5 – b4"], "d5-b4"),
        (SETUP, ["d5", "b4"], "d5-b4"),
    ],
)
def test_each_kind_of_action(record, texts, played):
    finger = Finger(record)
    assert all(play_typed(finger.table, text) for text in texts)
    assert finger.last == played


@pytest.mark.parametrize(
    ("text", "reason"), [("hello", "not one hole"), ("d5-g5", "g5"), ("z9-a2", "z9"), ("a4", "a4")]
)
def test_a_refusal_is_explained(text, reason):
    table = Finger(SETUP).table
    assert not play_typed(table, text)
    assert reason in table.notice
    assert table.cursor == 16


@pytest.mark.parametrize(
    ("seating", "reason"),
    [({"computer": Computer(1, 1)}, "Cadet’s turn"), ({"guide": ReplayGuide()}, "Nothing can")],
)
def test_nobody_plays_out_of_turn(seating, reason):
    table = Finger(SETUP).table
    table.open(table.game, **seating)
    assert not play_typed(table, "d5-b4")
    assert reason in table.notice
    assert table.cursor == 16
