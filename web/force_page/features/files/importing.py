"""Taking a game in: by paste, by the file picker or by a drop."""

import re
from collections.abc import Awaitable, Callable

from force_core import Refusal, Study
from force_core.formats.board_link import find_boards, write_board_link
from force_core.formats.link_search import find_links
from force_core.formats.link_tag import LinkTag
from force_core.formats.message import Found, find_games
from force_core.formats.record.decoding import decode
from force_core.formats.record.lines import split_lines
from force_core.formats.record.typography import plain
from force_page.features.files.view import (
    CHOOSE_FILE,
    OPEN_FOUND,
    OPEN_RECORD,
    choice_html,
    import_html,
)
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import IMPORT, SHOW_BOARDS
from force_page.ui.controls import paragraph

_LESSON_LINK = re.compile(r"[^\s#]*(#l\d+)")


class Importing:
    def __init__(
        self,
        page: Page,
        open_link: Callable[[str], None],
        open_game: Callable[[Study, LinkTag | None], None],
        take_backup: Callable[[str | bytes | None], bool],
    ) -> None:
        """`open_link` raises a `Refusal` for a link that cannot be opened.

        `take_backup` sees everything first, and says whether it has dealt with it.
        """
        self._take_backup = take_backup
        self._page, self._open_link, self._open_game = page, open_link, open_game
        self._found: list[Found] = []
        self._board_links = ""
        self._pasting = page.new_task_slot()
        page.commands.handle_with(OPEN_FOUND, lambda index: self._open(self._found[index]))
        page.commands.handle(CHOOSE_FILE, page.platform.files.choose)
        page.commands.handle(OPEN_RECORD, lambda: self.take(page.document.field("record").value))

    def open(self) -> None:
        self._show(import_html())

    def paste(self) -> None:
        self._pasting.start(self._take_pasted(self._page.platform.sharing.paste()))

    async def _take_pasted(self, pasting: Awaitable[str]) -> None:
        if text := await pasting:
            self.take(text)
        else:  # The player can still paste into the box.
            self.open()
            self._page.document.field("record").focus()

    def take(self, data: str | bytes | None) -> None:
        """`None` stands for a file that could not be read."""
        if self._take_backup(data):
            pass
        elif data is None:
            self._show(paragraph(tr("That file could not be read."), "refusal") + import_html())
        else:
            self._read(data)
        self._page.render()

    def _read(self, data: str | bytes) -> None:
        text = data if isinstance(data, str) else ""
        try:
            text = decode(data)
            if lesson := _LESSON_LINK.fullmatch(text.strip()):
                self._open_link(lesson[1])
                self._page.sheet.close()
                return
            self._board_links = " ".join(write_board_link(*each) for each in find_boards(text))
            self._found = [] if self._board_links and not _has_game(text) else find_games(data)
        except Refusal as refusal:
            self._show(import_html(text, refusal))  # The text stays, to be mended there.
            return
        if not self._found:
            self._finish()
        elif len(self._found) == 1:
            self._open(self._found[0])
        else:
            self._page.sheet.show(IMPORT, tr("Which game?"), choice_html(self._found))

    def _open(self, found: Found) -> None:
        if not self._board_links:
            self._page.sheet.close()  # First, since a record's claim may bring up another.
        if found.is_puzzle:
            self._open_link(found.link)
        else:
            self._open_game(found.study, found.tag)
        if self._board_links:
            self._finish()

    def _finish(self) -> None:
        """Boards that came with a game are shown above it."""
        if self._board_links:
            self._page.commands.run(SHOW_BOARDS(self._board_links))
        else:
            self._page.sheet.close()

    def _show(self, markup: str) -> None:
        self._page.sheet.show(IMPORT, tr("Import a game"), markup)


def _has_game(text: str) -> bool:
    has_link = any(not link.is_doubtful for link in find_links(plain(text)))
    return has_link or any(line.version for line in split_lines(text.splitlines()))
