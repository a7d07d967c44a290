import random

import pytest
from force_page.table import Table
from force_page.view import console, scene
from page.driving import PEGS, Finger

from core.samples import vectors
from force_core import read_record
from force_core.rules.board import HOLES, NOTCHES

GAMES = vectors("games")


@pytest.fixture
def finger():
    return Finger(PEGS)


def route(finger):
    return str(finger.table.tool.route)


@pytest.mark.parametrize("vector", GAMES[::3])
@pytest.mark.parametrize("backwards", [False, True])
def test_weaving_along_a_band_lays_that_band(vector, backwards):
    game = read_record(vector["record"])
    table = Table()
    table.open(game.up_to(12))
    for band in game.positions[16].bands:
        Finger(table=table).drag(*band.shape.outline()[:: -1 if backwards else 1])
        table.play(table.tool.route)
    assert table.game == game.up_to(16)


def test_lifting_the_finger_keeps_the_draft(finger):
    finger.drag(3, (4.6, 5.5), (4.5, 4.5))
    assert finger.table.tool.route is None
    finger.drag((4.5, 4.5), (4, 3.5), (4.1, -0.9))
    assert route(finger) == "3 d5- 21"
    assert finger.table.cursor == 12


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
def test_taps_alone_lay_a_band(finger, taps, expected):
    finger.tap(*taps)
    assert route(finger) == expected


@pytest.mark.parametrize("release", ["d5", (4.8, 5)])
def test_pulling_the_band_over_a_peg_hooks_it_and_back_frees_it(finger, release):
    finger.tap(3, 21)
    finger.drag((3.4, 5), release)
    assert route(finger) == "3 d5- 21"
    finger.drag("d5", (3, 5))
    assert route(finger) == "3 21"


def test_either_end_can_be_dragged_to_another_notch(finger):
    finger.tap(2, "d5", 23)
    finger.drag(2, 3)
    assert route(finger) == "3 d5- 23"
    finger.drag(23, 21)
    assert route(finger) == "3 d5- c1+ 21"  # On its way along the edge it met c1.


@pytest.mark.parametrize("vector", GAMES[:6])
def test_unhooking_takes_the_hooks_off_from_the_last(vector):
    game = read_record(vector["record"])
    table = Table()
    table.open(game.up_to(12))
    shape = game.positions[13].bands[0].shape
    Finger(table=table).drag(*shape.outline())
    for _ in shape.contacts:
        before = table.tool.draft.shape
        table.tool.unhook()
        assert table.tool.draft.shape.length <= before.length
    assert not table.tool.draft.shape.contacts


def test_undo_steps_through_the_drafts_before_the_game(finger):
    finger.tap(2, "d5", 23)
    finger.table.undo()
    assert finger.table.tool.route is None
    finger.table.redo()
    assert route(finger) == "2 d5- 23"
    for _ in range(4):
        finger.table.undo()
    assert finger.table.cursor == 11


def test_a_cancelled_stroke_keeps_the_earlier_draft(finger):
    finger.tap(2, "d5", 23)
    finger.down(23)
    finger.move((8, 4))
    finger.tracker.cancel(1)
    assert route(finger) == "2 d5- 23"


def test_an_overstretched_band_is_refused_and_kept(finger):
    finger.tap(1, "h5", "a4", "g3", 24)
    finger.table.play(finger.table.tool.route)
    assert "too long" in finger.table.notice
    assert finger.table.tool.draft.too_long


def test_the_wrong_edge_is_refused(finger):
    finger.tap(27)
    assert "top edge to the bottom edge" in finger.table.notice


@pytest.mark.parametrize("seed", range(8))
def test_no_scribble_puts_a_draft_through_a_peg(finger, seed):
    chance = random.Random(seed)
    table = finger.table

    def anywhere():
        loose = chance.uniform(-1, 10), chance.uniform(-1, 10)
        return chance.choice([loose, chance.choice(HOLES), NOTCHES[chance.randint(1, 24)]])

    finger.tap(4)
    for _ in range(60):
        chance.choice(
            [
                lambda: finger.tap(anywhere()),
                lambda: finger.drag(anywhere(), anywhere(), anywhere()),
                table.tool.unhook,
            ]
        )()
        assert table.tool.draft.shape.first_pierced(table.position.pegs) is None
        assert "nan" not in scene.layers(table, None)["draft"] + console.meter_html(table)
