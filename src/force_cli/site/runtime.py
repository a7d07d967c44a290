"""Pyodide and PyScript: fetched at their pinned versions and cut down to what the page loads."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from force_cli.site.bytecode import TOOLS, game_zip, read_zip, stdlib_zip
from force_cli.site.cache import Cache
from force_cli.site.errors import SiteError
from force_cli.site.node import install_packages
from force_cli.site.sources import BUILDER, CHECKOUT, Files, read_folder, under
from force_cli.site.stdlib import OWN_MODULES, require_known_originals, stdlib_roots

NPM_FILES = (".npmrc", "package.json", "package-lock.json")
STDLIB = "python_stdlib.zip"
LOCK_FILE = "pyodide-lock.json"
PYODIDE_FILES = {
    "loader.js": "pyodide.mjs",  # Many hosts send .mjs with a type that browsers refuse to run.
    "pyodide.asm.js": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
"""By their names in the site, then in the npm package."""
# Pyodide switches stacks wherever it finds this, though nothing here needs it to. Chromium samples
# a few allocations at random, and can crash the tab as it walks such a stack to trace one.
NO_STACK_SWITCHING = b"delete WebAssembly.Suspending;\n"
LINKER_CUTS = {
    # Only the exports that the module itself imports need an address.
    b"if(isInternalSym(symName)){continue}var value=exports[symName];": (
        b"if(isInternalSym(symName)||!GOT[symName]){continue}var value=exports[symName];"
    ),
    # Each of OpenGL's 255 functions would have a WebAssembly module compiled for it.
    b"of Object.entries(GOT)){if(entry.value==0){": (
        b'of Object.entries(GOT)){if(entry.value==0&&!symName.startsWith("emscripten_gl")){'
    ),
}
"""At each start, Emscripten prepares for compiled packages. The site loads none."""
# PyScript loads its error plug-in even to turn it off. The * stands for a content hash.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


@dataclass(frozen=True)
class Runtime:
    cache: Cache
    node_modules: Path

    @classmethod
    def fetch(cls, cache: Cache) -> "Runtime":
        pins = {name: (CHECKOUT / name).read_bytes() for name in NPM_FILES}

        def install(folder: Path) -> None:
            for name, content in pins.items():
                (folder / name).write_bytes(content)
            install_packages(folder)
            print("Preparing the Python runtime (first build only) ...", file=sys.stderr)

        return cls(cache, cache.folder("npm", pins, install) / "node_modules")

    def files(self, game: Files) -> Files:
        """`game` as force.zip, and a runtime with as much of the standard library as it needs."""
        stdlib = self._stdlib(game)
        return (
            under("pyodide", self._pyodide_files() | {STDLIB: stdlib.read_bytes()})
            | under("pyscript", self._pyscript_files())
            | under("licences", self._licences())
            | {"force.zip": self._compile(game, stdlib)}
        )

    def _compile(self, game: Files, stdlib: Path) -> bytes:
        """`game` as a zip, proved to import with `stdlib`."""
        inputs = under("sources", game) | {STDLIB: stdlib.read_bytes()}
        return self._cached(
            "game", inputs, lambda: game_zip(game, pyodide=self._pyodide, stdlib=stdlib)
        ).read_bytes()

    @property
    def _pyodide(self) -> Path:
        return self.node_modules / "pyodide"

    @property
    def _pyscript(self) -> Path:
        return self.node_modules / "@pyscript" / "core"

    def _pyodide_files(self) -> Files:
        files = {name: (self._pyodide / npm).read_bytes() for name, npm in PYODIDE_FILES.items()}
        require_ipad_detection(files["pyodide.asm.js"])
        files["pyodide.asm.js"] = with_less_linking(files["pyodide.asm.js"])
        files["loader.js"] = NO_STACK_SWITCHING + files["loader.js"]
        # The lock file lists hundreds of packages, and the site has none of them.
        lock = json.loads((self._pyodide / LOCK_FILE).read_bytes()) | {"packages": {}}
        return files | {LOCK_FILE: json.dumps(lock).encode()}

    def _pyscript_files(self) -> Files:
        files: Files = {}
        for pattern in PYSCRIPT_FILES:
            found = read_folder(self._pyscript / "dist", pattern)
            if not found:
                raise SiteError(f"this version of PyScript has no {pattern}")
            files |= found
        return files

    def _licences(self) -> Files:
        texts = read_folder(self.node_modules, "*/LICENSE*")
        texts |= read_folder(self.node_modules, "*/license*")
        texts |= read_folder(self.node_modules, "@*/*/LICENSE*")
        sections = (f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
        # Pyodide's package comes without licence texts, so those are kept beside this module.
        files = read_folder(BUILDER / "licences") | {"npm-packages.txt": b"\n\n".join(sections)}
        version = json.loads((self._pyodide / "package.json").read_bytes())["version"]
        files["README.txt"] = files["README.txt"].replace(b"{version}", version.encode())
        # The MPL asks that whoever gets a changed program can get the source of the changes.
        return files | {f"source/{own.name}.txt": own.read_bytes() for own in OWN_MODULES.values()}

    def _stdlib(self, game: Files) -> Path:
        whole = self._pyodide / STDLIB
        pyscript = read_folder(self._pyscript / "src" / "stdlib", "**/*.py")
        additions = pyscript | {name: file.read_bytes() for name, file in OWN_MODULES.items()}
        library = read_zip(whole)
        require_known_originals(library)
        roots = stdlib_roots(game, library)
        # Keyed by the game's roots alone, so that only an edit that changes them waits for this.
        inputs = additions | {"roots": " ".join(roots).encode()}
        return self._cached(
            "stdlib",
            inputs,
            lambda: stdlib_zip(roots, additions, pyodide=self._pyodide, stdlib=whole),
        )

    def _cached(self, step: str, inputs: Files, make_zip: Callable[[], bytes]) -> Path:
        def fill(folder: Path) -> None:
            (folder / "bytecode.zip").write_bytes(make_zip())

        tools = {tool.name: tool.read_bytes() for tool in (*TOOLS, self._pyodide / "package.json")}
        return self.cache.folder(step, inputs | tools, fill) / "bytecode.zip"


def with_less_linking(pyodide_script: bytes) -> bytes:
    for original, cut in LINKER_CUTS.items():
        if pyodide_script.count(original) != 1:
            raise SiteError("this Pyodide's linker has changed: bring LINKER_CUTS up to date")
        pyodide_script = pyodide_script.replace(original, cut)
    return pyodide_script


def require_ipad_detection(pyodide_script: bytes) -> None:
    """Some Pyodide releases take an iPad for a Mac, and so miss a workaround for a WebKit crash."""
    if b"maxTouchPoints" not in pyodide_script:
        raise SiteError("this Pyodide lacks iPad detection (maxTouchPoints) and would crash there")
