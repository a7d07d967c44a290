"""An element that remembers what it shows, since each write to the DOM is costly."""

from pyodide.ffi import create_proxy
from pyscript import window

from force_page.platform.browser.focus import write_keeping_focus
from force_page.platform.browser.interop import Node

# The style sheet keeps the letters from going under the smallest size.
_TEXT_SCALES = 1, 0.92, 0.84, 0.77, 0.7


class BrowserElement:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._markup: str | None = None
        self._attributes: dict[str, str | None] = {}
        self._is_fitted = False

    def find(self, selector: str) -> "BrowserElement":
        return BrowserElement(self._node.querySelector(selector))

    def find_all(self, selector: str) -> list["BrowserElement"]:
        return [BrowserElement(node) for node in self._node.querySelectorAll(selector)]

    def show_text(self, text: str) -> None:
        if text != self._markup:
            self._node.textContent = self._markup = text

    def show(self, markup: str) -> bool:
        if changed := markup != self._markup:
            self._node.innerHTML = self._markup = markup
        return changed

    def show_controls(self, markup: str) -> bool:
        if changed := markup != self._markup:
            self._markup = markup
            write_keeping_focus(self._node, markup)
        return changed

    def show_fitted(self, markup: str) -> bool:
        if not self._is_fitted:
            self._is_fitted = True
            window.ResizeObserver.new(create_proxy(lambda *_: self._fit())).observe(self._node)
        if changed := self.show(markup):
            self._fit()
        return changed

    def _fit(self) -> None:
        for scale in _TEXT_SCALES:
            self.set("style", f"font-size: {scale}em")
            if self._node.scrollHeight <= self._node.clientHeight:
                self.set("tabindex", None)
                return
        self.set("tabindex", "0")  # It scrolls, which a keyboard must be able to do too.

    def append(self, markup: str) -> None:
        self._markup = None
        self._node.insertAdjacentHTML("beforeend", markup)

    def append_line(self, text: str, keep: int) -> None:
        line = self._node.ownerDocument.createElement("p")
        line.textContent = text
        self._node.append(line)
        if self._node.childElementCount > keep:
            self._node.firstElementChild.remove()

    def get(self, attribute: str) -> str | None:
        value = self._node.getAttribute(attribute)
        return value if isinstance(value, str) else None

    def set(self, attribute: str, value: str | None) -> None:
        if self._attributes.get(attribute, ...) == value:
            return
        self._attributes[attribute] = value
        if value is None:
            self._node.removeAttribute(attribute)
        else:
            self._node.setAttribute(attribute, value)

    def focus(self) -> None:
        self._node.focus()

    def scroll_to(self, selector: str) -> None:
        # Not scrollIntoView, which would also scroll a page that this one is embedded in.
        box = self._node
        if item := box.querySelector(selector):
            box.scrollLeft = item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2
            box.scrollTop = item.offsetTop - (box.clientHeight - item.offsetHeight) / 2

    def scroll_past(self, selector: str) -> None:
        if item := self._node.querySelector(selector):
            self._node.scrollTop = item.offsetTop + item.offsetHeight


class BrowserField:
    def __init__(self, node: Node) -> None:
        self._node = node

    @property
    def value(self) -> str:
        return str(self._node.value)

    @value.setter
    def value(self, text: str) -> None:
        self._node.value = text

    def focus(self, select_all: bool = False) -> None:
        self._node.focus()
        if select_all:
            self._node.select()
