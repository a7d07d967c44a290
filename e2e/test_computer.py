"""The computer in the page: as opponent, helper and reviewer."""

import pytest
from playwright.sync_api import expect

from core.samples import RECORD
from force_core import read_link, read_record, write_link
from harness import Board, Mouse, Panel
from harness.games import WON
from harness.steps import game_on

GAME = read_record(RECORD)
# Blue could win with the last move but one, and lets Red win instead.
THROWN_AWAY = read_record("""force 1
pegs e6 a6 d1 f1 h2 h4 c5 a7 e3 h5 d4 d5
band 5 c5+ d4+ e3+ e6+ d5+ d4+ h5- h4- h2- 17
band 7 f1+ e3- e6+1 c5+ d1- 22
band 31 a7+ e6- e3- d4- c5- d4+ h5+ h4- h5- 10
band 25 a6- d4+ c5+ a6- e6- 15
moves a6-e7 a7-c2 e3-g2 c5-f4 d1-e8 e6-d3 f1-a7 h4-f3 f4-g6 h5-e3 d5-g5 f3-d8 d3-h7 g6-d2
d4-h6 h7-f2 e3-f6 e7-f4 c2-e4 a7-d5 d2-c5 e8-e3 f2-d3 f6-c3 g2-d1 g5-b4 h2-c2
""")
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


def start_against(panel, kind, side=1, level=1):
    panel.open_sheet("new-game")
    for name, value in ("opponent", "computer"), ("side", side), ("level", level):
        panel.sheet.locator(f"[name='{name}'][value='{value}']").check()
    panel.choose(kind)


def test_one_tap_starts_a_game_that_a_worker_answers_and_a_reload_keeps(context, fresh_board):
    context.add_init_script(COUNT_ANSWERS)
    board, panel = fresh_board.open(), Panel(fresh_board)
    assert not board.page.workers
    panel.press("play-computer")
    board.page.wait_for_function("window.workerReady", timeout=PATIENCE)
    before = move_and_await_reply(board)
    assert board.page.evaluate("answers") == 1
    panel.press("undo")
    board.expect(before)
    board.page.reload()
    board.wait_ready()
    expect(panel.title).to_have_text("Your move, Red")
    move_and_await_reply(board)


def test_where_no_worker_starts_it_thinks_in_slices(context, fresh_board):
    context.add_init_script(NO_WORKERS)
    board = fresh_board.open()
    Panel(board).press("play-computer")
    assert len(move_and_await_reply(board).actions) == 16
    assert not board.page.workers


@pytest.mark.parametrize("interruption", ["undo", "new game"])
def test_a_stale_answer_is_never_played(board, panel, mouse, interruption):
    start_against(panel, "quick-start", level=5)
    before = game_on(board)
    # Both in one task, so that the interruption is sure to come while the computer thinks.
    script = {
        "undo": "document.querySelector('[data-do=undo]').click()",
        "new game": f"location.hash = '{write_link(GAME)}'",
    }[interruption]
    board.page.evaluate(f"addEventListener('pointerup', () => {script}, {{once: true}})")
    mouse.drag(*before.position.legal_moves[0])
    panel.press("hint")  # A later thought that has ended shows that the first had its time.
    expect(board.page.locator(".suggestion")).to_be_visible(timeout=PATIENCE)
    board.expect(before if interruption == "undo" else GAME)


def test_it_sets_up_its_own_side_and_the_players_on_request(board, panel):
    start_against(panel, "full-game", side=2)
    expect(panel.title).to_have_text("Blue, place a peg", timeout=PATIENCE)
    panel.press("place-for-me")
    for laid in 1, 3:
        panel.button("lay-for-me").click(timeout=PATIENCE)
        expect(panel.detail).to_contain_text("Here is a tangle", timeout=PATIENCE)
        assert len(board.routes) == laid
        panel.press("lay-band")
    expect(panel.title).to_have_text("Your move, Blue", timeout=PATIENCE)
    assert len(game_on(board).actions) == 17


def test_a_hint_shows_a_move_and_its_reason(board, panel):
    board.show(WON.up_to(len(WON.actions) - 1))
    panel.press("hint")
    expect(panel.detail).to_contain_text("wins at once", timeout=PATIENCE)
    expect(board.page.locator(".suggestion .advised")).to_have_count(2)


def test_a_review_can_be_stopped_finished_and_played_on_from(board, panel):
    board.show(THROWN_AWAY)
    panel.press("review")
    expect(panel.sheet.locator("progress")).to_be_visible()
    panel.choose("stop-review")
    panel.choose("review")
    turn = panel.sheet.locator(".turn", has_text="Move 26: Blue played g5-b4")
    expect(turn).to_contain_text("a 100% chance of winning, against 0%", timeout=2 * PATIENCE)
    expect(panel.sheet.get_by_role("img", name="Who stood better")).to_be_visible()
    turn.locator("[data-do='show-turn']").click()
    board.expect(THROWN_AWAY.up_to(16 + 25))
    panel.press("review")
    turn.locator("[data-do='play-from']").click()
    board.expect(THROWN_AWAY.up_to(16 + 25))
    expect(board.page.locator(".suggestion")).to_be_visible()


def test_it_plays_in_an_embed(page, site_url):
    board = Board(page, f"{site_url}embed.html").open(write_link(GAME))
    Panel(board).press("oppose")
    Mouse(board).drag(*GAME.position.legal_moves[0])
    expect(Panel(board).title).to_contain_text("Your move", timeout=PATIENCE)
    reached = read_link(page.locator("#full-game").get_attribute("href"))
    assert len(reached.actions) == len(GAME.actions) + 2
