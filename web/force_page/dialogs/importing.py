"""Taking a game in: by paste, by the file picker or by a drop."""

import re

from force_core import Refusal
from force_core.formats.board_link import find_boards, write_board_link
from force_core.formats.link_search import find_links
from force_core.formats.message import Found, find_games
from force_core.formats.record.decoding import decode
from force_core.formats.record.lines import split_lines
from force_core.formats.record.typography import plain
from force_page.dialogs.import_view import (
    CHOOSE_FILE,
    OPEN_FOUND,
    choice_html,
    import_html,
)
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.address import Address
from force_page.state.commands import IMPORT, SHOW_BOARDS, Command
from force_page.state.destinations import Received
from force_page.state.invitation import Invitation
from force_page.ui.controls import paragraph

_LESSON_LINK = re.compile(r"[^\s#]*(#l\d+)")


class Importing(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._found: list[Found] = []
        self._board_links = ""
        self.commands.handle_with(OPEN_FOUND, lambda index: self._open(self._found[index]))
        self.commands.handle(CHOOSE_FILE, page.platform.files.choose)

    def open(self, opener: Command, screen: Screen) -> None:
        self._show(import_html())

    def take(self, data: str | bytes | None) -> None:
        """`None` stands for a file that could not be read."""
        if data is None:
            self._show(paragraph(tr("That file could not be read."), "refusal") + import_html())
        else:
            self._read(data)

    def _read(self, data: str | bytes) -> None:
        text = data if isinstance(data, str) else ""
        try:
            text = decode(data)
            if invitation := Invitation.find(text):
                self.page.go(Address(str(invitation)))
                return
            if lesson := _LESSON_LINK.fullmatch(text.strip()):
                self.page.go(Address(lesson[1]))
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
            self.page.sheet.show(IMPORT, tr("Which game?"), choice_html(self._found))

    def _open(self, found: Found) -> None:
        has_own_screen = found.is_puzzle or found.is_tangle
        self.page.go(Address(found.link) if has_own_screen else Received(found.study, found.tag))
        if self._board_links:
            self._finish()

    def _finish(self) -> None:
        """Boards that came with a game are shown above it."""
        if self._board_links:
            self.page.shell.open_dialog(SHOW_BOARDS(self._board_links))
        else:
            self.page.sheet.close()

    def _show(self, markup: str) -> None:
        self.page.sheet.show(IMPORT, tr("Import a game"), markup)


def _has_game(text: str) -> bool:
    has_link = any(not link.is_doubtful for link in find_links(plain(text)))
    return has_link or any(line.version for line in split_lines(text.splitlines()))
