"""The sheet that gives a board as a PDF to print."""

from force_core.drawing.markup import escape
from force_core.drawing.theme import Theme
from force_core.formats.board_link import find_boards
from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.variant import PEG_COUNTS, Variant, stretch_range
from force_page.dialogs.printing.drawing import board_svg, outer_size, spacing
from force_page.dialogs.printing.pages import PAGE_SIZE, page_svgs
from force_page.dialogs.printing.pdf import PAPERS, PIXELS_A_MM, pdf
from force_page.dialogs.share.image_maker import ImageMaker
from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import PictureError
from force_page.screen import Dialog, Screen
from force_page.state.commands import PRINT_BOARD, SHOW_BOARDS, Command, CommandWith
from force_page.state.usual_variant import usual_variant
from force_page.ui.controls import Button, menu_field, paragraph, picture, row

PRINT = CommandWith("print", str)
_PEGS, _STRETCH, _BLUE_STRETCH = "print-pegs", "print-stretch", "print-blue-stretch"


class Printing(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._name, self._board, self._is_even = "", CLASSIC_BOARD, True
        self._maker, self._making = ImageMaker(page.platform.pictures), self.new_task_slot()
        self.commands.handle_with(PRINT, self._start)

    def open(self, opener: Command, screen: Screen) -> None:
        [(self._name, self._board)] = find_boards(link := opener.argument)
        in_play = self.page.session.position.variant
        variant = in_play if in_play.board == self._board else usual_variant(self._board)
        self._is_even = len(set(variant.stretch)) == 1
        self.page.sheet.show(PRINT_BOARD(link), tr("Print the board"), _sheet_html(link, variant))

    def _start(self, paper: str) -> None:
        names = _PEGS, _STRETCH, _STRETCH if self._is_even else _BLUE_STRETCH
        pegs, red, blue = (int(self.page.document.field(name).value) for name in names)
        self._making.start(self._download(Variant(self._board, pegs, (red, blue)), paper))

    async def _download(self, variant: Variant, paper: str) -> None:
        platform, name = self.page.platform, f"force-{paper}.pdf"
        pixels = PAGE_SIZE[0] * PIXELS_A_MM, PAGE_SIZE[1] * PIXELS_A_MM
        await self._maker.load_font()
        try:
            jpegs = [
                await platform.pictures.jpeg(self._maker.with_font(svg), pixels)
                for svg in page_svgs(self._name, variant)
            ]
        except PictureError:
            report = tr("This browser could not make the PDF. Try again.")
        else:
            platform.files.download(name, pdf(jpegs, PAGE_SIZE, paper), "application/pdf")
            report = tr("{file} is ready.", file=name)
        self.page.document.find("#print-report").show(escape(report))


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
    peg_menu = menu_field(_PEGS, tr("Pegs"), pegs, str(variant.pegs))
    red, blue = map(str, variant.stretch)
    if red == blue:
        menus = row(peg_menu, menu_field(_STRETCH, tr("Stretch"), limits, red))
    else:
        menus = row(peg_menu) + row(
            menu_field(_STRETCH, f"{tr('Stretch')} · {tr('Red')}", limits, red),
            menu_field(_BLUE_STRETCH, f"{tr('Stretch')} · {tr('Blue')}", limits, blue),
        )
    return (
        f"<div class='paper-preview'>{picture(Theme.LIGHT.painted(board_svg(board)))}</div>"
        + paragraph(what)
        + menus
        + paragraph(tr("Print upright, at 100% or “actual size”, and not “fit to page”."))
        + row(*(Button(PRINT(paper), f"PDF · {paper}", "printer", "primary") for paper in PAPERS))
        + "<p id='print-report' role='status'></p>"
        + row(Button(SHOW_BOARDS(link), tr("Back to the board"), "undo"))
    )
