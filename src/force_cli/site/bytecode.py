"""Python sources as a zip of bytecode, which halves the time that the page takes to start."""

import base64
import io
import json
import zipfile
from importlib.util import decode_source
from pathlib import Path

from force_cli.site.errors import SiteError
from force_cli.site.node import run_node
from force_cli.site.sources import BUILDER, Files

COMPILER = BUILDER / "compile_bytecode.mjs"


def compile_to_zip(files: Files, *, pyodide: Path, stdlib: Path) -> bytes:
    """
    A zip of `files`, with each module replaced by its bytecode.

    `pyodide` is the npm package's folder, and `stdlib` the standard library that it starts with.
    """
    sources = {name: decode_source(text) for name, text in files.items() if name.endswith(".py")}
    job = {"pyodide": str(pyodide), "stdlib": str(stdlib), "sources": sources}
    answer = json.loads(run_node(COMPILER, json.dumps(job)))
    if "error" in answer:
        raise SiteError(f"cannot compile {answer['error']}")
    modules = {f"{name}c": base64.b64decode(code) for name, code in answer["bytecode"].items()}
    return _zip(modules | {name: data for name, data in files.items() if name not in sources})


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same files always give the same zip.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
