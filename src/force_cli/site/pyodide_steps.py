"""The build's steps that run inside Pyodide, under Node. See run_in_pyodide.mjs."""

import ast
import collections
import dataclasses
import gc
import importlib
import json
import marshal
import sys
from binascii import b2a_base64
from collections.abc import Callable
from importlib.machinery import FrozenImporter, ModuleSpec
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from force_cli.site.imports import module_name, needed_files
    from force_cli.site.stripping import strip_documentation, without_line_numbers
else:
    from imports import module_name, needed_files
    from stripping import strip_documentation, without_line_numbers

# Flagged as "unchecked hash", so that importing never looks for the source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
PACK = "modules.marshal"
"""Bytecode by its source's path, and data files. web/boot/python/sitecustomize.py reads it."""
GENERATED = "generated.marshal"
"""In the game's pack: the methods that `namedtuple` and `dataclass` write, by their source."""
BEFORE_THE_PACK = (
    "encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py", "sitecustomize.py",
)  # fmt: skip
BROWSER_PACKAGES = ("js", "pyscript")
ONLY_FOR_INSTALLING = "pyodide.common"
"""The full Pyodide of the build has loaded it, but the site's installs no packages."""

Bytecode = dict[str, bytes]


class StepFailed(Exception):
    pass


def run(step: str, arguments: str) -> str:
    """Answers in JSON: {bytecode: {path: base64}}, or {error}."""
    gc.disable()  # Syntax trees are many objects, and this process soon ends.
    steps: dict[str, Any] = {"stdlib": compile_stdlib, "game": compile_game}
    try:
        bytecode = steps[step](**json.loads(arguments))
    except StepFailed as failure:
        return json.dumps({"error": str(failure)})
    return json.dumps({"bytecode": {path: b2a_base64(c).decode() for path, c in bytecode.items()}})


def compile_stdlib(sources: dict[str, str], roots: list[str], unwanted: list[str]) -> Bytecode:
    """What `roots` need, and the parts of Pyodide that it has itself loaded by now."""
    pyodide = [name for name in sys.modules if "pyodide" in name and name != ONLY_FOR_INSTALLING]
    bytecode = {
        path: _compile_library(path, sources[path])
        for path in needed_files(sources, [*roots, *pyodide], unwanted)
        if not _is_in_the_interpreter(module_name(path))
    }
    early = {f"{path}c": HEADER + bytecode.pop(path) for path in BEFORE_THE_PACK}
    return early | {PACK: marshal.dumps(bytecode)}


def compile_game(sources: dict[str, str], data: dict[str, str], modules: list[str]) -> Bytecode:
    """Also imports `modules`, so that one that the library lacks stops the build, not a player."""
    bytecode = {path: _compile_ours(path, source) for path, source in sorted(sources.items())}
    data_files = {path: text.encode() for path, text in sorted(data.items())}
    modules_on_disk = {f"{path}c": HEADER + code for path, code in bytecode.items()}
    for path, content in (modules_on_disk | data_files).items():
        file = Path("/game", path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    sys.path.insert(0, "/game")
    sys.meta_path.insert(0, _NoBrowser())
    generated = _record_generated_code()
    for module in modules:
        try:
            importlib.import_module(module)
        except Exception as error:
            reason = f"{type(error).__name__}: {error}".splitlines()[0]
            raise StepFailed(f"the page could not import {module}: {reason}") from error
    return {PACK: marshal.dumps(bytecode | data_files | {GENERATED: marshal.dumps(generated)})}


def _record_generated_code() -> dict[str, bytes]:
    """The result fills up as classes are made."""
    generated: dict[str, bytes] = {}

    def recording(mode: str) -> Callable[..., object]:
        def run(source: str, *namespaces: dict[str, object]) -> object:
            code = compile(source, "<string>", mode, dont_inherit=True)
            generated[source] = marshal.dumps(without_line_numbers(code))
            return eval(code, *namespaces)

        return run

    vars(collections)["eval"], vars(dataclasses)["exec"] = recording("eval"), recording("exec")
    return generated


def _is_in_the_interpreter(module: str) -> bool:
    # importlib's two _bootstrap modules are frozen under other names.
    return module.startswith("importlib._bootstrap") or bool(FrozenImporter.find_spec(module))


def _compile_library(path: str, source: str) -> bytes:
    # Docstrings are dropped, except Pyodide's own, which it reads as it starts.
    optimize = 0 if "pyodide/" in path else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return marshal.dumps(without_line_numbers(code))


def _compile_ours(path: str, source: str) -> bytes:
    try:
        tree = ast.parse(source, path)
        strip_documentation(tree)
        code = compile(tree, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{path}, line {error.lineno}"
        raise StepFailed(f"cannot compile {place}: SyntaxError: {error.msg}") from error
    return marshal.dumps(without_line_numbers(code))


class _Anything:
    """Stands for any of the browser's objects while a module is imported."""

    def __getattr__(self, name: str) -> "_Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **kwargs: object) -> "_Anything":
        return self


class _NoBrowser:
    """An importer of stand-ins for the packages that exist only in a browser."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        wanted = name.partition(".")[0] in BROWSER_PACKAGES
        return ModuleSpec(name, loader, is_package=True) if wanted else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = _Anything().__getattr__
