"""Keeping the names on the board, the position in words and the news up to date."""

from collections.abc import Callable

from force_page.language import in_use, tr
from force_page.listeners.narration.descriptions import labels, position_html
from force_page.listeners.narration.narrator import Narrator, Snapshot
from force_page.page import Page
from force_page.screen import Screen
from force_page.state.events import Opened

_PAUSE_MS = 120  # Lets the board be drawn first, and makes one piece of news of a burst of changes.
_NEWS_KEPT = 6


class Narration:
    def __init__(self, page: Page, screen: Callable[[], Screen]) -> None:
        self._page, self._screen = page, screen
        self._narrator = Narrator(page)
        find = page.document.find
        self._position, self._news = find("#position"), find("#news")
        self._board, self._moves = find("#board"), find("#moves")
        self._labelled: object = None
        self._is_due = False
        # The news takes in the prompt, in its proper order and without its repetitions.
        find("#prompt").set("aria-live", "off")

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._narrator.start_afresh()

    def update_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._page.platform.clock.call_later(_PAUSE_MS, self._update)

    def _update(self) -> None:
        self._is_due = False
        page, board, screen = self._page, self._page.board.state, self._screen()
        if board.tool.carried or (board.laying and board.laying.grip):
            return  # Letting go will redraw.
        now = Snapshot.of(page, screen)
        if self._labelled != (wanted := (in_use().code, page.session.seats, now)):
            self._labelled = wanted
            self._relabel(now.tells_race)
        # A place has its own heading and notice.
        if now.title and (news := self._narrator.news(now, screen)):
            self._news.append_line(news, _NEWS_KEPT)

    def _relabel(self, tells_race: bool) -> None:
        session, board = self._page.session, self._page.board
        for spot, label in labels(session, board.state.tool, tells_race).items():
            board.view.targets[spot].set("aria-label", label)
            board.view.targets[spot].set("role", "button")
        self._position.show(position_html(session, board.state.tool, tells_race))
        self._board.set("aria-label", tr("Board"))
        self._board.set("aria-describedby", "board-keys")
        self._moves.set("aria-label", tr("Moves"))
