"""Lay bands with any commit's top level: band_server.py SRC_FOLDER NODES.

For each line "LINK SEED" that it reads, it prints the link with one more band, and the processor's
seconds. `benchmarks.laying` runs this.
"""

import sys
from importlib import import_module
from pathlib import Path
from time import process_time


def main(source: str, nodes: str) -> None:
    sys.path.insert(0, source)
    package = "engine" if Path(source, "force_core/engine/__init__.py").exists() else "computer"
    core, engine = import_module("force_core"), import_module(f"force_core.{package}")
    tasks = import_module(engine.Budget.__module__)  # Its name differs between commits.
    for line in sys.stdin:
        link, seed = line.split()
        game, start = core.read_link(link), process_time()
        budget = tasks.Budget(nodes=int(nodes))
        route = tasks.finish(engine.think(game.position, 5, budget, int(seed)))
        seconds = process_time() - start
        print(core.write_link(game.play(route)), seconds, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
