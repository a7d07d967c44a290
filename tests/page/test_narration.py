import pytest

from force_core import parse_action, read_record
from force_core.puzzles import links_by_length
from force_page.board.gestures.spots import spot_named
from force_page.screens.learn.course import STEPS
from force_page.state.seats import HERE, Seats, computer
from force_page.store.preferences import Preference
from page.positions import PEGS, SETUP


def news(tab):
    """All that has been said since this was last asked."""
    tab.page.render()
    tab.clock.advance(200)
    said = tab.text("#news p")
    del tab.all("#news")[0][:]
    return said


@pytest.fixture
def listening(open_tab):
    def listening(record):
        tab = open_tab()
        tab.new_game("full-game")
        tab.page.session.open(read_record(record))
        news(tab)
        return tab

    return listening


@pytest.mark.parametrize(
    ("spot", "label"),
    [
        ("b4", "b4, earth, open."),
        ("g5", "g5, earth, covered."),
        ("a4", "a4, star, peg."),
        ("d5", "d5, earth, peg. Holds Red’s top–bottom band. In Red’s way. Can be taken out."),
        ("g7", "g7, satellite, peg. Holds Blue’s top–bottom band. In Blue’s way."),
        (23, "Notch 23, below column b. Holds Red’s top–bottom band."),
        (9, "Notch 9, right of row 8."),
    ],
)
def test_each_place_has_its_name_symbol_and_state(open_tab, spot, label):
    [place] = open_tab(read_record(SETUP)).all(f"[data-hole='{spot}'], [data-notch='{spot}']")
    assert place.get("aria-label") == label


def test_a_route_tells_sides_and_whole_turns(listening):
    assert listening(PEGS + "band 2 d5-1 23").text("#position li:nth-child(2)") == (
        "Blue’s top–bottom band runs from notch 2,"
        " clockwise round d5 with 1 whole turn, to notch 23."
    )


def test_names_stay_text(listening):
    tab = listening(SETUP + "player1 <img>")
    assert "<img>’s" in tab.text("#position")
    assert not tab.all("#position img")


def test_a_move_tells_what_it_changed_and_no_instruction_twice(listening):
    tab = listening(SETUP)
    tab.shell.screen.submit(parse_action("d5-b4"))
    assert news(tab) == (
        "Red moved d5 to b4. Red’s top–bottom band now touches c3."
        " Blue to move. To clear: Red 5, Blue 6."
    )


def test_a_drag_is_silent_until_it_ends(listening):
    tab = listening(SETUP)
    tab.down("d5")
    tab.move("c5", "b4")
    assert news(tab) == ""
    tab.up()
    assert news(tab).startswith("Red moved d5 to b4.")


def test_a_freed_band_is_told_once(listening):
    tab = listening(SETUP.replace("band 30 f6- 12", "band 28 a4- 13"))
    position = tab.game.position
    tab.play(next(m for m in position.legal_moves if position.after(m).bands[3].is_free))
    assert news(tab).count("band is free!") == 1


def test_hovering_is_silent_and_a_repeated_refusal_is_not(listening):
    tab = listening(SETUP)
    for _ in range(2):
        tab.tap("a4")
        assert news(tab) == tab.refusal != ""
        tab.move((3, 3))
        assert news(tab) == ""


def test_both_moves_of_a_quick_exchange_are_told_and_taken_back(listening):
    tab = listening(SETUP)
    session = tab.page.session
    session.change_seats(Seats(HERE, computer(1)))
    news(tab)
    session.play(parse_action("d5-b4"))
    session.play(answer := session.position.legal_moves[0])
    said = news(tab)
    assert said.index("Red moved d5") < said.index("Cadet moved")
    tab.press("undo")
    assert news(tab).startswith(f"Taken back: {answer}. Taken back: d5-b4.")


@pytest.mark.parametrize(
    ("record", "action", "taps", "gesture"),
    [
        (PEGS, "6 g7- g3- 19", ("2", "d5"), "from notch 2, clockwise round d5"),
        (SETUP, "d5-b4", ("g7",), "g7 is chosen"),
        (SETUP, "d5-b4", ("b2",), "The spare is in b2"),
        (SETUP, "d5-b4", ("27",), "band runs from notch 27"),
    ],
    ids=["draft", "peg", "spare", "band shown alone"],
)
def test_a_gesture_hard_upon_an_action_is_told_after_it(listening, record, action, taps, gesture):
    tab = listening(record)
    tab.shell.screen.submit(parse_action(action))
    for spot in taps:  # No time passes, as it would in `tab.tap`.
        tab.page.board.state.activate(spot_named(tab.page.session.position.board, spot))
    said = news(tab)
    assert said.index(tab.title) < said.index(gesture)


def test_an_action_does_not_tell_that_its_own_gesture_is_over(listening):
    tab = listening(SETUP)
    tab.tap("d5")
    news(tab)
    tab.tap("b4")
    assert news(tab).endswith("Blue to move. To clear: Red 5, Blue 6.")


def test_a_link_tells_the_pegs_and_the_last_move(tab):
    tab.follow(read_record(SETUP + "moves d5-b4"))
    assert tab.heard.startswith("12 pegs: a4, b4, b7,")
    assert "Red moved d5 to b4." in tab.heard


def test_a_draft_is_told_as_it_grows(listening):
    tab = listening(PEGS)
    tab.tap(2)
    assert news(tab).startswith("The band starts at notch 2, and touches no peg yet.")
    tab.tap("d5", 23)
    assert "from notch 2, clockwise round d5, to notch 23. Stretch left: 13." in news(tab)
    tab.press("clear-band")
    assert news(tab).startswith("The band is off the board.")


GAMES = {lesson.number: lesson.game for lesson in STEPS}
LEVEL, THREATENED = GAMES[8], GAMES[4]


def label(tab, hole):
    return tab.all(f"[data-hole='{hole}']")[0].get("aria-label")


def test_a_peg_says_whose_way_it_is_in_even_if_it_touches_nothing(open_tab):
    assert label(open_tab(LEVEL), "a2") == "a2, planet, peg. In Red’s way."
    tab = open_tab(THREATENED.play(parse_action("d8-b2")))
    assert "In both players’ way." in label(tab, "b2")
    assert label(tab, "g8") == "g8, sun, peg."


def test_a_chosen_pegs_targets_say_what_they_do(open_tab):
    tab = open_tab(LEVEL)
    news(tab)
    tab.tap("c5")
    assert news(tab).startswith(
        "c5 is chosen. Clears a peg and blocks Blue: f4, g6, h3. Clears a peg: d2, e7."
        " Other holes: a6, b3."
    )
    assert [label(tab, hole) for hole in ("f4", "d2", "a6", "g4")] == [
        "f4, moon, open. Clears a peg and blocks Blue. Can take the spare.",
        "d2, moon, open. Clears a peg. Can take the spare.",
        "a6, moon, open. Can take the spare.",
        "g4, planet, open.",
    ]


@pytest.mark.parametrize("is_from_link", [True, False], ids=["asking to send", "warning shown"])
def test_a_threat_is_spoken_once_and_stays_in_the_position(tab, is_from_link):
    tab.new_game("full-game")
    start = tab.follow if is_from_link else tab.page.session.open
    start(THREATENED.up_to(len(THREATENED.actions) - 1))
    news(tab)
    tab.play(THREATENED.actions[-1])
    said = news(tab)
    assert "To clear: Red 3, Blue 1." in said
    assert said.count("win next move") == 1
    for _ in range(2):
        tab.tap("a5")
        assert "win next move" not in news(tab)
    assert tab.text("#position ul").endswith(
        "Red has 3 pegs to clear: a5, d8, g7.Blue has 1 peg to clear: e6.Blue could win next move!"
    )


@pytest.mark.parametrize("is_puzzle", [True, False], ids=["puzzle", "switched off"])
def test_the_race_is_not_told_where_it_is_not_shown(tab, is_puzzle):
    if not is_puzzle:
        tab.page.preferences[Preference.RACE_AIDS] = "off"
    tab.follow(links_by_length()[2][0] if is_puzzle else THREATENED)
    tab.tap(str(tab.game.position.legal_moves[0])[:2])
    words = " ".join((news(tab), tab.text("#position"), *tab.values("aria-label")))
    assert "It can go to" in words
    terms = "’s way", "players’ way", "Blocks", "o clear", "Clears", "next move"
    assert not [term for term in terms if term in words]
