"""My boards: showing, keeping, sharing and deleting them, and handing one to the editor."""

from collections.abc import Awaitable, Iterator

from force_core import Refusal
from force_core.drawing.theme import Theme
from force_core.formats.board_link import NamedBoard, find_boards
from force_core.rules.board import CLASSIC_BOARD
from force_core.rules.refusal import MalformedInput, Reason
from force_page.features.boards import view
from force_page.features.boards.draft import Draft, load_draft, store_draft
from force_page.features.boards.grid import Grid
from force_page.language import explain, tr
from force_page.page import Page
from force_page.platform.services import ShareResult
from force_page.platform.storage import StorageError
from force_page.state.boards import BoardLibrary, key_of
from force_page.state.commands import BOARD_EDITOR, BOARDS, SHOW_BOARDS
from force_page.ui.controls import paragraph, text_area


class MyBoards:
    def __init__(self, page: Page) -> None:
        self._page, self._library = page, BoardLibrary(page.platform.storage)
        self._deleted: dict[str, tuple[str, str]] = {}
        """The name and the entry of each deleted board, by key, until the page closes."""
        self._deleted_draft: Draft | None = None
        self._next_draft = Draft()
        self._task = page.new_task_slot()
        handle, handle_with = page.commands.handle, page.commands.handle_with
        handle(view.NEW_BOARD, lambda: self._begin(Draft()))
        handle(view.REPLACE_DRAFT, self._replace_draft)
        handle(view.DELETE_DRAFT, lambda: self._swap_draft(None))
        handle(view.UNDELETE_DRAFT, lambda: self._swap_draft(self._deleted_draft))
        handle_with(view.COPY, lambda link: self._begin(Draft(Grid.of(_linked(link).board))))
        handle_with(view.EDIT, self._edit)
        handle_with(view.KEEP, self._keep)
        handle_with(view.SHARE, self._share)
        handle_with(view.DELETE, self._delete)
        handle_with(view.UNDELETE, self._undelete)

    @property
    def _theme(self) -> Theme:
        return Theme.DARK if self._page.document.is_dark() else Theme.LIGHT

    @property
    def _unfinished(self) -> Draft | None:
        draft = load_draft(self._page.settings)
        return draft if draft and draft.is_changed else None

    def open(self, report: str = "") -> None:
        self._page.sheet.show(BOARDS, tr("My boards"), report + view.list_html(self._items()))

    def _items(self) -> Iterator[str]:
        theme, in_use, kept = self._theme, self._page.session.position.board, self._library.all()
        if draft := self._unfinished:
            yield view.draft_item(draft, theme)
        if self._deleted_draft:
            yield view.deleted_item(self._deleted_draft.name, view.UNDELETE_DRAFT)
        yield from map(view.damaged_item, self._library.damaged())
        if in_use not in (CLASSIC_BOARD, *(saved.board for saved in kept)):
            yield view.board_item(NamedBoard("", in_use), theme, True)
        # A deleted board keeps its place, so that the way back is where the finger is.
        items = {
            (name.casefold(), key): view.deleted_item(name, view.UNDELETE(key))
            for key, (name, _) in self._deleted.items()
        } | {
            (name.casefold(), key): view.board_item(
                NamedBoard(name, board), theme, board == in_use, key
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
        markup = view.boards_html(map(self._section, boards), report)
        self._page.sheet.show(SHOW_BOARDS(links), tr("Board"), markup)
        if report:
            self._page.document.find("#board-report").focus()

    def _section(self, named: NamedBoard) -> str:
        is_kept = self._library.get(key_of(*named)) is not None
        can_keep = not is_kept and named.board != CLASSIC_BOARD
        return view.board_html(named, self._theme, can_edit=is_kept, can_keep=can_keep)

    def _report(self, link: str, report: str) -> None:
        """Boards that came in one message stay together."""
        opener = self._page.sheet.opener
        self.show(opener.argument if opener and opener.name == SHOW_BOARDS.name else link, report)

    def _keep(self, link: str) -> None:
        try:
            self._library.add(*_linked(link))
        except StorageError:
            self._report(link, view.not_stored_html())
        else:
            self._report(link, paragraph(tr("It is kept in My boards."), "lead"))

    def _edit(self, link: str) -> None:
        name, board = _linked(link)
        self._begin(Draft(Grid.of(board), name, replaces=key_of(name, board)))

    def _begin(self, draft: Draft) -> None:
        self._next_draft = draft
        if unfinished := self._unfinished:
            markup = view.replace_draft_html(unfinished, self._theme)
            self._page.sheet.show(BOARDS, tr("Unfinished board"), markup)
        else:
            self._replace_draft()

    def _replace_draft(self) -> None:
        self._deleted_draft = self._unfinished or self._deleted_draft
        store_draft(self._page.settings, self._next_draft)
        self._page.commands.run(BOARD_EDITOR)

    def _swap_draft(self, draft: Draft | None) -> None:
        self._deleted_draft = self._unfinished
        store_draft(self._page.settings, draft)
        self.open()

    def _delete(self, key: str) -> None:
        saved = self._library.get(key)
        if (text := self._library.text(key)) is not None:
            self._deleted[key] = saved.name if saved else "", text
            self._library.remove(key)
        self.open()

    def _undelete(self, key: str) -> None:
        try:
            self._library.put_text(key, self._deleted[key][1])
        except StorageError:
            self.open(
                paragraph(tr("Storage is full or blocked. Make room, and try again."), "refusal")
            )
        else:
            del self._deleted[key]
            self.open()

    def _share(self, link: str) -> None:
        sharing, url = self._page.platform.sharing, self._page.platform.history.page_url() + link
        if offer := sharing.share(url):
            self._task.start(self._after_sharing(offer, link, url))
        else:
            self._task.start(self._after_copying(sharing.copy(url), link, url))

    async def _after_sharing(self, offer: Awaitable[ShareResult], link: str, url: str) -> None:
        if await offer is ShareResult.UNAVAILABLE:
            await self._after_copying(self._page.platform.sharing.copy(url), link, url)

    async def _after_copying(self, copying: Awaitable[bool], link: str, url: str) -> None:
        if await copying:
            report = paragraph(tr("Link copied. It holds the whole board."), "lead")
        else:
            label = tr("Copy this link. It holds the whole board.")
            report = text_area("link", label, url, readonly=True)
        self._report(link, report)


def _linked(link: str) -> NamedBoard:
    return find_boards(link)[0]
