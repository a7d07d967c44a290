"""My boards: showing, keeping, sharing and deleting them, and handing one to the editor."""

from collections.abc import Iterator

from force_core import Refusal
from force_core.drawing.theme import Theme
from force_core.formats.board_link import NamedBoard, find_boards
from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.refusal import MalformedInput, Reason
from force_page.dialogs.boards import view
from force_page.dialogs.boards.draft import FROM_COPY, FROM_KEPT, FROM_NOTHING, Draft
from force_page.language import explain, tr
from force_page.page import Page
from force_page.platform.services import ShareResult
from force_page.screen import Dialog, Screen
from force_page.state.commands import BOARD_EDITOR, BOARDS, SHOW_BOARDS, Command
from force_page.state.events import StoreChanged
from force_page.store.boards import key_of
from force_page.store.drafts import BoardDraft, Version
from force_page.ui.controls import paragraph, text_area
from force_page.ui.handing_over import hand_over


class MyBoards(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._linked_names: dict[Board, str] = {}
        self._boards, self._drafts = page.store.boards, page.store.board_drafts
        self._deleted: dict[str, tuple[str, str]] = {}
        """The name and the entry of each deleted board, by key, until the page closes."""
        self._deleted_drafts: dict[str, tuple[Version[BoardDraft] | None, str]] = {}
        self._task = self.new_task_slot()
        handle, handle_with = self.commands.handle, self.commands.handle_with
        handle(view.NEW_BOARD, lambda: self._begin(FROM_NOTHING))
        handle_with(view.COPY, lambda link: self._begin(FROM_COPY + link))
        handle_with(view.EDIT, lambda link: self._begin(FROM_KEPT + link))
        handle_with(view.DELETE_DRAFT, self._delete_draft)
        handle_with(view.UNDELETE_DRAFT, self._undelete_draft)
        handle_with(view.KEEP, self._keep)
        handle_with(view.SHARE, self._share)
        handle_with(view.DELETE, self._delete)
        handle_with(view.UNDELETE, self._undelete)

    @property
    def _theme(self) -> Theme:
        return Theme.DARK if self.page.document.is_dark() else Theme.LIGHT

    def open(self, opener: Command, screen: Screen) -> None:
        if opener == BOARDS:
            self._show_list()
        else:
            self.show(opener.argument)

    def _show_list(self) -> None:
        self.page.sheet.show(BOARDS, tr("My boards"), view.list_html(self._items()))

    def hear(self, event: object) -> None:
        if isinstance(event, StoreChanged) and self.page.sheet.opener == BOARDS:
            self._show_list()

    def _draft_items(self, theme: Theme) -> Iterator[str]:
        """The latest first. A deleted one keeps its place."""
        items = {
            (version.updated, key): view.draft_item(key, Draft.of(version.content), theme)
            for key, version in self._drafts.all().items()
        }
        for key, (deleted, _) in self._deleted_drafts.items():
            updated, name = (deleted.updated, deleted.content.name) if deleted else (0, "")
            items.setdefault((updated, key), view.deleted_item(name, view.UNDELETE_DRAFT(key)))
        yield from (items[place] for place in sorted(items, reverse=True))
        yield from (view.damaged_item(view.DELETE_DRAFT(key)) for key in self._drafts.damaged())

    def _items(self) -> Iterator[str]:
        theme, in_use, kept = self._theme, self.page.session.position.board, self._boards.all()
        yield from self._draft_items(theme)
        yield from (view.damaged_item(view.DELETE(key)) for key in self._boards.damaged())
        if in_use not in (CLASSIC_BOARD, *(saved.board for saved in kept)):
            yield view.board_item(
                NamedBoard(self._linked_names.get(in_use, ""), in_use), theme, True
            )
        # A deleted board keeps its place, so that the way back is where the finger is.
        items = {
            (name.casefold(), key): view.deleted_item(name, view.UNDELETE(key))
            for key, (name, _) in self._deleted.items()
        } | {
            (name.casefold(), key): view.board_item(
                NamedBoard(name, board), theme, board == in_use, key, self._boards.is_refused(key)
            )
            for key, name, board in kept
        }
        yield from (items[place] for place in sorted(items))
        yield view.board_item(NamedBoard(tr("Classic board"), CLASSIC_BOARD), theme, False)

    def show(self, links: str, report: str = "") -> None:
        """The sheet of the boards in `links`. Showing one stores nothing."""
        try:
            if not (boards := find_boards(links)):
                raise MalformedInput(Reason.LINK_DAMAGED)
        except Refusal as refusal:
            boards, report = [], paragraph(explain(refusal), "refusal")
        self._linked_names |= {board: name for name, board in boards}
        markup = view.boards_html(map(self._section, boards), report)
        self.page.sheet.show(SHOW_BOARDS(links), tr("Board"), markup)
        if report:
            self.page.document.find("#board-report").focus()

    def _section(self, named: NamedBoard) -> str:
        key = key_of(*named)
        is_kept = self._boards.get(key) is not None and not self._boards.is_refused(key)
        can_keep = not is_kept and named.board != CLASSIC_BOARD
        return view.board_html(named, self._theme, can_edit=is_kept, can_keep=can_keep)

    def _report(self, link: str, report: str) -> None:
        """Boards that came in one message stay together."""
        opener = self.page.sheet.opener
        self.show(opener.argument if opener and opener.name == SHOW_BOARDS.name else link, report)

    def _keep(self, link: str) -> None:
        if self._boards.is_refused(self._boards.keep(*_linked(link))):
            self._report(link, view.not_stored_html())
        else:
            self._report(link, paragraph(tr("It is kept in My boards."), "lead"))

    def _begin(self, start: str) -> None:
        self.page.shell.open_dialog(BOARD_EDITOR(start))

    def _delete_draft(self, key: str) -> None:
        version = self._drafts.get(key)
        if (text := self._drafts.remove(key)) is not None:
            self._deleted_drafts[key] = version, text
        self._show_list()

    def _undelete_draft(self, key: str) -> None:
        self._drafts.add_text(key, self._deleted_drafts.pop(key)[1])
        self._show_list()

    def _delete(self, key: str) -> None:
        saved = self._boards.get(key)
        if (text := self._boards.remove(key)) is not None:
            self._deleted[key] = saved.name if saved else "", text
        self._show_list()

    def _undelete(self, key: str) -> None:
        self._boards.add_text(key, self._deleted.pop(key)[1])
        self._show_list()

    def _share(self, link: str) -> None:
        url = self.page.shared_url(link)

        def done(result: ShareResult) -> None:
            if result is ShareResult.COPIED:
                self._report(link, paragraph(tr("Link copied. It holds the whole board."), "lead"))
            elif result is ShareResult.UNAVAILABLE:
                label = tr("Copy this link. It holds the whole board.")
                self._report(link, text_area("link", label, url, readonly=True))

        self._task.start(hand_over(self.page.platform.sharing, url, done))


def _linked(link: str) -> NamedBoard:
    return find_boards(link)[0]
