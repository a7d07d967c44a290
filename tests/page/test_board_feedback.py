"""What the page shows and says in answer to each gesture on the board."""

import pytest

from force_core.rules.board import hole_name
from harness.games import LAYING, PLAYING, WON, ZIGZAG, ZIGZAG_STROKE, after
from page.full_games import EMPTY

DRAFT = "[data-layer='draft'] .draft"


@pytest.fixture
def tab(open_tab):
    """An empty board, for two people."""
    tab = open_tab()
    tab.new_game("full-game")
    return tab


def laid(tab):
    tab.press("lay-band")
    return tab.values("data-route")


def test_a_tap_places_a_peg_and_passes_the_turn(tab):
    assert "Tap any hole" in tab.detail
    tab.tap("d4")
    assert (tab.game, tab.title) == (after(EMPTY, "d4"), "Blue, place a peg")
    assert tab.all("#seat-1 [aria-label='5 pegs to place']")
    assert tab.all("#seat-2 [aria-label='6 pegs to place']")


def test_a_taken_hole_is_refused(tab):
    tab.tap("d4", "d4")
    assert "That hole is taken" in tab.refusal
    assert tab.game == after(EMPTY, "d4")


def test_the_twelfth_peg_begins_the_bands(open_tab):
    tab = open_tab(LAYING.up_to(10))
    tab.tap("f1", "d8")
    assert (tab.game, tab.title) == (LAYING, "Red, lay your opponent’s band")
    assert "for Blue, top to bottom" in tab.detail


@pytest.mark.parametrize(
    ("gestures", "route"),
    [
        pytest.param([3, "d5", "c3", 23], ZIGZAG, id="taps in order"),
        pytest.param([3, 23, "d5", "c3"], ZIGZAG, id="notches first"),
        pytest.param([3, "d5", "d5", 23], "3 d5+ c3- 23", id="a loop"),
        pytest.param([3, "d5", "d5", "d5", 23], "3 d5-1 23", id="a coil"),
        pytest.param([3, "e5", "b4", 23], ZIGZAG, id="through empty holes"),
        pytest.param([3, "d5", "c3", 23, 2, 24], "2 d5- c3- 24", id="both ends tapped elsewhere"),
        pytest.param([ZIGZAG_STROKE[::-1]], ZIGZAG, id="woven from the far edge"),
        pytest.param([3, "d5", "c3", 23, ("c3", (3.9, 3))], "3 d5- 23", id="pulled off a peg"),
        pytest.param([ZIGZAG_STROKE, (3, 2), (23, 24)], "2 d5- c3+ 24", id="both ends dragged"),
        pytest.param([3, "d5", (3, 2), 23], "2 d5- 23", id="an open draft's start dragged"),
    ],
)
def test_taps_and_drags_lay_a_band(open_tab, gestures, route):
    tab = open_tab(LAYING)
    for gesture in gestures:
        if isinstance(gesture, tuple):
            tab.drag(*gesture)
        else:
            tab.tap(gesture)
    assert laid(tab) == [route]


def test_an_open_draft_cannot_be_laid_and_goes_on_after_a_reload(open_tab):
    tab = open_tab(LAYING)
    tab.drag(*ZIGZAG_STROKE[:4])
    assert len(tab.draft.shape.contacts) == 1
    assert not tab.buttons("lay-band")
    tab.reload()
    tab.drag(*ZIGZAG_STROKE[3:])
    assert laid(tab) == [ZIGZAG]


@pytest.mark.parametrize("woven", [True, False], ids=["woven", "tapped"])
def test_unhook_takes_back_the_last_hook(open_tab, woven):
    tab = open_tab(LAYING)
    if woven:
        tab.drag(*ZIGZAG_STROKE)
    else:
        tab.tap(3, "d5", "c3", 23)
    tab.press("unhook")
    assert laid(tab) == ["3 d5- 23"]


def test_clear_drops_the_draft(open_tab):
    tab = open_tab(LAYING)
    tab.tap(3, "d5")
    assert tab.all(DRAFT)
    tab.press("clear-band")
    assert not tab.all(DRAFT)


@pytest.mark.parametrize("dragged", [False, True], ids=["tapped", "dragged"])
@pytest.mark.parametrize(
    ("spot", "reason"),
    [(6, "Notch 6 is taken"), (28, "from the top edge to the bottom edge"), ("d5", "notch")],
)
def test_a_band_must_begin_at_a_free_notch_of_the_right_edge(open_tab, spot, reason, dragged):
    tab = open_tab(PLAYING.up_to(13))
    tab.drag(spot, *["e5"] * dragged)
    assert reason in tab.refusal
    assert not tab.all(DRAFT)


def test_a_band_that_touches_no_peg_is_refused_but_kept(open_tab):
    tab = open_tab(LAYING)
    tab.tap(3, 23)
    assert laid(tab) == []
    assert "must touch at least one peg" in tab.refusal
    tab.tap("d5")
    assert laid(tab) == ["3 d5- 23"]


def test_an_overstretched_band_is_refused(open_tab):
    tab = open_tab(LAYING)
    tab.tap(3, "f1", "b7", "g3", "d8", 23)
    assert tab.values("aria-valuenow") == ["0.0"]
    assert "cannot stretch that far" in tab.detail
    assert laid(tab) == []
    assert "too long" in tab.refusal


def test_a_choice_can_be_changed_or_let_go(open_tab):
    tab = open_tab(PLAYING)
    tab.tap("d5", "f6")
    lit = tab.all("[data-layer='cues'] .landing")
    holes = sorted(map(hole_name, tab.page.board.state.tool.choices))
    assert (len(lit), holes) == (4, ["d1", "e3", "e8", "g2"])
    tab.tap("f6")
    assert not tab.all("[data-layer='cues'] .landing")


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("d5", "g5", "That hole is under a band"),
        ("d5", "d4", "d4 has a different symbol from d5"),
        ("d5", "c3", "That hole is taken"),
        ("g7", "b2", "The peg in g7 touches neither of your bands"),
    ],
)
def test_a_refused_drag_says_why(open_tab, source, target, reason):
    tab = open_tab(PLAYING)
    tab.drag(source, target)
    assert reason in tab.refusal
    assert not tab.all("[data-layer='hand'] .in-hand")
    assert tab.game == PLAYING


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["d5", "g5"], "That hole is under a band"),
        (["g5"], "That hole is under a band"),
        (["d4"], "No peg on your bands has the same symbol as d4"),
        (["g7"], "touches neither of your bands"),
    ],
)
def test_a_refused_tap_says_why_and_the_next_try_works(open_tab, taps, reason):
    tab = open_tab(PLAYING)
    tab.tap(*taps)
    assert reason in tab.refusal
    assert tab.game == PLAYING
    tab.tap("d5", "b4")
    assert (tab.game, tab.refusal) == (after(PLAYING, "d5-b4"), "")


def test_a_finished_game_takes_no_move(open_tab):
    tab = open_tab(WON)
    tab.drag(tab.values("data-peg")[0], "d4")
    assert tab.game == WON
    assert not tab.all("[data-layer='cues'] .halo")


def test_the_players_bands_differ_in_pattern_as_well_as_hue(open_tab):
    tab = open_tab(PLAYING)
    for band in PLAYING.position.bands:
        assert len(tab.all(f"[data-route='{band.route}'] [stroke-dasharray]")) == band.owner - 1
