"""Keeping the keyboard's focus while the buttons under it are redrawn."""

from pyscript import document, window

from force_page.platform.browser.interop import Node, js_object


def focus_board() -> None:
    document.querySelector("#board [tabindex='0']").focus()


def write_keeping_focus(container: Node, markup: str, fallback: Node = None) -> None:
    """If the focused control has no successor, the focus goes to `fallback` or the next task."""
    focused = container.querySelector(":focus")
    by_keyboard = bool(focused and focused.matches(":focus-visible"))
    container.innerHTML = markup
    if not focused or _focus_first(container, *_successors(focused)):
        return
    if fallback:
        fallback.focus()
    elif not _focus_first(container, ".primary:not([aria-disabled])") and (
        by_keyboard or not _focus_first(container, "button")
    ):
        focus_board()


def _focus_first(container: Node, *selectors: str) -> bool:
    for selector in selectors:
        if control := container.querySelector(selector):
            control.focus(js_object(preventScroll=True))
            return True
    return False


def _successors(control: Node) -> list[str]:
    """Selectors for what may stand for `control` after a redraw, the closest first."""

    def same(attribute: str) -> str:
        return f"[{attribute}='{window.CSS.escape(control.getAttribute(attribute) or '')}']"

    if control.hasAttribute("name"):
        return [same("name") + same("value"), same("name")]
    # A main button that is now disabled has done its work, so the focus moves on.
    command = same("data-do") + ":not(.primary[aria-disabled])"
    # In a list with one stop for Tab, the focus goes where that stop goes.
    current = ["[aria-current]"] if control.matches("[aria-current], [tabindex='-1']") else []
    return [*current, command + same("data-with"), same("data-with"), command]
