import random

import pytest
from lxml.html import tostring

from core.samples import vectors
from force_core import read_record
from force_core.rules.board import CLASSIC_BOARD
from page.positions import PEGS

GAMES = vectors("games")


@pytest.fixture
def tab(open_tab):
    return open_tab(read_record(PEGS))


def route(tab):
    return str(tab.draft.route)


@pytest.mark.parametrize("vector", GAMES[::3])
@pytest.mark.parametrize("backwards", [False, True])
def test_weaving_along_a_band_lays_that_band(open_tab, vector, backwards):
    game = read_record(vector["record"])
    tab = open_tab(game.up_to(12))
    for band in game.positions[16].bands:
        tab.drag(*band.shape.outline()[:: -1 if backwards else 1])
        tab.press("lay-band")
    assert tab.game == game.up_to(16)


def test_lifting_the_finger_keeps_the_draft(tab):
    tab.drag(3, (4.6, 5.5), (4.5, 4.5))
    assert tab.draft.route is None
    tab.drag((4.5, 4.5), (4, 3.5), (4.1, -0.9))
    assert route(tab) == "3 d5- 21"
    assert len(tab.game.actions) == 12


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ([2, "d5", 23], "2 d5- 23"),
        ([2, 23, "d5"], "2 d5- 23"),
        ([2, "d5", "d5", 23], "2 d5+ c3- 23"),
        ([2, "d5", "d5", "d5", 23], "2 d5-1 23"),
        ([2, "e5", 23], "2 d5- 23"),
        ([6, "d5", "f6", 20], "6 d5+ f6- 20"),
        ([2, "d5", 23, 3, 21], "3 d5- 21"),
    ],
)
def test_taps_alone_lay_a_band(tab, taps, expected):
    tab.tap(*taps)
    assert route(tab) == expected


@pytest.mark.parametrize("release", ["d5", (4.8, 5)])
def test_pulling_the_band_over_a_peg_hooks_it_and_back_frees_it(tab, release):
    tab.tap(3, 21)
    tab.drag((3.4, 5), release)
    assert route(tab) == "3 d5- 21"
    tab.drag("d5", (3, 5))
    assert route(tab) == "3 21"


def test_either_end_can_be_dragged_to_another_notch(tab):
    tab.tap(2, "d5", 23)
    tab.drag(2, 3)
    assert route(tab) == "3 d5- 23"
    tab.drag(23, 21)
    assert route(tab) == "3 d5- c1+ 21"  # On its way along the edge it met c1.


@pytest.mark.parametrize("vector", GAMES[:6])
def test_unhooking_takes_the_hooks_off_from_the_last(open_tab, vector):
    game = read_record(vector["record"])
    tab = open_tab(game.up_to(12))
    shape = game.positions[13].bands[0].shape
    tab.drag(*shape.outline())
    for _ in shape.contacts:
        if not tab.draft.shape.contacts:
            break  # One press can free more than one peg, and then the button is off.
        before = tab.draft.shape
        tab.press("unhook")
        assert tab.draft.shape.length <= before.length
    assert not tab.draft.shape.contacts


def test_undo_steps_through_the_drafts_before_the_game(tab):
    tab.tap(2, "d5", 23)
    tab.press("undo")
    assert tab.draft.route is None
    tab.press("redo")
    assert route(tab) == "2 d5- 23"
    for _ in range(4):
        tab.press("undo")
    assert len(tab.game.actions) == 11


def test_a_cancelled_stroke_keeps_the_earlier_draft(tab):
    tab.tap(2, "d5", 23)
    tab.down(23)
    tab.move((8, 4))
    tab.page.board.input.pointer_cancel(1)
    assert route(tab) == "2 d5- 23"


def test_an_overstretched_band_is_refused_and_kept(tab):
    tab.tap(1, "h5", "a4", "g3", 24)
    tab.press("lay-band")
    assert "too long" in tab.refusal
    assert tab.draft.too_long


def test_the_wrong_edge_is_refused(tab):
    tab.tap(27)
    assert "top edge to the bottom edge" in tab.refusal


@pytest.mark.parametrize("seed", range(8))
def test_no_scribble_puts_a_draft_through_a_peg(tab, seed):
    chance = random.Random(seed)

    def anywhere():
        loose = chance.uniform(-1, 10), chance.uniform(-1, 10)
        return chance.choice(
            [
                loose,
                chance.choice(CLASSIC_BOARD.holes),
                CLASSIC_BOARD.notches[chance.randint(1, 24)],
            ]
        )

    tab.tap(4)
    for _ in range(60):
        chance.choice(
            [
                lambda: tab.tap(anywhere()),
                lambda: tab.drag(anywhere(), anywhere(), anywhere()),
                lambda: tab.buttons("unhook") and tab.press("unhook"),
            ]
        )()
        assert tab.draft.shape.first_pierced(tab.game.position.pegs) is None
        [band], [meter] = tab.all("[data-layer='draft']"), tab.all("#console .meter")
        assert b"nan" not in tostring(band) + tostring(meter)
