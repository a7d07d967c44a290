"""A few DOM helpers."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy, to_js
from pyscript import document, window

Element = Any
Event = Any


def by_id(name: str) -> Element:
    return document.getElementById(name)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """Listen for the life of the page. Only lasting elements get listeners; the rest delegate."""
    target.addEventListener(kind, create_proxy(handler), js_object(passive=False))


def next_frame(callback: Callable[[float], None]) -> None:
    window.requestAnimationFrame(create_once_callable(callback))


def prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


class Region:
    """An element that is written to only when what it shows has changed."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._markup: str | None = None
        self._attributes: dict[str, str | None] = {}

    def show(self, markup: str) -> bool:
        """Returns whether the content changed."""
        if markup == self._markup:
            return False
        self._markup = markup
        self._write(markup)
        return True

    def set(self, attribute: str, value: str | None) -> None:
        """`None` removes the attribute."""
        if self._attributes.get(attribute) == value:
            return
        self._attributes[attribute] = value
        if value is None:
            self.element.removeAttribute(attribute)
        else:
            self.element.setAttribute(attribute, value)

    def _write(self, markup: str) -> None:
        self.element.innerHTML = markup


class Controls(Region):
    """A region with buttons. The keyboard's focus survives its redrawing."""

    def _write(self, markup: str) -> None:
        focused = self.element.querySelector("[data-do]:focus")
        super()._write(markup)
        if not focused:
            return
        same = f"[data-do='{focused.getAttribute('data-do')}']"
        argument = window.CSS.escape(focused.getAttribute("data-with") or "")
        for selector in f"{same}[data-with='{argument}']", same, ".primary", "button":
            if successor := self.element.querySelector(selector):
                successor.focus(js_object(preventScroll=True))
                return
