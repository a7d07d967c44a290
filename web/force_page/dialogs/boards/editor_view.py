"""The editor's sheet. Its parts are updated in place, so that none vanishes under a finger."""

from collections import Counter

from force_core.drawing.markup import escape
from force_core.drawing.symbols import drawn
from force_core.rules.board import NO_HOLE, SIDES, Hole, Symbol, hole_name
from force_page.dialogs.boards.advice import advice_html, is_playable
from force_page.dialogs.boards.brushes import brush_keys, brush_name
from force_page.dialogs.boards.draft import Draft
from force_page.dialogs.boards.grid import Grid
from force_page.dialogs.boards.view import not_stored_html
from force_page.language import tr, trn
from force_page.platform.dom import Document
from force_page.state.commands import BOARDS, SHOW_BOARDS, Command, CommandWith
from force_page.store.drafts import Symmetry
from force_page.ui.controls import Button, choices, menu_field, paragraph, row, runs, text_field

PAINT = CommandWith("paint", str)
CHOOSE_BRUSH = CommandWith("brush", str)
UNDO_PAINT = Command("undo-paint")
REDO_PAINT = Command("redo-paint")
SAVE = Command("save-board")

NAME, FILES, RANKS, SYMMETRY = "board-name", "board-files", "board-ranks", "board-symmetry"
GRID = "#editor-grid"


def point_label(point: Hole, letter: str) -> str:
    return f"{hole_name(point)}, {brush_name(letter)}"


def editor_html(draft: Draft, default_name: str) -> str:
    grid, sides = draft.grid, {str(side): str(side) for side in SIDES}
    keys = tr(
        "Keyboard: the arrows move. A symbol’s letter, or 1 to 6, paints and goes on."
        " 0 leaves no hole, and Backspace rubs out."
    )
    return (
        f"<div class='editor' style='--files:{grid.files};--ranks:{grid.ranks}'>"
        "<div class='editor-size'>"
        + menu_field(FILES, tr("Columns"), sides, str(grid.files))
        + menu_field(RANKS, tr("Rows"), sides, str(grid.ranks))
        + "<div id='editor-steps' class='row'></div></div>"
        + f"<div id='editor-brushes' class='options' role='group'"
        f" aria-label='{escape(tr('Symbol to paint'))}'></div>"
        + _plate_html(grid)
        + "<div class='editor-rest'>"
        + "<div id='editor-copied' role='status'></div><div id='editor-advice'></div>"
        + _symmetry_html(draft)
        + text_field(NAME, tr("Name of the board"), draft.name, default_name)
        + "<div id='editor-actions'></div>"
        + f"<div id='editor-keys'>{paragraph(keys)}</div></div>"
        + "<div id='editor-news' class='unseen' role='log' aria-relevant='additions'></div></div>"
    )


def _plate_html(grid: Grid) -> str:
    files, ranks = range(1, grid.files + 1), range(grid.ranks, 0, -1)

    def cell(point: Hole) -> str:
        button = f"<button type='button' {runs(PAINT(hole_name(point)))} data-repeats></button>"
        return f"<div role='gridcell'>{button}</div>"

    def labels(style: str, texts: list[str]) -> str:
        spans = "".join(f"<span>{text}</span>" for text in texts)
        return f"<div class='{style}' aria-hidden='true' translate='no'>{spans}</div>"

    rows = "".join(f"<div role='row'>{''.join(cell((x, y)) for x in files)}</div>" for y in ranks)
    return (
        "<div class='editor-plate'>"
        + labels("editor-ranks", [str(y) for y in ranks])
        + f"<div id='editor-grid' role='grid' aria-label='{escape(tr('Board'))}'"
        f" aria-describedby='editor-keys'>{rows}</div>"
        + labels("editor-files", [hole_name((x, 1))[0] for x in files])
        + "</div>"
    )


def _symmetry_html(draft: Draft) -> str:
    if not draft.grid.is_square:
        return paragraph(tr("Quarter-turn symmetry needs a square board."))
    options = {
        Symmetry.NONE.value: tr("Off"),
        Symmetry.SAME.value: tr("Same symbol"),
        Symmetry.SWAPPED.value: tr("Swapped in pairs"),
    }
    pairs = tr(
        "The pairs are the classic board’s: moon and planet, earth and sun, star and satellite."
    )
    field = choices(SYMMETRY, tr("Repeat at each quarter turn"), options, draft.symmetry)
    return field + (paragraph(pairs) if draft.symmetry is Symmetry.SWAPPED else "")


def _hole_svg(letter: str) -> str:
    if letter == NO_HOLE:
        content = "<path d='M-7 0H7M0-7V7' stroke='var(--field-rim)' stroke-width='2.5'/>"
    else:
        socket = "<circle r='10' fill='var(--socket)' stroke='var(--chart)' stroke-width='1.5'/>"
        content = drawn(Symbol(letter)) + socket
    return f"<svg viewBox='-48 -48 96 96' aria-hidden='true'>{content}</svg>"


def _eraser_svg() -> str:
    paint = "fill='none' stroke='var(--muted)' stroke-width='5'"
    return (
        f"<svg viewBox='-48 -48 96 96' aria-hidden='true'><g {paint}><circle r='26'/>"
        "<path d='M-18 18 18-18'/></g></svg>"
    )


def _brushes_html(grid: Grid, chosen: str) -> str:
    counts = Counter(map(grid.letter, grid.points))

    def button(letter: str, key: str) -> str:
        name, count = brush_name(letter), counts[letter]
        picture = _eraser_svg() if letter == NO_HOLE else _hole_svg(letter)
        label = trn("{name}, {count} place", "{name}, {count} places", count, name=name)
        return (
            f"<button type='button' {runs(CHOOSE_BRUSH(letter))} title='{escape(name)}'"
            f" aria-pressed='{str(letter == chosen).lower()}' aria-label='{escape(label)}'"
            f" aria-keyshortcuts='{key}'>{picture}"
            f"<b>{count}</b></button>"
        )

    return "".join(button(letter, key) for letter, key in brush_keys().items())


class EditorView:
    """The changing parts of an `editor_html` that is on show."""

    def __init__(self, document: Document, grid: Grid) -> None:
        find = document.find
        self._cells = dict(zip(grid.points, find(GRID).find_all("button"), strict=True))
        self._steps, self._brushes = find("#editor-steps"), find("#editor-brushes")
        self._advice, self._actions = find("#editor-advice"), find("#editor-actions")
        self._news, self._copied = find("#editor-news"), find("#editor-copied")
        self._letters: dict[Hole, str] = {}

    def show_grid(self, grid: Grid, brush: str, cursor: Hole) -> None:
        for point, cell in self._cells.items():
            cell.set("tabindex", "0" if point == cursor else "-1")
            if self._letters.get(point) != (letter := grid.letter(point)):
                self._letters[point] = letter
                cell.show(_hole_svg(letter))
                cell.set("aria-label", point_label(point, letter))
        self._brushes.show_controls(_brushes_html(grid, brush))

    def show_advice(self, grid: Grid) -> None:
        board = grid.board
        how = "" if board.holes else paragraph(tr("Pick a symbol, then tap its holes or drag."))
        self._advice.show(how + advice_html(board))
        save = Button(SAVE, tr("Save"), "check", "primary", enabled=is_playable(board))
        self._actions.show_controls(row(Button(BOARDS, tr("My boards"), "board"), save))

    def show_copied(self, is_copied: bool) -> None:
        words = tr("This board was also changed elsewhere. Both versions are in My boards.")
        self._copied.show(paragraph(words, "lead") if is_copied else "")

    def show_failure(self, link: str) -> None:
        """The board can still be played, shared and printed, from the sheet that `link` opens."""
        go_on = Button(SHOW_BOARDS(link), tr("Use it without saving"), "play")
        buttons = row(go_on, Button(SAVE, tr("Save"), "check", "primary"))
        self._actions.show_controls(f"<div role='alert'>{not_stored_html()}</div>{buttons}")

    def show_steps(self, can_undo: bool, can_redo: bool) -> None:
        undo = Button(UNDO_PAINT, tr("Undo"), "undo", "round", can_undo, repeats=True)
        redo = Button(REDO_PAINT, tr("Redo"), "redo", "round", can_redo, repeats=True)
        self._steps.show_controls(f"{undo}{redo}")

    def focus(self, point: Hole) -> None:
        self._cells[point].focus()

    def say(self, text: str) -> None:
        """The page's own log is out of a screen reader's reach while a sheet is open."""
        self._news.append_line(text, keep=3)
