"""Making a blog snippet for the game or the puzzle on the board."""

from collections.abc import Awaitable

from force_core import Game
from force_core.drawing.markup import escape
from force_core.drawing.snippet import Kind, snippet, words_for
from force_core.puzzles import Puzzle
from force_page.features.publish.view import COPY_SNIPPET, embed_form_html
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.state.commands import EMBED
from force_page.state.mode import Exercise
from force_page.ui.names import puzzle_task
from force_page.ui.sheet import SheetClosed

_THIS_COMPUTER = "localhost", "127.0.0.1", "[::1]"


class PublishController:
    def __init__(self, page: Page) -> None:
        self._page, self._document = page, page.document
        self._game = Game()
        self._puzzle: Puzzle | None = None
        self._task = page.new_task_slot()
        page.commands.handle(COPY_SNIPPET, self._copy)
        page.document.on_edit(self._edited)
        page.events.subscribe(SheetClosed, lambda _: self._task.cancel())

    @property
    def _site(self) -> str:
        return self._page.platform.history.page_url().rpartition("/")[0] + "/"

    def open(self) -> None:
        mode = self._page.session.mode
        is_puzzle = isinstance(mode, Exercise) and mode.link.startswith("#p")
        self._puzzle = Puzzle.read(mode.link) if isinstance(mode, Exercise) and is_puzzle else None
        self._game = self._puzzle.game if self._puzzle else self._page.session.history.shown
        host = self._site.split("/")[2]
        only_here = any(host == name or host.startswith(f"{name}:") for name in _THIS_COMPUTER)
        self._page.sheet.show(EMBED, tr("Embed in a blog"), embed_form_html(only_here, is_puzzle))
        self._refresh()

    def _edited(self, name: str) -> None:
        if name.startswith("embed-"):
            self._refresh()

    def _refresh(self) -> None:
        puzzle, field = self._puzzle, self._document.field
        kind = Kind.PLAY if puzzle else Kind(field("embed-kind").value)
        words = words_for(self._game, kind, in_use())
        if puzzle:
            task = puzzle_task(puzzle.game, puzzle.length)
            words = words._replace(standing=task, activate=tr("Solve the puzzle"))
        title, fragment = field("embed-title").value, puzzle.link if puzzle else None
        html = snippet(self._game, self._site, kind, title, fragment=fragment, words=words)
        field("snippet").value = html
        self._document.find("#embed-preview").show(html)
        self._report("")

    def _copy(self) -> None:
        copying = self._page.platform.sharing.copy(self._document.field("snippet").value)
        self._task.start(self._after_copying(copying))

    async def _after_copying(self, copying: Awaitable[bool]) -> None:
        if await copying:
            self._report(tr("Copied."))
        else:
            self._document.field("snippet").focus(select_all=True)
            self._report(tr("The snippet is selected: copy it from the box."))

    def _report(self, text: str) -> None:
        self._document.find("#embed-copied").show(escape(text))
