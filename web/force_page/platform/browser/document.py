"""The document: finding elements, and hearing of buttons, keys and fields."""

from collections.abc import Callable, Sequence

from pyscript import document, window

from force_page.platform.browser.double_taps import DoubleTaps
from force_page.platform.browser.element import BrowserElement, BrowserField
from force_page.platform.browser.interop import Event, Node, listen
from force_page.platform.browser.palm_taps import PalmTaps
from force_page.platform.browser.pointer_input import PointerInput, target_name
from force_page.platform.browser.wake_lock import WakeLock
from force_page.platform.browser.wheel import Wheel
from force_page.platform.dom import BoardListener, KeyPress


class BrowserDocument:
    def __init__(self) -> None:
        self._wake_lock = WakeLock()

    def find(self, selector: str) -> BrowserElement:
        return BrowserElement(document.querySelector(selector))

    def field(self, name: str) -> BrowserField:
        selector = f"[name='{name}']:is(:checked, :not([type=radio], meta))"
        return BrowserField(document.querySelector(selector))

    def set_field(self, name: str, value: str) -> None:
        for node in document.querySelectorAll(f"body [name='{name}']"):
            if node.type == "radio":
                node.checked = node.checked or node.value == value
            elif node.type != "select-one" or value in (option.value for option in node.options):
                node.value = value

    def data(self, name: str) -> str:
        return str(document.getElementById(name).textContent)

    def prefers_reduced_motion(self) -> bool:
        return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)

    def is_dark(self) -> bool:
        return "light" not in window.getComputedStyle(document.documentElement).colorScheme

    def on_button(self, handler: Callable[[str, str], None]) -> None:
        def click(event: Event) -> None:
            if button := event.target.closest("[data-do]:not([aria-disabled])"):
                handler(button.getAttribute("data-do"), button.getAttribute("data-with") or "")

        PalmTaps()
        DoubleTaps()
        listen(document, "click", click)

    def on_key(self, handler: Callable[[KeyPress], bool]) -> None:
        _listen_to_keys(document, handler)

    def on_any_press(self, handler: Callable[[], None]) -> None:
        listen(document, "pointerdown", lambda _: handler(), first=True)
        listen(document, "keydown", lambda _: handler(), first=True)

    def on_edit(self, handler: Callable[[str], None]) -> None:
        listen(document, "input", lambda event: handler(event.target.name))

    def on_drag(
        self, area: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        from force_page.platform.browser.drags import Drags  # Only the board editor needs it.

        Drags(area, handler)

    def on_right_drag(
        self, area: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        from force_page.platform.browser.right_drags import RightDrags  # Only a study needs it.

        RightDrags(area, handler)

    def on_wheel(self, area: str, handler: Callable[[int], bool]) -> None:
        Wheel(area, handler)

    def keep_awake(self, is_wanted: bool) -> None:
        self._wake_lock.want(is_wanted)

    def on_hide(self, handler: Callable[[], None]) -> None:
        listen(document, "visibilitychange", lambda _: handler() if document.hidden else None)

    def on_offline_change(self, handler: Callable[[], None]) -> None:
        listen(window, "force:offline", lambda _: handler())

    def listen_to_board(self, board: str, supply: str, listener: BoardListener) -> None:
        node = document.querySelector(board)

        def focus_moved(event: Event) -> None:
            name = target_name(event.target) if node.contains(event.target) else None
            listener.focus_moved(name, bool(event.target.matches(":focus-visible")))

        PointerInput(board, supply, listener)
        _listen_to_keys(node, listener.key)
        # On the document, since a focus listener would make the SVG itself a stop for Tab.
        listen(document, "focusin", focus_moved)


def _listen_to_keys(node: Node, handler: Callable[[KeyPress], bool]) -> None:
    def key_down(event: Event) -> None:
        # Autofill sends a keydown that has no key.
        if not hasattr(event, "key") or event.defaultPrevented or event.isComposing:
            return
        # Some layouts type a sign with Option, or with AltGr, which Windows reports as Ctrl+Alt.
        if event.altKey and (len(event.key) > 1 or event.key.isalnum() or event.key.isspace()):
            return  # Alt with an arrow is Back or Forward.
        target = event.target
        press = KeyPress(
            event.key,
            control=(event.ctrlKey and not event.altKey) or event.metaKey,
            shift=event.shiftKey,
            code=event.code,
            repeat=event.repeat,
            on_board=bool(target.closest(".board")),
            field=target.name if target.matches("input, textarea, select") else "",
        )
        if handler(press):
            event.preventDefault()

    listen(node, "keydown", key_down)
