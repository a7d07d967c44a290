"""The review's graph, under a real pointer and keyboard."""

from playwright.sync_api import expect

from harness.games import WON

SHORT = WON.up_to(WON.setup_length + 4)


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
        return box["x"] + box["width"] * count / 4, box["y"] + box["height"] / 2

    def expect_moves(count):
        board.expect(SHORT.up_to(SHORT.setup_length + count))
        expect(slider).to_have_value(str(count))

    page.mouse.click(*at(1))
    expect_moves(1)
    page.mouse.down()
    page.mouse.move(*at(3), steps=4)
    page.mouse.up()
    expect_moves(3)
    slider.focus()
    for count in 2, 1:
        page.keyboard.press("ArrowLeft")
        expect_moves(count)
    expect(slider).to_be_focused()
