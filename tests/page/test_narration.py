import pytest
from force_page.table import Computer
from force_page.view.descriptions import band_in_words, labels, position_html
from force_page.view.narrator import Narrator
from page.driving import PEGS, SETUP, Finger

from force_core import parse_action, read_record
from force_core.rules.board import HOLES_BY_NAME, NOTCHES


def listening(record):
    finger = Finger(record)
    narrator = Narrator(finger.table)
    narrator.news()
    return finger, narrator


@pytest.mark.parametrize(
    ("spot", "label"),
    [
        ("b4", "b4, earth, open."),
        ("g5", "g5, earth, covered."),
        ("a4", "a4, star, peg."),
        ("d5", "d5, earth, peg. Holds Red’s top–bottom band. Can be taken out."),
        ("g7", "g7, satellite, peg. Holds Blue’s top–bottom band."),
        (23, "Notch 23, below column b. Holds Red’s top–bottom band."),
        (9, "Notch 9, right of row 8."),
    ],
)
def test_each_place_has_its_name_symbol_and_state(spot, label):
    assert labels(Finger(SETUP).table)[(HOLES_BY_NAME | NOTCHES)[spot]] == label


def test_a_route_tells_sides_and_whole_turns():
    table = Finger(PEGS + "band 2 d5-1 23").table
    assert band_in_words(table, 0) == (
        "Blue’s top–bottom band runs from notch 2,"
        " clockwise round d5 with 1 whole turn, to notch 23."
    )


def test_names_stay_text():
    table = Finger(SETUP + "player1 <img>").table
    assert "&lt;img&gt;’s" in position_html(table)


def test_a_move_tells_what_it_changed_and_no_instruction_twice():
    finger, narrator = listening(SETUP)
    finger.drag("d5", "b4")
    assert narrator.news() == (
        "Red moved d5 to b4. Red’s top–bottom band now touches c3. Blue to move."
    )


def test_a_freed_band_is_told_once():
    finger, narrator = listening(SETUP.replace("band 30 f6- 12", "band 28 a4- 13"))
    table = finger.table
    table.play(
        next(m for m in table.position.legal_moves if table.position.after(m).bands[3].is_free)
    )
    assert narrator.news().count("band is free!") == 1


def test_hovering_is_silent_and_a_repeated_refusal_is_not():
    finger, narrator = listening(SETUP)
    for _ in range(2):
        finger.tap("a4")
        assert narrator.news() == finger.table.notice != ""
        finger.table.hover((3, 3))
        assert narrator.news() == ""


def test_both_moves_of_a_quick_exchange_are_told_and_taken_back():
    finger, narrator = listening(SETUP)
    table = finger.table
    table.open(table.game, computer=Computer(2, 1))
    narrator.news()
    table.play(parse_action("d5-b4"))
    table.play(answer := table.position.legal_moves[0])
    news = narrator.news()
    assert news.index("Red moved d5") < news.index("Cadet moved")
    table.undo()
    assert narrator.news().startswith(f"Taken back: {answer}. Taken back: d5-b4.")


@pytest.mark.parametrize(
    ("record", "action", "taps", "gesture"),
    [
        (PEGS, "6 g7- g3- 19", (2, "d5"), "from notch 2, clockwise round d5"),
        (SETUP, "d5-b4", ("g7",), "g7 is chosen"),
        (SETUP, "d5-b4", ("b2",), "The spare is in b2"),
        (SETUP, "d5-b4", (27,), "band runs from notch 27"),
    ],
    ids=["draft", "peg", "spare", "singled band"],
)
def test_a_gesture_hard_upon_an_action_is_told_after_it(record, action, taps, gesture):
    finger, narrator = listening(record)
    finger.table.play(parse_action(action))
    finger.tap(*taps)
    news = narrator.news()
    assert news.index(narrator.moment.prompt.title) < news.index(gesture)


def test_an_action_does_not_tell_that_its_own_gesture_is_over():
    finger, narrator = listening(SETUP)
    finger.tap("d5")
    narrator.news()
    finger.tap("b4")
    assert narrator.news().endswith("now touches c3. Blue to move.")


def test_a_link_tells_the_pegs_and_the_last_move():
    finger, narrator = listening("force 1")
    finger.table.open(read_record(SETUP + "moves d5-b4"))
    news = narrator.news()
    assert news.startswith("12 pegs: a4, b4, b7,")
    assert "Red moved d5 to b4." in news


def test_a_draft_is_told_as_it_grows():
    finger, narrator = listening(PEGS)
    finger.tap(2)
    assert narrator.news().startswith("The band starts at notch 2, and touches no peg yet.")
    finger.tap("d5", 23)
    assert "from notch 2, clockwise round d5, to notch 23. Stretch left: 13." in narrator.news()
    finger.table.tool.keep(None)
    assert narrator.news().startswith("The band is off the board.")
