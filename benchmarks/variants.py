"""Other boards: whether every game ends, and in the page how soon play starts and what it keeps."""

import sys
from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.browser import phone_board
from benchmarks.opponent import MEMORY_TARGET_MB, tab_megabytes
from benchmarks.report import Measure, table
from core.samples import random_variant
from force_core import Game, write_link
from force_core.engine import think
from force_core.engine.search_task import Budget, finish
from force_page.thinking.protocol import Job
from harness import Board, Mouse, Panel
from harness.steps import game_on, play

CHEAP = Budget(nodes=200)
ENDLESS = 1000
"""A game with this many actions is taken not to end."""
TURN_OR_END = "[data-turn='2'], [data-phase='over']"
KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.worker = this; }
}"""
TIME_JOB = """request => new Promise((done, fail) => {
    const asked = performance.now();
    worker.addEventListener("message", ({data}) => {
        const reply = JSON.parse(data);
        if ("answer" in reply) done(performance.now() - asked);
        else if (!("progress" in reply)) fail(new Error(data));
    });
    worker.postMessage(JSON.stringify(request));
})"""


def self_play(seed: int) -> Game:
    """A game on a random variant between two of the levels 1 to 3, judged by the plain rules."""
    random = Random(seed)
    game, levels = Game.of(random_variant(random)), random.choices((1, 2, 3), k=2)
    while not game.position.outcome and len(game.actions) < ENDLESS:
        level = levels[game.position.turn - 1]
        game = game.play(finish(think(game.position, level, CHEAP, seed)))
    return game


def natively(count: int) -> bool:
    endings, lengths = Counter[str](), []
    for game in map(self_play, range(count)):
        endings[game.position.outcome.ending if game.position.outcome else "unfinished"] += 1
        lengths.append(len(game.actions) - game.setup_length)
    print(f"{count - endings['unfinished']} of {count} games ended: ", end="")
    print(", ".join(f"{number} {ending}" for ending, number in endings.most_common()))
    print(f"Moves: median {median(lengths):g}, most {max(lengths)}")
    return not endings["unfinished"]


def play_in_page(board: Board, start: Game, random: Random) -> float:
    """Polaris opens against random moves. Gives the milliseconds until its first move."""
    panel, mouse = Panel(board), Mouse(board)
    board.show(start)
    panel.open_sheet("players")
    panel.sheet.locator("[name='seat1']").select_option("computer-polaris")
    asked = perf_counter()
    panel.choose("save-players")
    board.page.wait_for_selector(TURN_OR_END)
    milliseconds = 1000 * (perf_counter() - asked)
    while moves := game_on(board).position.legal_moves:
        board.settle()
        play(mouse, random.choice(moves))
        board.page.wait_for_selector(TURN_OR_END)
    board.page.keyboard.press("Escape")
    return milliseconds


def in_browser(count: int) -> bool:
    first_moves, quick_starts = Measure("A first move", 3000), Measure("A quick start", 5000)
    games = [self_play(seed) for seed in range(count)]
    with phone_board() as board:
        board.page.add_init_script(KEEP_WORKER)
        board.open()
        for seed, game in enumerate(games):
            start = game.up_to(game.setup_length)
            first_moves.milliseconds.append(play_in_page(board, start, Random(seed)))
            megabytes = tab_megabytes(board)
            print(f"Game {seed + 1}: {first_moves.milliseconds[-1]:.0f} ms, {megabytes:.0f} MB")
        # By now each board's tables have been dropped, so these start from nothing too.
        for seed, game in enumerate(games):
            link = write_link(game.up_to(0))
            request = {"number": -1, "job": str(Job.QUICK_START), "link": link, "arguments": [seed]}
            quick_starts.milliseconds.append(board.page.evaluate(TIME_JOB, request))
    print(table([first_moves, quick_starts]))
    print(f"Memory after games on {count} boards: {megabytes:.0f} MB, target {MEMORY_TARGET_MB}")
    return first_moves.met and quick_starts.met and megabytes < MEMORY_TARGET_MB


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("where", choices=("native", "browser"))
    parser.add_argument("--games", type=int, help="by default 1,000 natively and 20 in the browser")
    options = parser.parse_args()
    if options.where == "native":
        return 0 if natively(options.games or 1000) else 1
    return 0 if in_browser(options.games or 20) else 1


if __name__ == "__main__":
    sys.exit(main())
