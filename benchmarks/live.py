"""How soon a live move shows on the friend's board, on loopback. See docs/performance.md."""

import argparse
import sys
import time

from benchmarks.board import most_tangled_games
from benchmarks.browser import phone_boards
from benchmarks.report import Measure, table
from force_cli.site.builder import site_files
from force_cli.site.relay_address import with_relay
from force_core import Game, Move
from force_core.rules.board import hole_name
from harness import Board
from harness.brokers import BROKERS, RestartableBroker
from harness.live import invite, make_move, wait_for_move

GAMES = 3
MOVES_BETWEEN_RESTARTS = 6
# Both pages read one machine's clock.
WATCH = """hole => {
    window.shown = new Promise(done => new MutationObserver((_, observer) => {
        if (!document.querySelector(`[data-peg="${hole}"]`)) return;
        observer.disconnect();
        done(Date.now());
    }).observe(document, {subtree: true, childList: true, attributes: true}));
}"""


def time_game(
    game: Game, boards: list[Board], broker: RestartableBroker, shown: Measure, resumed: Measure
) -> None:
    invite(boards[0], boards[1], game.up_to(game.setup_length))
    boards[1].page.locator("#prompt", has_text="is here").wait_for()
    for number, move in enumerate(game.actions[game.setup_length :]):
        assert isinstance(move, Move)
        mover, friend = boards[number % 2], boards[1 - number % 2]
        for board in boards:
            board.page.evaluate(WATCH, hole_name(move.target))
        restarts = (number + 1) % MOVES_BETWEEN_RESTARTS == 0
        if restarts:
            broker.close()
        make_move(mover, move)
        started = mover.page.evaluate("shown")
        if restarts:
            broker.start()
            started = time.time() * 1000
        (resumed if restarts else shown).milliseconds.append(
            friend.page.evaluate("shown") - started
        )
        wait_for_move(friend, game.up_to(game.setup_length + number + 1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--broker", choices=BROKERS, default="embedded")
    measures = [Measure("move on the other board", 150), Measure("after a restart", 5000)]
    with RestartableBroker(parser.parse_args().broker) as broker:
        site = with_relay(broker.url, site_files())
        with phone_boards([site, site], broker.url) as boards:
            for game in most_tangled_games(GAMES):
                time_game(game, boards, broker, *measures)
    print(table(measures))
    return 0 if all(measure.met for measure in measures) else 1


if __name__ == "__main__":
    sys.exit(main())
