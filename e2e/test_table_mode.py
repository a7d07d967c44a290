"""Two people facing each other across a flat tablet."""

from playwright.sync_api import expect

from core.samples import RECORD
from force_core import read_record, write_link
from harness import Panel, Touch
from harness.fit import misfits
from harness.games import WON

GAME = read_record(RECORD)


def test_each_player_has_an_upright_prompt_and_buttons_and_all_of_it_fits(board):
    board.show(GAME.up_to(13))
    Panel(board).open_sheet("table-mode")
    near, far = board.page.locator("#console"), board.page.locator("#far-console")
    for width, height in (820, 1180), (1180, 820), (1024, 768), (360, 640):
        board.resize(width, height)
        expect(far).to_have_css("rotate", "180deg")
        expect(far.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)
        expect(near.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
        assert far.bounding_box()["y"] < height / 2 < near.bounding_box()["y"]
    expect(far).to_contain_text("Blue, lay your opponent’s band")
    expect(near).to_contain_text("Waiting for Blue")

    board.show(GAME.up_to(17))
    touch = Touch(board)
    touch.drag(*GAME.actions[17])
    expect(near).to_contain_text("Red to move")
    touch.tap(far.get_by_role("button", name="Undo"))
    expect(far).to_contain_text("Blue to move")

    faults = {}
    for size in (360, 640), (844, 390), (820, 1180), (1180, 820):
        board.resize(*size)
        for name, fragment in ("first screen", "#"), ("won", write_link(WON)):
            board.follow(fragment)
            board.next_frame()
            faults[size, name] = misfits(board)
    assert {where: found for where, found in faults.items() if found} == {}
