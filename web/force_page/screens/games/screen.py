"""My games: resuming, renaming and deleting saves, and the way to Import and Backup."""

from force_core import write_study
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.place import Place
from force_page.screens.games import view
from force_page.state.commands import BACKUP, IMPORT, MY_GAMES
from force_page.state.events import StoreChanged
from force_page.store.collection import Change
from force_page.store.games import is_sound
from force_page.store.open_save import OpenSave
from force_page.store.rated_games import is_waiting, resign_save
from force_page.store.saved_game import SavedGame
from force_page.ui.controls import Button, tiles
from force_page.ui.news import copy_sentence

_PAGE_LENGTH = 10  # Each picture costs a replay of its game.


class GamesScreen(Place):
    """Only the rows that change are drawn, so a long list is no slower than a short one."""

    def __init__(self, page: Page) -> None:
        super().__init__(page, MY_GAMES)
        self._games = page.store.games
        self._deleted: dict[str, str] = {}
        self._order, self._count = self._games.worth_listing(), _PAGE_LENGTH
        self._rows: dict[str, tuple[object, str]] = {}
        """By key: what each row was drawn from, and its markup."""
        self._renaming: OpenSave | None = None
        self.commands.handle(view.SHOW_MORE, self._show_more)
        self.commands.handle_with(view.RENAME, self._ask_names)
        self.commands.handle(view.SAVE_NAMES, self._rename)
        self.commands.handle_with(view.DELETE, self._delete)
        self.commands.handle_with(view.ASK_TO_DELETE, self._ask_to_delete)
        self.commands.handle_with(view.RESIGN_AND_DELETE, self._resign_and_delete)
        self.commands.handle_with(view.UNDELETE, self._undelete)
        self.commands.handle_with(view.DOWNLOAD, self._download)

    def html(self) -> str:
        tools = tiles(
            Button(IMPORT, tr("Import"), "upload"), Button(BACKUP, tr("Backup"), "archive")
        )
        games = view.list_html(self._items(0), self._more_html())
        return tools + games + self.page.storage_note.html()

    def hear(self, event: object) -> None:
        if isinstance(event, StoreChanged):
            self._take_up_changes()

    def _take_up_changes(self) -> None:
        """New saves go to the top. The others stay put, so nothing moves under a finger."""
        known = set(self._order)
        if new := [key for key in self._games.worth_listing() if key not in known]:
            self._order = new + self._order
            self.redraw()
        else:
            for key in self._order[: self._count]:
                self._redraw_row(key)

    def _items(self, first: int) -> str:
        keys = enumerate(self._order[first : self._count], start=first)
        return "".join(f"<li id='save-{place}'>{self._row(key)}</li>" for place, key in keys)

    def _more_html(self) -> str:
        return str(Button(view.SHOW_MORE, tr("Show more"))) if self._order[self._count :] else ""

    def _row(self, key: str) -> str:
        """A deleted game keeps its place, to offer the undo."""
        source = self._games.text(key), key in self._deleted, in_use().code
        if key not in self._rows or self._rows[key][0] != source:
            date = self.page.platform.clock.format_time
            is_deleted = key in self._deleted
            markup = view.deleted_html(key) if is_deleted else view.row_html(self._games, key, date)
            self._rows[key] = source, markup
        return self._rows[key][1]

    def _redraw_row(self, key: str) -> None:
        before = self._rows.get(key)
        if self._row(key) != (before and before[1]):
            self.page.document.find(f"#save-{self._order.index(key)}").show_controls(self._row(key))

    def _show_more(self) -> None:
        first, find = self._count, self.page.document.find
        self._count += _PAGE_LENGTH
        find("#saves").append(self._items(first))
        find(f"#save-{first} button").focus()
        find("#more-saves").show(self._more_html())

    def _ask_names(self, key: str) -> None:
        if (saved := self._games.get(key)) and is_sound(saved):
            self._renaming = self.page.store.open(key, saved)
            self.page.sheet.show(view.RENAME(key), tr("Rename"), view.rename_html(saved))
            self.page.document.field("title").focus()

    def _rename(self) -> None:
        """The change is based on what the form showed, so it spares what has changed since."""
        title, first, second = (
            self.page.document.field(name).value for name in ("title", "player1", "player2")
        )
        if save := self._renaming:
            record = write_study(save.saved.study.named(first, second))
            self.page.sheet.close()
            self._changed(save.write(save.saved._replace(title=title.strip(), record=record)))

    def _waiting(self, key: str) -> SavedGame | None:
        saved = self._games.get(key)
        return saved if saved and is_waiting(self.page.store, saved) else None

    def _ask_to_delete(self, key: str) -> None:
        if self._waiting(key):
            self.page.sheet.show(
                view.ASK_TO_DELETE(key), tr("Delete"), view.rated_warning_html(key)
            )

    def _resign_and_delete(self, key: str) -> None:
        """Undo then brings back the game as resigned, since its result stands."""
        self.page.sheet.close()
        if saved := self._waiting(key):
            resign_save(self.page.store, key, saved, self.page.platform.clock.now())
        self._delete(key)

    def _delete(self, key: str) -> None:
        if self._waiting(key):
            self._ask_to_delete(key)
            return
        if (text := self._games.remove(key)) is not None:
            self._deleted[key] = text
        self._redraw_row(key)

    def _undelete(self, key: str) -> None:
        self._changed(self._games.add_text(key, self._deleted.pop(key)).change is Change.COPIED)

    def _changed(self, has_copy: bool) -> None:
        self._take_up_changes()
        if has_copy:
            self.page.messages.tell(copy_sentence())

    def _download(self, key: str) -> None:
        self.page.platform.files.download(f"force-{key}.json", self._games.text(key) or "")
