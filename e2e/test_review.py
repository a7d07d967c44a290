"""The review's graph, under a real pointer and keyboard."""

from playwright.sync_api import expect

from harness.games import WON

SHORT = WON.up_to(WON.setup_length + 4)
FIRST_BAND = SHORT.variant.pegs


def test_the_graph_is_in_view_on_a_phone_and_moves_through_the_game(board, panel):
    page = board.page
    board.resize(360, 640)
    board.show(SHORT)
    panel.open_sheet("study")
    page.locator("[data-with='review']").click()
    plot, slider = page.locator(".graph .plot"), page.get_by_role("slider")
    expect(plot).to_be_in_viewport(ratio=1)
    box = plot.bounding_box()

    def at(count):
        return box["x"] + box["width"] * count / 8, box["y"] + box["height"] / 2

    def expect_moves(count):
        board.expect(SHORT.up_to(FIRST_BAND + count))
        expect(slider).to_have_value(str(FIRST_BAND + count))

    page.mouse.click(*at(5))
    expect_moves(5)
    page.mouse.down()
    page.mouse.move(*at(7), steps=4)
    page.mouse.up()
    expect_moves(7)
    slider.focus()
    for count in 6, 5, 4, 3:
        page.keyboard.press("ArrowLeft")
        expect_moves(count)
    expect(slider).to_be_focused()
