"""Many scripted live games at once on one broker. See docs/performance.md."""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Measure
from force_cli.site.builder import CACHE
from force_cli.site.live_play import live_play_files
from force_cli.site.node import run_node
from force_cli.site.runtime import Runtime
from force_cli.site.target import write_site
from force_core import Game
from force_core.play.live import LiveGame
from harness.brokers import BROKERS, RestartableBroker
from harness.games import WON

THINKING_MS = 1000
PATIENCE_MS = 180_000


def messages_of(game: Game) -> list[tuple[int, str]]:
    """What each seat publishes, in order, as two players play `game` from its first move."""
    seats = {1: LiveGame.invite("crowd", game.up_to(game.setup_length), 1), 2: LiveGame.join(2)}
    script = []

    def send(seat: int) -> None:
        script.append((seat, seats[seat].message()))
        seats[3 - seat] = seats[3 - seat].receive(*script[-1], now=0)

    send(1)
    send(2)
    for action in game.actions[game.setup_length :]:
        seat = seats[1].game.position.turn
        seats[seat] = seats[seat].act(action, now=0)
        send(seat)
    assert seats[1].game.actions == seats[2].game.actions == game.actions
    return script


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--broker", choices=BROKERS, default="embedded")
    parser.add_argument("--games", type=int, default=500, choices=range(1, 2000), metavar="N")
    options = parser.parse_args()
    packages = Runtime.fetch(CACHE).node_modules
    with TemporaryDirectory() as site, RestartableBroker(options.broker) as broker:
        write_site(live_play_files(packages) | {"package.json": b'{"type": "module"}'}, Path(site))
        job = {
            "site": Path(site).as_uri(),
            "packages": packages.as_uri(),
            "url": broker.url,
            "games": options.games,
            "script": messages_of(WON),
            "thinkingMs": THINKING_MS,
            "patienceMs": PATIENCE_MS,
        }
        result = json.loads(run_node(Path(__file__).with_suffix(".mjs"), json.dumps(job)))
    times = Measure("delivery", PATIENCE_MS, result["milliseconds"])
    print(f"Games finished: {result['finished']} of {options.games}")
    print(f"Connections dropped: {result['drops']}")
    print(f"Messages: {len(times.milliseconds)}")
    print(f"Delivery: median {times.percentile(50):.0f} ms, 95th {times.percentile(95):.0f} ms")
    return 0 if result["finished"] == options.games else 1


if __name__ == "__main__":
    sys.exit(main())
