"""
Which modules a piece of Python needs, read from its source.

The build also runs this file inside Pyodide, whose parser alone is sure to read Pyodide's standard
library. So it imports nothing of ours.
"""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

_NEVER = {
    "__name__ == '__main__'",
    "sys.platform == 'win32'",
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
}


class Import(NamedTuple):
    module: str
    members: tuple[str, ...]
    lazy: bool
    """Whether it stands inside a function, so that importing its file does not run it."""

    def candidates(self) -> Iterator[str]:
        """The module, the packages round it, and the members, which may be modules too."""
        parts = self.module.split(".")
        yield from (".".join(parts[: end + 1]) for end in range(len(parts)))
        yield from (f"{self.module}.{member}" for member in self.members)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_of(path: str, source: str) -> Iterator[Import]:
    """Every import in the file that can run when the file is used as a module."""
    package = path.split("/")[:-1]

    def visit(nodes: Iterable[ast.AST], lazy: bool) -> Iterator[Import]:
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from (Import(alias.name, (), lazy) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) - node.level + 1] if node.level else []
                module = ".".join(filter(None, [*base, node.module]))
                yield Import(module, tuple(alias.name for alias in node.names), lazy)
            elif isinstance(node, ast.If) and _never_holds(node.test):
                yield from visit(node.orelse, lazy)
            elif not isinstance(node, ast.expr):
                function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
                yield from visit(ast.iter_child_nodes(node), lazy or function)

    return visit(ast.parse(source, path).body, lazy=False)


def needed_files(
    sources: Mapping[str, str], roots: Iterable[str], unwanted: Collection[str]
) -> list[str]:
    """The `sources` that the modules `roots` can reach, bar lazy imports of the `unwanted`."""
    paths = {module_name(path): path for path in sources}
    needed: set[str] = set()
    waiting = [name for root in roots for name in Import(root, (), False).candidates()]
    while waiting:
        path = paths.get(waiting.pop())
        if path is None or path in needed:
            continue
        needed.add(path)
        for found in imports_of(path, sources[path]):
            names = list(found.candidates())
            if not (found.lazy and any(name in unwanted for name in names)):
                waiting += names
    return sorted(needed)


def _never_holds(test: ast.expr) -> bool:
    """Unparsing is slow, so it is kept for the few tests that begin with a likely name."""
    start = test.left if isinstance(test, ast.Compare) else test
    start = start.value if isinstance(start, ast.Attribute) else start
    is_likely = isinstance(start, ast.Name) and any(n.startswith(start.id) for n in _NEVER)
    return is_likely and ast.unparse(test) in _NEVER
