"""The result card leaves the board to be seen and touched."""

from playwright.sync_api import expect

from harness.games import WON

NEARLY_WON = WON.up_to(len(WON.actions) - 1)

_COVERED_TARGETS = """() => {
    const card = document.querySelector("#console").getBoundingClientRect();
    return [...document.querySelectorAll("[data-hole], [data-notch]")].filter(target => {
        const {x, y, width, height} = target.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return card.left < across && across < card.right && card.top < down && down < card.bottom;
    }).length;
}"""


def test_the_card_covers_no_hole_so_a_double_tap_cannot_press_it(board, panel, touch):
    board.show(NEARLY_WON)
    source, target = WON.actions[-1]
    touch.tap(source, target, target)
    expect(board.page.get_by_role("region", name="Result")).to_contain_text("Blue wins!")
    board.expect(WON)
    for size in (360, 512), (390, 844), (740, 360), (820, 1180), (1440, 900):
        board.resize(*size)
        assert board.page.evaluate(_COVERED_TARGETS) == 0, size
        for command in "rematch", "review", "send-link":
            expect(panel.button(command)).to_be_in_viewport(ratio=1)
    panel.open_sheet("undo")
    board.expect(NEARLY_WON)
