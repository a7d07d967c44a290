"""Any commit's top level, as a process: engine_process.py SRC_FOLDER SECONDS.

It answers a line "move LINK" with a move, and "evaluate LINK" with the mover's log-odds of winning.
`benchmarks.strength` runs this.
"""

import sys
from importlib import import_module
from pathlib import Path
from time import process_time

MODULES = "engine", "engine.fast.states", "engine.search.evaluation"
MODULES_OF_EARLY_COMMITS = "computer", "computer.states", "computer.evaluation"


def main(source: str, seconds: str) -> None:
    sys.path.insert(0, source)
    is_early = not Path(source, "force_core/engine/__init__.py").exists()
    names = MODULES_OF_EARLY_COMMITS if is_early else MODULES
    engine, states, evaluation = (import_module(f"force_core.{name}") for name in names)
    tasks = import_module(engine.Budget.__module__)  # Its name differs between commits.
    # Processor time, so that a busy machine weakens nobody.
    budget = tasks.Budget(float(seconds), clock=process_time)
    for question, link in map(str.split, sys.stdin):
        position = import_module("force_core").read_link(link).position
        if question == "move":
            print(tasks.finish(engine.think(position, 5, budget, 0)), flush=True)
        else:
            print(evaluation.evaluate(states.state_of(position)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
