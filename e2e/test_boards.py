"""What only a browser decides about boards: painting with a finger, and the size on paper."""

import pytest
from playwright.sync_api import expect

from force_core.formats.board_link import write_board_link
from force_core.rules.board import CLASSIC_BOARD, Board
from harness import Panel
from harness.board import Pixel
from printed_pdf import PAPERS, assert_true_scale

TALLEST = Board("/".join(["MPESX"] * 8))


def test_a_finger_paints_by_taps_and_by_a_drag(board, panel, touch):
    board.resize(360, 640)
    panel.open_sheet("boards")
    panel.choose("new-board")

    def centre(command, argument):
        box = panel.sheet.locator(f"[data-do='{command}'][data-with='{argument}']").bounding_box()
        return Pixel(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    a8, a3, c8, d8 = (centre("paint", hole) for hole in ("a8", "a3", "c8", "d8"))
    counts = panel.sheet.locator("#editor-brushes b")
    touch.tap(centre("brush", "P"), c8, d8)
    expect(counts).to_have_text(["0", "2", "0", "0", "0", "0", "62"])
    touch.tap(centre("brush", "S"))
    expect(panel.sheet.locator("[data-with='S']")).to_have_attribute("aria-pressed", "true")
    touch.drag(a3, a8, c8, steps=2)
    expect(counts).to_have_text(["0", "1", "0", "8", "0", "0", "55"])
    assert centre("paint", "a8") == a8, "the sheet has scrolled or shifted"
    panel.choose("undo-paint")
    expect(counts).to_have_text(["0", "2", "0", "0", "0", "0", "62"])


@pytest.mark.parametrize(
    ("printed", "language", "spacing"), [(CLASSIC_BOARD, "en", 18), (TALLEST, "fr", 20)]
)
def test_a_board_prints_on_two_pages_at_true_scale(fresh_board, printed, language, spacing):
    page, panel = fresh_board.open().page, Panel(fresh_board)
    panel.visit("settings")
    panel.button("language", language).click()
    page.emulate_media(color_scheme="dark")
    page.evaluate("link => location.hash = link", write_board_link("W" * 60, printed))
    panel.choose("print-board")
    size = printed.width * spacing + 16, printed.height * spacing + 16
    for paper in PAPERS:
        with page.expect_download() as download:
            panel.sheet.locator(f"[data-do='print'][data-with='{paper}']").click()
        assert_true_scale(download.value.path().read_bytes(), paper, size)
