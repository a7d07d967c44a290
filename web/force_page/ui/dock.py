"""The tabs that stand beside the board in a study."""

from collections.abc import Callable
from typing import NamedTuple

from force_page.platform.dom import Document
from force_page.state.commands import CommandWith
from force_page.state.session import Session
from force_page.ui.controls import Button

SHOW_TAB = CommandWith("show-tab", str)

_ORDER = "notes", "engine", "review"


class DockTab(NamedTuple):
    name: str
    label: Callable[[], str]
    html: Callable[[], str]
    """Called on each render, but only while the tab is shown."""
    start: Callable[[], None] = lambda: None
    """Called when somebody turns to the tab, so that its work needs no second press."""


class Dock:
    def __init__(self, document: Document, session: Session) -> None:
        self._session, self._root = session, document.find("#game")
        self._bar, self._body = document.find("#dock-tabs"), document.find("#dock-body")
        self._tabs: dict[str, DockTab] = {}
        self._chosen = _ORDER[0]
        self._must_scroll = False

    @property
    def shown(self) -> str:
        """The name of the tab in view, or nothing where there is no dock."""
        return self._chosen if self._session.mode.has_dock else ""

    def add(self, tab: DockTab) -> None:
        self._tabs[tab.name] = tab

    def show(self, name: str) -> None:
        self._chosen = name

    def turn_to(self, name: str) -> None:
        if name != self._chosen:
            self._chosen = name
            self._tabs[name].start()

    def reveal(self, name: str) -> None:
        """Like `show`. On a phone, it also scrolls the tab up to the board."""
        self._chosen, self._must_scroll = name, True

    def draw(self) -> None:
        shown = self.shown
        self._root.set("data-dock", shown or None)
        names = sorted(self._tabs, key=lambda name: (*_ORDER, name).index(name)) if shown else []
        buttons = (Button(SHOW_TAB(n), self._tabs[n].label(), pressed=n == shown) for n in names)
        self._bar.show_controls("".join(map(str, buttons)))
        self._body.show_controls(self._tabs[shown].html() if shown else "")
        if self._must_scroll:
            self._must_scroll = False
            if shown == "notes":  # Its prompt says how to draw, so that must stay in view.
                self._root.scroll_past("#seats")
            else:  # The board fills the upper half, and the tabs follow.
                self._root.scroll_to("#tree")
