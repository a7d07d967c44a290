"""What this tab shows after a reload or a link, and the address that goes with it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from force_core import Game, Refusal, write_link
from force_page.browser.dom import listen
from force_page.browser.page import Page
from force_page.friends import Friends
from force_page.guide import Post
from force_page.language import explain, tr
from force_page.saves.draft_keeper import DraftKeeper
from force_page.saves.keeper import Keeper
from force_page.saves.saved_game import DamagedSave
from force_page.saves.shelf import Shelf


class Saving:
    """Each tab remembers its own game in its history. A new tab takes the last one played."""

    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        self.shelf = Shelf(page.store)
        self.keeper = Keeper(page.table, self.shelf, _new_key)
        self._drafts = DraftKeeper(page.table, page.settings)
        page.views.append(self._drafts.save)
        self._was_failing = False
        page.table.watchers.append(self._remember)
        listen(window, "hashchange", lambda _: self._follow_address())

    def restore(self) -> None:
        fragment, state = window.location.hash, window.history.state
        key = state if isinstance(state, str) else self._page.settings["last-game"]
        if not (fragment and self._try_link(fragment)):
            notice = self._table.notice
            self.resume(key)
            if notice:
                self._table.tell(notice, refused=True)

    def resume(self, key: str) -> None:
        try:
            if saved := self.shelf.get(key):
                self.keeper.open(key, saved.game, saved.cursor, Friends(saved.post))
                self._drafts.restore()
                return
            damaged = False
        except DamagedSave:
            damaged = True
        self._table.open(Game(), guide=Friends())
        if damaged:
            report = tr("That save cannot be opened. It has been kept: see My games in the menu.")
            self._table.tell(report, refused=True)

    def receive(self, game: Game) -> None:
        """Show a game from elsewhere. If it carries on from a saved game, it continues that one."""
        post, outdated = Post(reply=len(game.actions) + 1), self.shelf.goes_beyond(game)
        if key := self.shelf.beginning_of(game):
            saved = self.shelf.get(key)
            if saved and saved.sent == write_link(game):
                post = saved.post  # The player's own link has come back, and is no reply.
            self.keeper.open(key, game, None, Friends(post))
        elif outdated:
            self.keeper.borrow(game, Friends(post))
        else:
            self._table.open(game, guide=Friends(post))
        self._page.board.replay_last_move()
        if outdated and not self._table.notice:
            self._table.tell(tr("You have already played on from here: see My games in the menu."))

    def _follow_address(self) -> None:
        if window.location.hash:
            self._try_link(window.location.hash)
        self._point_address_at_game()
        self._page.redraw()

    def _try_link(self, fragment: str) -> bool:
        try:
            self._page.open_link(fragment, self.receive)
        except Refusal as refusal:
            self._table.tell(explain(refusal), refused=True)
            return False
        self._page.sheet.close()
        return True

    def _remember(self) -> None:
        if not (self._table.guide.fragment or self.keeper.only_looking):
            self._page.settings["last-game"] = self.keeper.key or ""
        self._point_address_at_game()
        if self.keeper.failing and not self._was_failing:
            warning = tr("This game is not being saved: storage is blocked or full. Export it.")
            self._table.tell(warning, refused=True)
        self._was_failing = self.keeper.failing

    def _point_address_at_game(self) -> None:
        """A saved game needs no link, which would go stale. An unsaved one survives only by it."""
        location, key = window.location, self.keeper.key or ""
        unsaved = self.keeper.failing or self.keeper.only_looking
        fragment = write_link(self._table.game) if unsaved else self._table.guide.fragment
        if (window.history.state, location.hash) != (key, fragment):
            with suppress(JsException):  # Safari limits how often this may be called.
                window.history.replaceState(key, "", location.pathname + location.search + fragment)


def _new_key() -> str:
    return bytes(window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes()).hex()
