"""Making a blog snippet for the game, the study or the puzzle on the board."""

from collections.abc import Awaitable

from force_core import Game, Refusal, Study
from force_core.drawing.markup import escape
from force_core.drawing.snippet import (
    Destination,
    Kind,
    picture_address,
    puzzle_snippet,
    snippet,
    tangle_snippet,
)
from force_core.puzzles import Puzzle
from force_core.rules.study import Path, path_of
from force_core.tangles import Tangle, is_tangle_link
from force_page.dialogs.share.blog_view import (
    AT_BOARD,
    AT_START,
    COPY_FRAME,
    COPY_SNIPPET,
    advice,
    embed_form_html,
)
from force_page.dialogs.share.tabs import show_tab
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import Command
from force_page.store.preferences import Preference
from force_page.ui.controls import paragraph

_THIS_COMPUTER = "localhost", "127.0.0.1", "[::1]"


class Blog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._document, self._task = page.document, self.new_task_slot()
        self._study = Study.of(Game())
        self._path: Path | None = None
        self._puzzle: Puzzle | Tangle | None = None
        self.commands.handle(COPY_SNIPPET, lambda: self._copy("snippet"))
        self.commands.handle(COPY_FRAME, lambda: self._copy("frame"))

    @property
    def _site(self) -> str:
        return self.page.shared_url().rpartition("/")[0] + "/"

    def open(self, opener: Command, screen: Screen) -> None:
        self._take_from(screen)
        session, host = self.page.session, self._site.split("/")[2]
        is_story = screen.shares_later_moves or session.history.outcome
        has_moves = self._study.nodes[()].moves
        kind = None if self._puzzle else Kind.REPLAY if is_story and has_moves else Kind.PLAY
        only_here = any(host == name or host.startswith(f"{name}:") for name in _THIS_COMPUTER)
        last = self.page.preferences[Preference.EMBED_DESTINATION]
        destination = Destination(last) if last in tuple(Destination) else Destination.HTML
        game = self._study.main_line
        is_over = game.declared or game.position.outcome
        # An author's board is wherever the last note was made, which is no place to begin reading.
        opening = AT_BOARD if self._study.is_plain and not is_over else AT_START
        form = embed_form_html(destination, kind, opening, only_here)
        show_tab(self.page, opener, form)
        self._refresh()

    def _take_from(self, screen: Screen) -> None:
        link = screen.puzzle_link
        kind = Tangle if is_tangle_link(link) else Puzzle
        self._puzzle = kind.read(link) if link else None
        self._study = screen.study()
        # An author ends up at the last move without meaning readers to begin there.
        path = path_of(self.session.history.shown)
        self._path = None if path == self._study.end_of_line(()) else path

    def edited(self, name: str) -> None:
        if name == "embed-destination":
            self.page.preferences[Preference.EMBED_DESTINATION] = self._document.field(name).value
        if name.startswith("embed-"):
            self._refresh()

    @property
    def _has_two_openings(self) -> bool:
        if self._puzzle or not self._path:
            return False
        return self._document.field("embed-kind").value == Kind.REPLAY

    def _refresh(self) -> None:
        field, find = self._document.field, self._document.find
        destination = Destination(field("embed-destination").value)
        takes_picture = destination is not Destination.HTML
        find("#embed-picture").set("hidden", None if takes_picture else "")
        find("#embed-openings").set("hidden", None if self._has_two_openings else "")
        find("#embed-frame").set("hidden", "" if destination is Destination.BBCODE else None)
        text, frame, preview, words = "", "", "", paragraph(advice(destination))
        try:
            picture = picture_address(field("embed-picture").value) if takes_picture else ""
            text = self._snippet(destination, picture)
            frame = self._snippet(Destination.FRAME, "")
            preview = "" if destination is Destination.BBCODE else text
        except Refusal:
            too_long = tr("This study is too long for a link. Shorten it, or embed one position.")
            words = paragraph(too_long, "refusal")
        except ValueError:
            words = paragraph(tr("That is not the address of a picture."), "refusal")
        field("snippet").value, field("frame").value = text, frame
        find("#embed-advice").show(words)
        find("#embed-preview").show(preview)
        self._report("")

    def _snippet(self, destination: Destination, picture: str) -> str:
        field, site, language = self._document.field, self._site, in_use()
        title = field("embed-title").value
        if isinstance(tangle := self._puzzle, Tangle):
            return tangle_snippet(
                tangle.game,
                tangle.best,
                tangle.link,
                site,
                title,
                destination=destination,
                picture=picture,
                language=language,
            )
        if isinstance(puzzle := self._puzzle, Puzzle):
            return puzzle_snippet(
                puzzle, site, title, destination=destination, picture=picture, language=language
            )
        from_start = self._has_two_openings and field("embed-opening").value == AT_START
        return snippet(
            self._study,
            site,
            Kind(field("embed-kind").value),
            title,
            path=() if from_start else self._path,
            destination=destination,
            picture=picture,
            language=language,
        )

    def _copy(self, name: str) -> None:
        if text := self._document.field(name).value:
            self._task.start(self._after_copying(self.page.platform.sharing.copy(text), name))

    async def _after_copying(self, copying: Awaitable[bool], name: str) -> None:
        if await copying:
            self._report(tr("Copied."))
        else:
            self._document.field(name).focus(select_all=True)
            self._report(tr("The snippet is selected: copy it from the box."))

    def _report(self, text: str) -> None:
        self._document.find("#embed-copied").show(escape(text))
