"""When the result card is shown, and which buttons it takes over from the console."""

from collections.abc import Callable

from force_page.features.ending.view import HIDE_RESULT, card_html
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state.commands import REMATCH, REVIEW, SHARE, STUDY
from force_page.state.events import Opened, Played
from force_page.ui.controls import Button
from force_page.ui.panel import Panel


class ResultCard:
    """It belongs wherever a rematch is offered, so not in a lesson, a puzzle or a replay.

    It never takes the focus. The result is in the news, and the card is the next stop for Tab.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._root, self._console = page.document.find("#ending"), page.document.find("#console")
        self._game = page.document.find("#game")
        self._buttons: tuple[Button, ...] = ()
        """Empty while no card is due."""
        self._is_put_away = False
        self._is_waiting_for_snap = False
        self._additions: list[Callable[[], str]] = []
        page.commands.handle(HIDE_RESULT, self._put_away)
        page.events.subscribe(Opened, self._reset)
        page.events.subscribe(Played, self._reset)
        page.document.on_key(self._key)
        page.panel.add_last(self._take_buttons)
        page.add_view(self._draw)

    def add(self, html: Callable[[], str]) -> None:
        """Show what another feature has to say between the result and the buttons."""
        self._additions.append(html)

    def _put_away(self) -> None:
        self._is_put_away = True

    def _reset(self, _: object) -> None:
        self._is_put_away = False

    def _key(self, press: KeyPress) -> bool:
        is_elsewhere = press.field or self._page.sheet.opener
        if press.key != "Escape" or is_elsewhere or not self._buttons:
            return False
        self._page.run(HIDE_RESULT)
        return True

    def _take_buttons(self, panel: Panel) -> Panel:
        self._buttons = ()
        if self._is_put_away or not panel.only(REMATCH):
            return panel
        # A last move that has still to be sent matters more than a rematch.
        must_send = any(button.style == "primary" for button in panel.only(SHARE))
        again = panel.only(REMATCH)[0]  # A match gives it another name.
        if must_send:
            self._buttons = (
                again._replace(icon="again", style="round"),
                Button(REVIEW, tr("Review"), "graph", "round"),
            )
        else:
            self._buttons = (
                again._replace(icon="", style="primary"),
                Button(REVIEW, tr("Review")),
            )
        if self._page.commands.can_run(SHARE) and not must_send:
            self._buttons += (
                Button(STUDY, tr("Study"), "book", "shrinks"),
                Button(SHARE, tr("Share"), "share", "round"),
            )
        taken = {button.command for button in self._buttons}
        return panel.with_buttons(*(b for b in panel.buttons if b.command not in taken))

    def _draw(self) -> None:
        page, markup, more = self._page, "", ""
        if page.session.position.outcome:
            panel = page.panel.build()  # It settles `_buttons`.
            if page.board.view.is_animating:
                self._wait_for_snap()
            elif self._buttons:
                more = "".join(html() for html in self._additions)
                markup = card_html(page.session, panel, self._buttons, page.messages.notice, more)
        self._console.set("data-result", ("long" if more else "") if markup else None)
        self._game.set("data-shows-result", "" if markup else None)
        self._root.show_controls(markup)

    def _wait_for_snap(self) -> None:
        if not self._is_waiting_for_snap:
            self._is_waiting_for_snap = True
            self._page.platform.clock.next_frame(self._look_again)

    def _look_again(self, _: float) -> None:
        self._is_waiting_for_snap = False
        if self._page.board.view.is_animating:
            self._wait_for_snap()
        else:
            self._draw()
