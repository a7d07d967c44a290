"""Python sources as a zip of bytecode, which halves the time that the page takes to start."""

import base64
import io
import json
import zipfile
from importlib.util import decode_source
from pathlib import Path

from force_cli.site.errors import SiteError
from force_cli.site.imports import module_name
from force_cli.site.node import run_node
from force_cli.site.sources import BUILDER, Files
from force_cli.site.stdlib import UNWANTED, imports_in

RUNNER = BUILDER / "run_in_pyodide.mjs"
SCRIPTS = (BUILDER / "pyodide_steps.py", BUILDER / "imports.py", BUILDER / "stripping.py")
TOOLS = (RUNNER, *SCRIPTS, BUILDER / "bytecode.py", BUILDER / "stdlib.py")
"""A change to any of these may change a zip."""


def stdlib_zip(roots: list[str], additions: Files, *, pyodide: Path, stdlib: Path) -> bytes:
    """
    `additions`, and the part of `stdlib` that they and the modules `roots` need.

    An addition replaces a file of the same name. `pyodide` is the npm package's folder.
    """
    sources = _python_in(read_zip(stdlib) | additions)
    roots = [*roots, *map(module_name, additions)]
    return _zip(_run("stdlib", pyodide, stdlib, sources=sources, roots=roots, unwanted=UNWANTED))


def game_zip(files: Files, *, pyodide: Path, stdlib: Path) -> bytes:
    """`files` as one pack. Fails unless every module can be imported, given `stdlib`."""
    sources = _python_in(files)
    modules = sorted({*map(module_name, sources), *(found.module for found in imports_in(files))})
    data = {name: text.decode() for name, text in files.items() if name not in sources}
    return _zip(_run("game", pyodide, stdlib, sources=sources, data=data, modules=modules))


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _python_in(files: Files) -> dict[str, str]:
    return {name: decode_source(text) for name, text in files.items() if name.endswith(".py")}


def _run(step: str, pyodide: Path, stdlib: Path, **arguments: object) -> Files:
    job = {
        "pyodide": str(pyodide),
        "stdlib": str(stdlib),
        "scripts": {script.name: script.read_text(encoding="utf-8") for script in SCRIPTS},
        "step": step,
        "arguments": arguments,
    }
    answer = json.loads(run_node(RUNNER, json.dumps(job)))
    if "error" in answer:
        raise SiteError(answer["error"])
    return {name: base64.b64decode(code) for name, code in answer["bytecode"].items()}


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same files always give the same zip.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
