"""Any commit's top level, as a process: engine_process.py SRC_FOLDER SECONDS.

It answers each link on standard input with a move. `benchmarks.strength` runs this.
"""

import sys
from importlib import import_module
from pathlib import Path
from time import process_time


def main(source: str, seconds: str) -> None:
    sys.path.insert(0, source)
    name = "engine" if Path(source, "force_core/engine/thought.py").exists() else "computer"
    core, engine = import_module("force_core"), import_module(f"force_core.{name}")
    thought = import_module(f"force_core.{name}.thought")
    # Processor time, so that a busy machine weakens nobody.
    budget = thought.Budget(float(seconds), clock=process_time)
    for link in sys.stdin:
        print(thought.finish(engine.think(core.read_link(link).position, 5, budget, 0)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
