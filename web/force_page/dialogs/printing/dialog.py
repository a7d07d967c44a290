"""The sheet that prints a board. On paper, it gives way to the two pages."""

from force_core.drawing.theme import Theme
from force_core.formats.board_link import find_boards
from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.variant import PEG_COUNTS, Variant, stretch_range
from force_page.dialogs.printing.drawing import board_svg, outer_size, spacing
from force_page.dialogs.printing.pages import pages_html
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import PRINT_BOARD, SHOW_BOARDS, Command
from force_page.state.usual_variant import usual_variant
from force_page.ui.controls import Button, menu_field, paragraph, picture, row

PRINT = Command("print")
_PEGS, _STRETCH = "print-pegs", "print-stretch"


class Printing(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._name, self._board = "", CLASSIC_BOARD
        self.commands.handle(PRINT, page.document.print)

    def open(self, opener: Command, screen: Screen) -> None:
        [(self._name, self._board)] = find_boards(link := opener.argument)
        self.flag("data-paper", on="#sheet")
        in_play = self.page.session.position.variant
        is_even = in_play.board == self._board and len(set(in_play.stretch)) == 1
        variant = in_play if is_even else usual_variant(self._board)
        self.page.sheet.show(PRINT_BOARD(link), tr("Print the board"), _sheet_html(link, variant))
        self._lay_out()

    def edited(self, name: str) -> None:
        if name in (_PEGS, _STRETCH):
            self._lay_out()

    def _lay_out(self) -> None:
        document = self.page.document
        pegs, stretch = (int(document.field(name).value) for name in (_PEGS, _STRETCH))
        variant = Variant(self._board, pegs, (stretch, stretch))
        document.find("#paper").show(pages_html(self._name, variant))


def _peg_counts(board: Board) -> list[int]:
    return [count for count in PEG_COUNTS if 2 * count <= len(board.holes)]


def _sheet_html(link: str, variant: Variant) -> str:
    board = variant.board
    width, height = outer_size(board)
    what = tr(
        "Two pages, for A4 or Letter: the board, {width} × {height} mm with holes {spacing} mm"
        " apart, and how to build it from cork, pins and four rubber bands, with the rules.",
        width=width,
        height=height,
        spacing=spacing(board),
    )
    pegs = {str(count): str(count) for count in _peg_counts(board)}
    limits = {str(limit): str(limit) for limit in stretch_range(board)}
    return (
        f"<div class='paper-preview'>{picture(Theme.LIGHT.painted(board_svg(board)))}</div>"
        + paragraph(what)
        + row(
            menu_field(_PEGS, tr("Pegs"), pegs, str(variant.pegs)),
            menu_field(_STRETCH, tr("Stretch"), limits, str(variant.stretch[0])),
        )
        + paragraph(tr("Print upright, at 100% or “actual size”, and not “fit to page”."))
        + row(
            Button(SHOW_BOARDS(link), tr("Back to the board"), "undo"),
            Button(PRINT, tr("Print"), "printer", "primary"),
        )
        + "<div id='paper'></div>"
    )
