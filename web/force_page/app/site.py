"""What index.html has and an embed lacks: the header, the tab's history and the store."""

from collections.abc import Awaitable
from typing import cast

from force_core import Refusal
from force_page.app.shell import Shell
from force_page.dialogs.profiles.switching import switch_to
from force_page.language import tr
from force_page.listeners.refusals import RefusalNotice
from force_page.state import commands
from force_page.state.address import Address
from force_page.state.commands import Command
from force_page.state.events import StoreChanged
from force_page.store import MAX_BACKUP_BYTES
from force_page.store.preferences import Preference
from force_page.ui.faces import switch_button
from force_page.ui.header import header_html
from force_page.ui.news import copy_sentence
from force_page.ui.storage_note import INSTALL

_BOARD_LINK = "#b"


class Site:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._page = shell, shell.page
        page, platform = shell.page, shell.page.platform
        self._root, self._nav = page.document.find("html"), page.document.find("header nav")
        self._refusals, self._pasting = RefusalNotice(page), page.new_task_slot()
        self._everyone = page.profiles.all()
        page.events.subscribe(self._hear)
        shell.draw_frame = self._draw
        shell.commands.handle(INSTALL, page.storage_note.install)
        shell.commands.handle(commands.PASTE_LINK, self._paste)
        shell.commands.handle(
            commands.OPEN_RECORD, lambda: self._take(page.document.field("record").value)
        )
        # One byte past the limit is enough for the reader to refuse a huge file.
        platform.files.on_receive(self._take, MAX_BACKUP_BYTES + 1)
        platform.history.on_change(self._follow_address)
        page.document.on_offline_change(self._offline_changed)
        page.document.on_hide(page.store.keep_picture)

    def start(self) -> None:
        """Open the first address, then carry on from what was done while Python was loading."""
        page, choice = self._page, self._root.get("data-chosen")
        page.store.start(self._store_changed, lambda: page.messages.refuse(copy_sentence()))
        page.storage_note.start()
        is_reading_rules = page.document.find("#sheet").get("open") is not None
        self._root.set("data-chosen", None)
        history = page.platform.history
        is_asking = len(self._everyone) > 1 and not (history.fragment() or history.state())
        self._follow_address(is_first=True, is_asking=is_asking)
        if choice:
            page.run(Command(choice))
        if is_reading_rules and page.sheet.opener:
            page.run(commands.RULES)  # The address has brought another sheet up in their place.
        elif is_reading_rules:
            page.sheet.adopt(commands.RULES)
            page.render()
        self._tell_if_ready_offline()

    def _follow_address(self, is_first: bool = False, is_asking: bool = False) -> None:
        page = self._page
        fragment = page.platform.history.fragment()
        home = Address(screen=commands.HOME.name)
        opener = page.navigator.follow(
            lambda address: self._open(home if is_asking else address, is_first)
        )
        if is_asking:
            opener = commands.WHO_IS_PLAYING
        elif fragment.startswith(_BOARD_LINK):
            opener = commands.SHOW_BOARDS(fragment)
        if not (opener and self._shell.carry_out(opener)):
            page.sheet.close()
        page.render()

    def _open(self, address: Address, is_first: bool) -> None:
        last_game = Address(screen=commands.LAST_GAME.name)
        if address.fragment.startswith(_BOARD_LINK) or (is_first and address == Address()):
            if is_first:  # A board is shown in a sheet, which needs a screen beneath it.
                self._page.go(last_game)
            return
        try:
            self._page.go(address)
        except Refusal as refusal:
            if is_first:
                self._page.go(last_game)
            self._page.messages.explain(refusal)

    def _draw(self) -> None:
        page, screen = self._page, self._shell.screen
        self._nav.show_controls(header_html() + self._switch_html())
        self._refusals.draw()
        page.navigator.show(screen.address, screen.has_board)
        if page.board.view.is_animating and page.navigator.is_on_same_screen(page.sheet.opener):
            # A move is already saved, and writing the address takes longer than drawing it.
            page.draw_after_board(self._write_address)
        else:
            self._write_address()

    def _switch_html(self) -> str:
        """Someone alone never meets the question."""
        active = (each for each in self._everyone if each.id == self._page.profiles.active_id)
        return "".join(map(switch_button, active)) if len(self._everyone) > 1 else ""

    def _hear(self, event: object) -> None:
        if isinstance(event, StoreChanged):
            self._everyone = self._page.profiles.all()

    def _write_address(self) -> None:
        self._page.navigator.sync(self._page.sheet.opener)

    def _store_changed(self) -> None:
        profiles = self._page.profiles
        if profiles.is_active_gone:  # Another tab has deleted or reset it.
            heir = profiles.successor_of(profiles.active)
            switch_to(self._page, heir.id, commands.WHO_IS_PLAYING)
            return
        self._page.events.publish(StoreChanged())
        self._page.render()

    def _offline_changed(self) -> None:
        self._tell_if_ready_offline()
        self._store_changed()  # Settings says how it stands.

    def _tell_if_ready_offline(self) -> None:
        page = self._page
        if self._root.get("data-offline") and not page.preferences[Preference.TOLD_OFFLINE]:
            page.preferences[Preference.TOLD_OFFLINE] = "yes"
            page.toast.show(tr("Ready offline"))

    def _paste(self) -> None:
        self._pasting.start(self._take_pasted(self._page.platform.sharing.paste()))

    async def _take_pasted(self, pasting: Awaitable[str]) -> None:
        if text := await pasting:
            self._take(text)
        else:  # The player can still paste into the box.
            self._shell.open_dialog(commands.IMPORT)
            self._page.document.field("record").focus()

    def _take(self, data: str | bytes | None) -> None:
        """What is pasted, dropped or picked. `None` stands for a file that could not be read."""
        from force_page.dialogs.backup.dialog import Backup
        from force_page.dialogs.importing import Importing

        if not cast(Backup, self._shell.dialog(commands.BACKUP)).take(data):
            cast(Importing, self._shell.dialog(commands.IMPORT)).take(data)
        self._page.render()
