"""Calling JavaScript from Python."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import window

Node = Any
Event = Any


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def listen(
    target: Node, kind: str, handler: Callable[[Event], object], first: bool = False
) -> None:
    """Listen for the life of the page, and so only on elements that last as long.

    `first` hears the event on its way down, before the elements inside `target` do.
    """
    target.addEventListener(kind, create_proxy(handler), js_object(passive=False, capture=first))
