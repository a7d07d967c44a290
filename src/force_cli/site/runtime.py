"""Pyodide and PyScript: fetched at their pinned versions and cut down to what the page loads."""

import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from force_cli.site.bytecode import COMPILER, compile_to_zip, read_zip
from force_cli.site.cache import Cache
from force_cli.site.errors import SiteError
from force_cli.site.node import install_packages
from force_cli.site.sources import BUILDER, CHECKOUT, Files, read_folder, under

NPM_FILES = (".npmrc", "package.json", "package-lock.json")
STDLIB = "python_stdlib.zip"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript loads these plug-ins at every start, used or not. The * stands for a content hash.
PYSCRIPT_FILES = (
    "core.js",
    "core-*.js",
    "codemirror-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)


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

    def files(self) -> Files:
        """The runtime's part of the site."""
        return (
            under("pyodide", self._pyodide_files())
            | under("pyscript", self._pyscript_files())
            | under("licences", self._licences())
        )

    def compile(self, sources: Files) -> bytes:
        """`sources` as a zip that this runtime can import from."""
        return self._compiled("game", sources, stdlib=self._compiled_stdlib).read_bytes()

    @property
    def _pyodide(self) -> Path:
        return self.node_modules / "pyodide"

    def _pyodide_files(self) -> Files:
        files = {name: (self._pyodide / name).read_bytes() for name in PYODIDE_FILES}
        require_ipad_detection(files["pyodide.asm.js"])
        return files | {STDLIB: self._compiled_stdlib.read_bytes()}

    def _pyscript_files(self) -> Files:
        files: Files = {}
        for pattern in PYSCRIPT_FILES:
            found = read_folder(self.node_modules / "@pyscript" / "core" / "dist", pattern)
            if not found:
                raise SiteError(f"this version of PyScript has no {pattern}")
            files |= found
        return files

    def _licences(self) -> Files:
        texts = read_folder(self.node_modules, "*/LICENSE*")
        texts |= read_folder(self.node_modules, "@*/*/LICENSE*")
        sections = (f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
        # Pyodide's package comes without licence texts, so those are kept beside this module.
        return read_folder(BUILDER / "licences") | {"npm-packages.txt": b"\n\n".join(sections)}

    @cached_property
    def _compiled_stdlib(self) -> Path:
        original = self._pyodide / STDLIB
        return self._compiled("stdlib", read_zip(original), stdlib=original)

    def _compiled(self, step: str, sources: Files, *, stdlib: Path) -> Path:
        def fill(folder: Path) -> None:
            archive = compile_to_zip(sources, pyodide=self._pyodide, stdlib=stdlib)
            (folder / "bytecode.zip").write_bytes(archive)

        tools = (COMPILER, BUILDER / "bytecode.py", self._pyodide / "package.json")
        inputs = under("sources", sources) | {tool.name: tool.read_bytes() for tool in tools}
        return self.cache.folder(step, inputs, fill) / "bytecode.zip"


def require_ipad_detection(pyodide_script: bytes) -> None:
    """Some Pyodide releases take an iPad for a Mac, and so miss a workaround for a WebKit crash."""
    if b"maxTouchPoints" not in pyodide_script:
        raise SiteError("this Pyodide lacks iPad detection (maxTouchPoints) and would crash there")
