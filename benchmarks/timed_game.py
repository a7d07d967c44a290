"""Time one game of self-play with any commit's engine: timed_game.py SRC_FOLDER LINK NODES.

Prints the positions searched and the processor's seconds. `benchmarks.search_speed` runs this.
"""

import sys
from importlib import import_module
from pathlib import Path
from time import process_time

MODULES = "engine.fast.states", "engine.search.alphabeta"
MODULES_OF_EARLY_COMMITS = "computer.states", "computer.alphabeta"


def main(source: str, link: str, nodes: str) -> None:
    sys.path.insert(0, source)
    is_early = not Path(source, "force_core/engine/fast/states.py").exists()
    names = MODULES_OF_EARLY_COMMITS if is_early else MODULES
    states, alphabeta = (import_module(f"force_core.{name}") for name in names)
    # The names of these two differ between commits.
    tasks = import_module(alphabeta.Budget.__module__)
    terminal_value = getattr(states, "terminal_value", None) or states.verdict
    state = states.state_of(import_module("force_core").read_link(link).position)
    searched, start = 0, process_time()
    while not terminal_value(state) and (moves := states.steps(state)):
        search = alphabeta.Search(state, moves, tasks.Budget(nodes=int(nodes)))
        tasks.finish(search.run())
        searched += search.nodes
        state = states.after(state, *search.best)
    print(searched, process_time() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
