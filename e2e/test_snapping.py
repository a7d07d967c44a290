"""The bands snapping to their new shape after a move."""

from math import dist

from playwright.sync_api import expect

from force_core.geometry import PEG_RADIUS
from harness.games import PLAYING, after
from harness.scene import BANDS, TRACE

MOVED = after(PLAYING, "d5-b4")
# Tracing is slow, so it waits until the last frame has been kept.
FILM = f"""() => {{
    const frames = [], bands = document.querySelector("[data-layer=bands]");
    const camera = new MutationObserver(() => frames.push(
        bands.querySelector("[data-route^='2 '] .rubber").cloneNode()));
    camera.observe(bands, {{childList: true, attributeFilter: ["d"], subtree: true}});
    return () => (camera.disconnect(), ({TRACE})(frames));
}}"""


def film_the_move(board, scene, mouse):
    board.show(PLAYING)
    mouse.tap("d5")
    mouse.down("b4")
    stop = board.page.evaluate_handle(FILM)
    mouse.up()
    expect(scene.snapping).to_have_count(0)
    return stop.evaluate("stop => stop()")


def test_the_band_travels_to_its_place_and_through_no_peg(board, scene, mouse):
    frames = film_the_move(board, scene, mouse)
    assert len({str(frame) for frame in frames}) > 2
    points = [point for frame in frames for point in frame]
    assert min(dist(point, peg) for point in points for peg in MOVED.position.pegs) > (
        PEG_RADIUS - 0.002  # Path data is rounded.
    )
    settled = scene.trace(BANDS)
    board.show(MOVED)
    board.settle()
    assert settled == scene.trace(BANDS)


def test_reduced_motion_shows_the_new_shape_at_once(board, scene, mouse):
    board.page.emulate_media(reduced_motion="reduce")
    assert len(film_the_move(board, scene, mouse)) == 1
    board.expect(MOVED)


def test_a_freed_band_rings_and_then_lies_still(board, mouse):
    board.follow("#l1")
    mouse.drag("f4", "h3", steps=1)
    swing = board.page.locator(".twang .swing")
    expect(swing).to_have_css("animation-name", "swing")
    expect(swing).to_have_css("opacity", "0")
    board.page.emulate_media(reduced_motion="reduce")
    expect(swing).to_have_css("animation-name", "none")


def test_undo_cuts_a_snap_short(board, scene, mouse):
    board.show(PLAYING)
    before = scene.trace(BANDS)
    mouse.drag("d5", "b4", steps=1)
    board.page.keyboard.press("Control+z")
    board.next_frame()
    assert scene.trace(BANDS) == before
