"""An element that remembers what it shows, since each write to the DOM is costly."""

from js import forceBridge

from force_page.platform.browser.focus import write_keeping_focus
from force_page.platform.browser.interop import Node

# Looked up once, since each look-up is a crossing of its own.
_set, _remove, _find = forceBridge.setAttribute, forceBridge.removeAttribute, forceBridge.find
_show_text = forceBridge.showText


class BrowserElement:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._markup: str | None = None
        self._attributes: dict[str, str | None] = {}

    def find(self, selector: str) -> "BrowserElement":
        return BrowserElement(_find(self._node, selector))

    def find_all(self, selector: str) -> list["BrowserElement"]:
        return [BrowserElement(node) for node in self._node.querySelectorAll(selector)]

    def show_text(self, text: str) -> None:
        if text != self._markup:
            self._markup = text
            _show_text(self._node, text)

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
        if changed := markup != self._markup:
            self._markup = markup
            forceBridge.showFitted(self._node, markup)
        return changed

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
            _remove(self._node, attribute)
        else:
            _set(self._node, attribute, value)

    def focus(self) -> None:
        self._node.focus()

    def scroll_to(self, selector: str) -> None:
        forceBridge.scrollTo(self._node, selector)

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
