"""The commands of the list of saved games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from force_core import write_study
from force_page.features.saves import view
from force_page.features.saves.resuming import Resuming
from force_page.language import tr
from force_page.page import Page
from force_page.platform.storage import StorageError
from force_page.state.commands import BACKUP, HOME, MY_GAMES
from force_page.state.saved_game import DamagedSave
from force_page.ui.controls import Button, paragraph, row

_PAGE_LENGTH = 10  # Each picture costs a replay of its game.


class MyGames:
    def __init__(
        self,
        page: Page,
        open_key: Callable[[], str | None],
        resuming: Resuming,
        storage_note: Callable[[], str],
    ) -> None:
        """`open_key` gives the key of the game or the study on the board."""
        self._storage_note = storage_note
        self._page, self._library, self._sheet = page, page.library, page.sheet
        self._open_key, self._resuming = open_key, resuming
        self._order: list[str] = []
        self._count = _PAGE_LENGTH
        self._deleted: dict[str, str] = {}
        page.commands.handle(view.SHOW_MORE, self._show_more)
        page.commands.handle_with(view.RESUME, self._resume)
        page.commands.handle_with(view.RENAME, self._ask_names)
        page.commands.handle_with(view.SAVE_NAMES, self._rename)
        page.commands.handle_with(view.DELETE, self._delete)
        page.commands.handle_with(view.UNDELETE, self._undelete)
        page.commands.handle_with(view.DOWNLOAD, self._download)

    def open(self) -> None:
        self._order, self._count = self._library.latest_first(), _PAGE_LENGTH
        self._deleted.clear()
        self._show()

    def _show(self, warning: str = "") -> None:
        date = self._page.platform.clock.format_time
        games = view.game_list_html(self._library, self._order, self._count, self._deleted, date)
        notice = paragraph(warning, "refusal") if warning else ""
        backup = row(Button(BACKUP, tr("Back up and restore"), "archive"))
        note = self._storage_note() if self._order else ""
        self._sheet.show(MY_GAMES, tr("My games"), notice + games + backup + note)

    def _show_more(self) -> None:
        self._count += _PAGE_LENGTH
        self._show()

    def _resume(self, key: str) -> None:
        self._sheet.close()
        self._resuming.open_key(key)

    def _ask_names(self, key: str) -> None:
        try:
            if saved := self._library.get(key):
                self._sheet.show(MY_GAMES, tr("Rename"), view.rename_html(key, saved))
                self._page.document.field("title").focus()
        except DamagedSave:
            self._show()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Show the list afterwards, with a warning if the change could not be stored."""
        try:
            yield
        except (StorageError, DamagedSave):
            self._show(tr("That could not be stored. Storage may be blocked or full."))
        else:
            self._show()

    def _rename(self, key: str) -> None:
        title, first, second = (
            self._page.document.field(name).value for name in ("title", "player1", "player2")
        )
        with self._changing():
            if saved := self._library.get(key):
                record = write_study(saved.study.named(first, second))
                self._library.put(key, saved._replace(title=title.strip(), record=record))
                if key == self._open_key() and saved.is_study:
                    self._resuming.open_key(key)
                elif key == self._open_key():
                    self._page.session.rename(first, second)

    def _delete(self, key: str) -> None:
        with self._changing():
            text = self._library.text(key) or ""
            self._library.remove(key)
            self._deleted[key] = text
            if key == self._open_key():
                self._page.commands.run(HOME)

    def _undelete(self, key: str) -> None:
        with self._changing():
            self._library.put(key, self._deleted[key])
            del self._deleted[key]

    def _download(self, key: str) -> None:
        self._page.platform.files.download(f"force-{key}.json", self._library.text(key) or "")
