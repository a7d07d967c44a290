"""The computer thinks in a real worker, or without one."""

from playwright.sync_api import expect

from harness import Mouse, Panel
from harness.steps import game_on

PATIENCE = 30_000
NO_WORKERS = "window.Worker = function () { throw new DOMException('no', 'SecurityError'); }"
COUNT_ANSWERS = """{
    window.answers = 0;
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({data}) => {
                window.workerReady = true;
                window.answers += data.includes("answer");
            });
        }
    };
}"""


def move_and_await_reply(board):
    before = game_on(board)
    Mouse(board).drag(*before.position.legal_moves[0])
    expect(Panel(board).current_move).to_have_attribute(
        "data-with", str(len(before.actions) + 2), timeout=PATIENCE
    )
    return before


def test_a_tap_starts_a_game_that_a_worker_answers_and_a_reload_keeps(context, fresh_board):
    context.add_init_script(COUNT_ANSWERS)
    board, panel = fresh_board.open(), Panel(fresh_board)
    assert not board.page.workers
    panel.visit("play")
    panel.button("play-opponent").first.click()
    board.page.wait_for_function("window.workerReady", timeout=PATIENCE)
    before = move_and_await_reply(board)
    assert board.page.evaluate("answers") == 1
    panel.press("undo")
    board.expect(before)
    board.reload()
    expect(panel.title).to_have_text("Your move, Red")
    move_and_await_reply(board)


def test_where_no_worker_starts_it_thinks_in_slices(context, fresh_board):
    context.add_init_script(NO_WORKERS)
    board = fresh_board.open()
    Panel(board).visit("play")
    Panel(board).button("play-opponent").first.click()
    assert len(move_and_await_reply(board).actions) == 16
    assert not board.page.workers
