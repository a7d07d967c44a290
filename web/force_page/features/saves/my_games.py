"""The commands of the list of saved games."""

from collections.abc import Callable

from force_core import write_study
from force_page.features.saves import view
from force_page.features.saves.notices import copy_sentence
from force_page.features.saves.resuming import Resuming
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.state.commands import BACKUP, HOME, MY_GAMES
from force_page.state.events import StoreChanged
from force_page.store.collection import Change
from force_page.store.games import is_sound
from force_page.store.open_save import OpenSave
from force_page.ui.controls import Button, paragraph, row

_PAGE_LENGTH = 10  # Each picture costs a replay of its game.


class MyGames:
    """Only the rows that change are drawn, so a long list is no slower than a short one."""

    def __init__(
        self,
        page: Page,
        open_key: Callable[[], str | None],
        resuming: Resuming,
        storage_note: Callable[[], str],
    ) -> None:
        """`open_key` gives the key of the game or the study on the board."""
        self._storage_note = storage_note
        self._page, self._games, self._sheet = page, page.store.games, page.sheet
        self._open_key, self._resuming = open_key, resuming
        self._order: list[str] = []
        self._count = _PAGE_LENGTH
        self._deleted: dict[str, str] = {}
        self._rows: dict[str, tuple[object, str]] = {}
        """By key: what each row was drawn from, and its markup."""
        self._renaming: OpenSave | None = None
        page.commands.handle(view.SHOW_MORE, self._show_more)
        page.commands.handle_with(view.RESUME, self._resume)
        page.commands.handle_with(view.RENAME, self._ask_names)
        page.commands.handle(view.SAVE_NAMES, self._rename)
        page.commands.handle_with(view.DELETE, self._delete)
        page.commands.handle_with(view.UNDELETE, self._undelete)
        page.commands.handle_with(view.DOWNLOAD, self._download)
        page.events.subscribe(StoreChanged, self._store_changed)

    def open(self) -> None:
        self._order, self._count = self._games.latest_first(), _PAGE_LENGTH
        self._deleted.clear()
        self._rows.clear()
        self._show()

    def _show(self, has_copy: bool = False) -> None:
        self._renaming, notice = None, ""
        if has_copy:
            self._order = [*dict.fromkeys((*self._games.latest_first(), *self._deleted))]
            notice = paragraph(copy_sentence(), "lead")
        games = view.list_html(self._items(0), self._more_html())
        backup = row(Button(BACKUP, tr("Back up and restore"), "archive"))
        self._sheet.show(MY_GAMES, tr("My games"), notice + games + backup + self._storage_note())

    def _items(self, first: int) -> str:
        keys = enumerate(self._order[first : self._count], start=first)
        return "".join(f"<li id='save-{place}'>{self._row(key)}</li>" for place, key in keys)

    def _more_html(self) -> str:
        return str(Button(view.SHOW_MORE, tr("Show more"))) if self._order[self._count :] else ""

    def _row(self, key: str) -> str:
        """A deleted game keeps its place, to offer the undo."""
        source = self._games.text(key), key in self._deleted, in_use().code
        if key not in self._rows or self._rows[key][0] != source:
            date = self._page.platform.clock.format_time
            is_deleted = key in self._deleted
            markup = view.deleted_html(key) if is_deleted else view.row_html(self._games, key, date)
            self._rows[key] = source, markup
        return self._rows[key][1]

    def _redraw_row(self, key: str) -> None:
        before = self._rows.get(key)
        if self._row(key) != (before and before[1]):
            self._page.document.find(f"#save-{self._order.index(key)}").show_controls(
                self._row(key)
            )

    def _store_changed(self, _: StoreChanged) -> None:
        if self._sheet.opener == MY_GAMES and not self._renaming:
            for key in self._order[: self._count]:
                self._redraw_row(key)

    def _show_more(self) -> None:
        first, find = self._count, self._page.document.find
        self._count += _PAGE_LENGTH
        find("#saves").append(self._items(first))
        find(f"#save-{first} button").focus()
        find("#more-saves").show(self._more_html())

    def _resume(self, key: str) -> None:
        self._sheet.close()
        self._resuming.open_key(key)

    def _ask_names(self, key: str) -> None:
        if (saved := self._games.get(key)) and is_sound(saved):
            self._renaming = self._page.store.open(key, saved)
            self._sheet.show(MY_GAMES, tr("Rename"), view.rename_html(saved))
            self._page.document.field("title").focus()

    def _rename(self) -> None:
        """The change is based on what the form showed, so it spares what has changed since."""
        title, first, second = (
            self._page.document.field(name).value for name in ("title", "player1", "player2")
        )
        if save := self._renaming:
            record = write_study(save.saved.study.named(first, second))
            self._show(save.write(save.saved._replace(title=title.strip(), record=record)))
            self._page.events.publish(StoreChanged())

    def _delete(self, key: str) -> None:
        is_on_board = key == self._open_key()
        if (text := self._games.remove(key)) is not None:
            self._deleted[key] = text
        self._redraw_row(key)
        if is_on_board:
            self._page.commands.run(HOME)

    def _undelete(self, key: str) -> None:
        added = self._games.add_text(key, self._deleted.pop(key))
        if added.key == key and added.change is not Change.COPIED:
            self._redraw_row(key)
        else:
            self._order = self._games.latest_first()
            self._show(added.change is Change.COPIED)

    def _download(self, key: str) -> None:
        self._page.platform.files.download(f"force-{key}.json", self._games.text(key) or "")
