"""Reading the board, the house rules and the handicap from New game."""

from force_core import Refusal
from force_core.formats.board_link import NamedBoard
from force_core.names import shown_name
from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.handicap import Handicap, with_handicap
from force_core.rules.junior import JUNIOR_BOARD
from force_core.rules.position import opponent
from force_core.rules.variant import CLASSIC, Variant
from force_page.dialogs.new_game.rules_view import UNFOLD, limits_html, rules_html
from force_page.dialogs.new_game.view import Opponent
from force_page.language import explain, tr
from force_page.screen import Scope
from force_page.state.usual_variant import usual_variant
from force_page.ui.controls import paragraph
from force_page.ui.variants import stretch_sentence


class RulesForm:
    def __init__(self, scope: Scope) -> None:
        page = scope.page
        self._document, self._boards = page.document, page.store.boards
        # The browser unfolds it only after the press.
        scope.commands.handle(UNFOLD, lambda: page.platform.clock.next_frame(self.bring_into_view))

    def bring_into_view(self, _: float = 0) -> None:
        self._document.find("#sheet-body").scroll_to("#other-rules[open] #limits")

    def html(self, linked: NamedBoard | None, first_fields: str, is_open: bool) -> str:
        """Call `board_changed` once it is shown."""
        boards = {CLASSIC_BOARD.rows: tr("Classic"), JUNIOR_BOARD.rows: tr("Junior")}
        for saved in self._boards.all():
            boards.setdefault(saved.board.rows, shown_name(saved.name) or tr("Other board"))
        name, board = linked or ("", CLASSIC_BOARD)
        boards.setdefault(board.rows, shown_name(name) or tr("Other board"))
        return rules_html(boards, board.rows, first_fields, is_open)

    def variant(self) -> Variant:
        """Raises a `Refusal` that names the limit, if these rules cannot be played."""
        board = usual_variant(Board(self._chosen("board"))).board
        stretch = int(self._chosen("stretch"))
        even = Variant(board, int(self._chosen("pegs")), (stretch, stretch))
        return with_handicap(even, Handicap(self._chosen("handicap")), self._stronger())

    def board_changed(self) -> None:
        try:
            limits = limits_html(usual_variant(Board(self._chosen("board"))))
        except Refusal:
            limits = ""  # The note says why.
        self._document.find("#limits").show(limits)
        self.draw()

    def draw(self) -> None:
        find = self._document.find
        find("#stronger").set("hidden", "" if self._chosen("handicap") == Handicap.NONE else None)
        try:
            variant = self.variant()
        except Refusal as refusal:
            is_classic, note = False, paragraph(explain(refusal), "refusal")
        else:
            is_classic, note = variant == CLASSIC, paragraph(stretch_sentence(variant))
        find("#rules-note").show(note)
        # Only the classic game has ready tangles of two lengths.
        find("#length").set("hidden", None if is_classic else "")

    def _stronger(self) -> int:
        if self._chosen("opponent") == Opponent.FRIEND:
            return int(self._chosen("stronger"))
        side = int(self._chosen("side"))
        return side if self._chosen("stronger-seat") == "here" else opponent(side)

    def _chosen(self, name: str) -> str:
        return self._document.field(name).value
