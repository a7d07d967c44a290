"""What a glance at the board must tell."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from force_core import Game
from force_core.rules.board import CLASSIC_BOARD, hole_name
from harness.games import LAYING, PLAYING, after
from harness.scene import BANDS

OPACITIES = """bands => Object.fromEntries(bands.map(
    band => [band.dataset.route, Number(getComputedStyle(band).opacity)]))"""


def bright_bands(board):
    opacities = board.page.locator("[data-route]").evaluate_all(OPACITIES)
    return sorted(route for route, opacity in opacities.items() if opacity == 1)


def test_the_public_targets_are_each_there_once_and_centred(board):
    board.show(PLAYING)
    page = board.page
    for selector, count in ("hole", 60), ("notch", 32), ("peg", 12), ("route", 4), ("phase", 1):
        expect(page.locator(f"[data-{selector}]")).to_have_count(count)
    holes = board.pixels(CLASSIC_BOARD.holes_by_name)
    assert max(map(dist, holes, board.pixels(CLASSIC_BOARD.holes_by_name.values()))) < 0.5
    assert dist(board.notch(3), board.point(3, 9)) < 0.5
    page.evaluate("Promise.all(document.getAnimations().map(animation => animation.finished))")
    assert dist(board.pixel(page.locator("[data-peg='d5']")), board.hole("d5")) < 0.5


def test_each_peg_shows_the_drawn_symbol_of_its_hole(board):
    board.show(after(Game(), "b8", "c8", "d8", "e8", "f8", "g8", "a7", "h2", "e7"))
    drawings = {}
    for peg in board.pegs:
        x, y = CLASSIC_BOARD.holes_by_name[peg]
        symbol = f"[data-layer=symbols] use[x='{100 * x}'][y='{900 - 100 * y}']"
        drawing = board.page.locator(symbol).get_attribute("href")
        assert (
            drawings.setdefault(CLASSIC_BOARD.symbols[CLASSIC_BOARD.holes_by_name[peg]], drawing)
            == drawing
        )
        expect(board.page.locator(f"defs {drawing}")).to_have_count(1)
    assert len(set(drawings.values())) == 6
    labels = "".join(board.page.locator("#board text").all_text_contents())
    assert re.fullmatch("[a-h0-9]+", labels), "only coordinates may be written with a font"


@pytest.mark.parametrize(("game", "player"), [(PLAYING, 1), (after(PLAYING, "d5-b4"), 2)])
def test_the_mover_has_the_spare_the_upper_bands_and_the_liftable_pegs(
    board, panel, scene, game, player
):
    board.show(game)
    board.settle()
    expect(panel.seat(player)).to_have_attribute("data-state", "active")
    expect(panel.seat(player)).to_contain_text("spare")
    expect(panel.seat(3 - player)).not_to_contain_text("spare")
    own = [band for band in game.position.bands if band.owner == player]
    assert board.routes[2:] == [str(band.route) for band in own]
    assert scene.liftable_pegs == sorted({hole_name(peg) for band in own for peg in band.touched})


def test_covered_holes_are_marked(board):
    board.show(PLAYING)
    marked = board.page.locator("#board .covered").evaluate(
        """(discs, holes) => Object.keys(holes).filter(name => discs.isPointInFill(
            new DOMPoint(100 * holes[name][0], 900 - 100 * holes[name][1])))""",
        {name: list(hole) for name, hole in CLASSIC_BOARD.holes_by_name.items()},
    )
    assert marked == sorted(map(hole_name, PLAYING.position.covered))


def test_the_last_move_is_marked(board, scene):
    board.show(after(PLAYING, "d5-b4"))
    assert scene.holes(".last-move circle") == ["b4", "d5"]


def test_bands_that_share_a_run_take_turns_along_it(board):
    board.show(after(LAYING, "6 g7- g3- 19", "5 g7- g3- 20"))
    showing = board.page.locator(".twist").evaluate(
        """twist => Array.from({length: 80}, (_, step) => [".band-0", ".band-1"].filter(
            band => twist.querySelector(band).isPointInStroke(new DOMPoint(5 * step + 1, 0))))"""
    )
    assert all(len(bands) == 1 for bands in showing)
    assert 30 < showing.count([".band-0"]) < 50


def test_a_coil_is_drawn_all_the_way_round_and_a_bend_is_not(board, scene):
    def passes_behind_d5(route):
        board.show(after(LAYING, route))
        return any(dist(point, (3.82, 5)) < 0.06 for point in scene.trace(BANDS)[0])

    assert passes_behind_d5("3 d5-1 23")
    assert not passes_behind_d5("3 d5- 23")


def test_one_band_is_singled_out_by_its_badge_or_its_end(board, panel, pointer):
    board.show(PLAYING)
    usual = bright_bands(board)
    pointer.tap(panel.button("single", 0))
    assert bright_bands(board) == ["6 g7- g3- 19"]
    pointer.tap(14)
    assert bright_bands(board) == ["27 c3- e2+ 14"]
    pointer.tap(14)
    assert bright_bands(board) == usual
