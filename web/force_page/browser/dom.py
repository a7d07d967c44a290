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


def listen(
    target: Element, kind: str, handler: Callable[[Event], object], first: bool = False
) -> None:
    """Listen for the life of the page. Only lasting elements get listeners; the rest delegate.

    `first` hears the event on its way down, before the elements inside `target` do.
    """
    target.addEventListener(kind, create_proxy(handler), js_object(passive=False, capture=first))


def next_frame(callback: Callable[[float], None]) -> None:
    window.requestAnimationFrame(create_once_callable(callback))


def later(callback: Callable[[], None], milliseconds: int) -> None:
    window.setTimeout(create_once_callable(callback), milliseconds)


def focus_board() -> None:
    document.querySelector("#board [tabindex='0']").focus()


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
        focused = self.element.querySelector(":focus")
        by_keyboard = bool(focused and focused.matches(":focus-visible"))
        super()._write(markup)
        if focused and not self._focus_first(*_likenesses(focused)):
            self._focus_elsewhere(by_keyboard)

    def _focus_first(self, *selectors: str) -> bool:
        for selector in selectors:
            if successor := self.element.querySelector(selector):
                successor.focus(js_object(preventScroll=True))
                return True
        return False

    def _focus_elsewhere(self, by_keyboard: bool) -> None:
        """The next thing to do is on the main button, or else on the board."""
        if self._focus_first(".primary:not([aria-disabled])"):
            return
        if by_keyboard or not self._focus_first("button"):
            focus_board()


def _likenesses(control: Element) -> list[str]:
    """Selectors for what may stand for `control` after a redraw, the closest first."""

    def same(attribute: str) -> str:
        return f"[{attribute}='{window.CSS.escape(control.getAttribute(attribute) or '')}']"

    if control.hasAttribute("name"):
        return [same("name") + same("value"), same("name")]
    # A main button that has done its work is no place to wait.
    command = same("data-do") + ":not(.primary[aria-disabled])"
    return [command + same("data-with"), same("data-with"), command]
