"""The search's speed and memory, natively and in Pyodide under Node."""

import argparse
import subprocess

from benchmarks import ROOT
from benchmarks.search_speed import measure
from force_cli.site.builder import CACHE
from force_cli.site.runtime import Runtime

IN_PYODIDE = """
const [folder, root, games, seconds] = process.argv.slice(1);
const pyodide = await (await import(`${folder}/pyodide.mjs`)).loadPyodide();
pyodide.mountNodeFS("/project", root);
// Pyodide has no processor clock of its own, so it borrows Node's.
const clock = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1e6; };
pyodide.globals.set("clock", clock);
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/project", "/project/src"]
from benchmarks.search_speed import measure
measure(${games}, ${seconds}, clock)
`);
console.log(`WebAssembly memory: ${Math.round(pyodide._module.HEAP8.length / 1e6)} MB`);
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("where", choices=("native", "pyodide"))
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=0.5)
    options = parser.parse_args()
    if options.where == "native":
        measure(options.games, options.seconds)
        return
    folder = Runtime.fetch(CACHE).node_modules / "pyodide"
    arguments = map(str, (folder, ROOT, options.games, options.seconds))
    subprocess.run(["node", "--input-type=module", "-e", IN_PYODIDE, *arguments], check=True)


if __name__ == "__main__":
    main()
