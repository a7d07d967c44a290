"""The top level in the page: how soon it answers, how smooth the board stays, and its memory."""

import random
import re
import sys
from pathlib import Path

from benchmarks.browser import phone_board
from benchmarks.report import Measure, table
from harness import Board, Mouse, Panel
from harness.steps import game_on

GAMES = 10
MEMORY_TARGET_MB = 300
WATCH = """() => {
    const game = document.getElementById("game"), thinking = () => game.dataset.turn == "2";
    window.timings = {answers: [], frames: []};
    let asked = null, drawn = 0;
    new MutationObserver(() => {
        if (asked) timings.answers.push(performance.now() - asked);
        asked = thinking() && game.dataset.phase == "play" ? performance.now() : null;
    }).observe(game, {attributeFilter: ["data-turn", "data-phase"]});
    requestAnimationFrame(function frame(now) {
        if (asked) timings.frames.push(now - drawn);
        drawn = now;
        requestAnimationFrame(frame);
    });
}"""
NO_WORKERS = "window.Worker = function () { throw new Error('no Workers'); }"
TURN_OR_END = "[data-turn='1'], [data-phase='over']"


def play_games(board: Board, count: int, where: str) -> list[Measure]:
    """Random moves against the strongest opponent, on long set-ups."""
    panel, mouse, chance = Panel(board), Mouse(board), random.Random(1977)
    board.open().page.evaluate(WATCH)
    for _ in range(count):
        panel.open_sheet("new-game")
        panel.sheet.locator("#other-rules").evaluate("options => options.open = true")
        for name, value in ("opponent", "computer"), ("computer", "polaris"), ("length", "long"):
            panel.sheet.locator(f"[name='{name}'][value='{value}']").check()
        panel.choose("quick-start")
        while moves := game_on(board).position.legal_moves:
            mouse.drag(*chance.choice(moves), steps=1)
            board.page.wait_for_selector(TURN_OR_END)
    timings = board.page.evaluate("timings")
    return [
        Measure(f"An answer, {where}", 2000, timings["answers"]),
        Measure(f"A frame meanwhile, {where}", 34, timings["frames"]),
    ]


def tab_megabytes(board: Board) -> float:
    """The private memory of the tab's process, both Pythons included. Linux only."""
    browser = board.page.context.browser
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = (Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer")
    sizes = (re.findall(r"RssAnon:\s+(\d+)", status.read_text())[0] for status in statuses)
    return max(map(int, sizes)) * 1024 / 1e6


def main() -> int:
    with phone_board() as board:
        measures = play_games(board, GAMES, "Worker")
        megabytes = tab_megabytes(board)
        board.page.add_init_script(NO_WORKERS)
        measures += play_games(board, 2, "slices")
    print(table(measures))
    print(f"Memory after {GAMES} games: {megabytes:.0f} MB, target {MEMORY_TARGET_MB}")
    return 0 if all(m.met for m in measures) and megabytes < MEMORY_TARGET_MB else 1


if __name__ == "__main__":
    sys.exit(main())
