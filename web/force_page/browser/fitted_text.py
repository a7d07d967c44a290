"""Words in a box of fixed size."""

from pyodide.ffi import create_proxy
from pyscript import window

from force_page.browser.dom import Element, Region

_SCALES = 1, 0.92, 0.84, 0.77, 0.7


class FittedText(Region):
    """Its box may not grow, or the board would jump, so a long message is set smaller instead."""

    def __init__(self, element: Element) -> None:
        super().__init__(element)
        window.ResizeObserver.new(create_proxy(lambda *_: self._fit())).observe(element)

    def _write(self, markup: str) -> None:
        super()._write(markup)
        self._fit()

    def _fit(self) -> None:
        for scale in _SCALES:
            self.set("style", f"font-size: {scale}em")
            if self.element.scrollHeight <= self.element.clientHeight:
                return
