"""What the page needs of the standard library. The rest would double a first visit's cost."""

import hashlib
from collections.abc import Iterator

from force_cli.site.errors import SiteError
from force_cli.site.imports import Import, imports_of, module_name
from force_cli.site.sources import CHECKOUT, WEB, Files

OWN_FOLDER = WEB / "boot" / "python"
OWN_MODULES = {
    "sitecustomize.py": OWN_FOLDER / "sitecustomize.py",
    "asyncio/__init__.py": OWN_FOLDER / "asyncio_init.py",
    "html/__init__.py": OWN_FOLDER / "html_init.py",
    "importlib/abc.py": OWN_FOLDER / "importlib_abc.py",
    "pyodide/_package_loader.py": OWN_FOLDER / "package_loader.py",
    "socket.py": OWN_FOLDER / "socket_constants.py",
    "subprocess.py": OWN_FOLDER / "subprocess_constants.py",
}
"""By their paths in the library. All but the first are light versions of what every start loads."""
ORIGINAL_DIGESTS = {
    "asyncio/__init__.py": "61102f2b5f8fb832f0558cb66391f227",
    "html/__init__.py": "923d82d821e75e8d235392c10c145ab8",
    "importlib/abc.py": "4b60dae2e577064c376b1e594053909b",
    "pyodide/_package_loader.py": "6c82aaf31cfe06b42edafc0c9d989abe",
    "socket.py": "6d5e10b5bcd75b7a6a883a1819e3b47d",
    "subprocess.py": "12b90fb770ceff2574d7fdcb6ef5fbe9",
}
"""Of the library's modules that the light versions were written to replace."""

ENCODINGS = (
    "ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8",
    "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)  # fmt: skip
UNSEEN_IMPORTS = ("pathlib", "traceback", "warnings", *(f"encodings.{e}" for e in ENCODINGS))
"""Loaded by name, from C or from PyScript's JavaScript, where no scan can see it."""

UNWANTED = (
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "bz2", "concurrent.futures.process",
    "concurrent.futures.thread", "ctypes", "difflib", "doctest", "email", "getopt", "gzip", "http",
    "importlib.metadata", "importlib.readers", "locale", "lzma", "multiprocessing", "optparse",
    "pdb", "pickle", "plistlib", "py_compile", "pydoc", "rlcompleter", "statistics", "tarfile",
    "tracemalloc", "unittest", "urllib.parse", "urllib.request", "webbrowser", "xml", "zipfile",
)  # fmt: skip
"""
The library's own functions import these for self-tests, command lines, packaging and other jobs
that a page does not have. Each still ships if our code, or the top of a needed module, imports it.
"""


def require_known_originals(stdlib: Files) -> None:
    """An upgrade that changes a module which we replace may need our version changed too."""
    faults = []
    for name, ours in OWN_MODULES.items():
        digest = hashlib.sha256(stdlib[name]).hexdigest()[:32] if name in stdlib else None
        if digest != ORIGINAL_DIGESTS.get(name):
            change = f'set its digest to "{digest}"' if digest else "remove its digest"
            faults.append(
                f"{name} has changed in Pyodide's python_stdlib.zip, and the site replaces it with "
                f"{ours.relative_to(CHECKOUT).as_posix()}. Compare the two and bring ours up to "
                f"date. Then {change} in ORIGINAL_DIGESTS, in src/force_cli/site/stdlib.py."
            )
    if faults:
        raise SiteError("\n".join(faults))


def imports_in(files: Files) -> Iterator[Import]:
    for path, source in files.items():
        if path.endswith(".py"):
            try:
                yield from imports_of(path, source.decode("utf-8-sig"))
            except SyntaxError as error:
                place = f"{path}, line {error.lineno}"
                raise SiteError(f"cannot compile {place}: SyntaxError: {error.msg}") from error


def stdlib_roots(users: Files, stdlib: Files) -> list[str]:
    """The modules of `stdlib` that `users` ask for, at any time."""
    named = {name for found in imports_in(users) for name in found.candidates()}
    return sorted(named.union(UNSEEN_IMPORTS).intersection(map(module_name, stdlib)))
