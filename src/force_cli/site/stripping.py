"""
Leaving out of the bytecode what the page has no use for.

The build runs this file inside Pyodide, so it imports nothing of ours.
"""

import ast
from types import CodeType

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Documented = ast.Module | ast.ClassDef | _Function

# An entry of co_linetable: 1, then kind 13 (a line but no columns), then its length less one in
# three bits. The byte after it is the change of line. See CPython's Objects/locations.md.
_SAME_LINE = 0b1_1101_000
_LONGEST_ENTRY = 8
_BYTES_PER_UNIT = 2


def strip_documentation(node: ast.AST) -> None:
    """
    Remove docstrings and the annotations of functions. Unlike `python -OO`, keep assertions.

    A class keeps its annotations, since they are the fields of a dataclass or a NamedTuple.
    """
    if isinstance(node, _Documented) and ast.get_docstring(node, clean=False):
        docstring = node.body.pop(0)
        node.body = node.body or [ast.copy_location(ast.Pass(), docstring)]
    if isinstance(node, ast.ClassDef) and node.decorator_list:
        # A dataclass without a docstring takes long to write one from its signature.
        node.body.insert(0, ast.parse(repr(node.name)).body[0])
    if isinstance(node, _Function):
        node.returns = None
    elif isinstance(node, ast.arg):
        node.annotation = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            strip_documentation(child)


def without_line_numbers(code: CodeType) -> CodeType:
    """`code`, for which a traceback gives the line where each function begins."""
    full, rest = divmod(len(code.co_code) // _BYTES_PER_UNIT, _LONGEST_ENTRY)
    table = _entry(_LONGEST_ENTRY) * full + (_entry(rest) if rest else b"")
    constants = (without_line_numbers(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    # A traceback gives the plain name. The qualified one shows only in a function's repr.
    return code.replace(co_linetable=table, co_consts=tuple(constants), co_qualname=code.co_name)


def _entry(length: int) -> bytes:
    return bytes([_SAME_LINE | length - 1, 0])
