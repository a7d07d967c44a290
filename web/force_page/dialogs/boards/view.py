"""The list of boards, and a board's own sheet."""

from collections.abc import Iterable

from force_core.drawing.backdrop import plate, view_box
from force_core.drawing.markup import escape
from force_core.drawing.pictures import themed
from force_core.drawing.theme import Theme
from force_core.formats.board_link import NamedBoard, write_board_link
from force_core.names import shown_name
from force_core.rules.board import Board
from force_page.dialogs.boards.advice import advice_html, is_playable, summary
from force_page.dialogs.boards.brushes import brush_name
from force_page.dialogs.boards.draft import Draft
from force_page.language import tr
from force_page.state.commands import (
    BOARD_EDITOR,
    BOARDS,
    NEW_GAME_ON,
    PRINT_BOARD,
    SHOW_BOARDS,
    Command,
    CommandWith,
)
from force_page.ui.controls import Button, paragraph, picture, row, runs

NEW_BOARD = Command("new-board")
# These take a draft's key.
DELETE_DRAFT = CommandWith("delete-draft", str)
UNDELETE_DRAFT = CommandWith("undelete-draft", str)
# These take a board's link.
KEEP = CommandWith("keep-board", str)
EDIT = CommandWith("edit-board", str)
COPY = CommandWith("copy-board", str)
SHARE = CommandWith("share-board", str)
# These take a board's key.
DELETE = CommandWith("delete-board", str)
UNDELETE = CommandWith("undelete-board", str)


def title(name: str) -> str:
    return shown_name(name) or tr("Unnamed board")


def list_html(items: Iterable[str]) -> str:
    return (
        paragraph(tr("Draw a board of your own, or copy a real one. Any board can be printed."))
        + row(Button(NEW_BOARD, tr("New board"), "plus", "primary"))
        + f"<ul class='games boards'>{''.join(items)}</ul>"
    )


def board_item(
    named: NamedBoard, theme: Theme, is_in_use: bool, key: str = "", is_refused: bool = False
) -> str:
    """Only a board that is kept has a `key`."""
    badge = tr("Not saved") if is_refused else tr("In this game") if is_in_use else ""
    delete = DELETE(key) if key else None
    return _item(SHOW_BOARDS(write_board_link(*named)), named, theme, badge, delete)


def draft_item(key: str, draft: Draft, theme: Theme) -> str:
    named = NamedBoard(draft.name, draft.grid.board)
    return _item(BOARD_EDITOR(key), named, theme, tr("Unfinished"), DELETE_DRAFT(key))


def _item(
    opens: Command, named: NamedBoard, theme: Theme, badge: str, delete: Command | None
) -> str:
    name = title(named.name)
    badge = f"<span class='badge'>{escape(badge)}</span>" if badge else ""
    bin_button = Button(delete, tr("Delete {name}", name=name), "bin", "round") if delete else ""
    return (
        f"<li><button type='button' class='game' {runs(opens)}>{_picture(named.board, theme)}"
        f"<span><bdi translate='no'>{escape(name)}</bdi>"
        f"<small>{escape(summary(named.board))}</small>{badge}</span></button>{bin_button}</li>"
    )


def damaged_item(delete: Command) -> str:
    words = paragraph(tr("This board is damaged, and cannot be read."), "refusal")
    return f"<li>{words}{Button(delete, tr('Delete'), 'bin', 'round')}</li>"


def deleted_item(name: str, undelete: Command) -> str:
    words = paragraph(tr("Deleted: {name}", name=title(name)), names=[name])
    return f"<li>{words}{Button(undelete, tr('Bring it back'), 'undo')}</li>"


def board_html(named: NamedBoard, theme: Theme, can_edit: bool, can_keep: bool) -> str:
    link, board = write_board_link(*named), named.board
    playable = is_playable(board)
    play = Button(NEW_GAME_ON(link), tr("Play on it"), "play", "primary", playable)
    keep = Button(KEEP(link), tr("Keep"), "plus") if can_keep else ""
    edit = Button(EDIT(link), tr("Edit"), "pencil") if can_edit else ""
    return (
        f"<section class='one-board'>{_picture(board, theme, _description(board))}"
        f"<div><h3><bdi translate='no'>{escape(title(named.name))}</bdi></h3>"
        f"{advice_html(board)}</div>{row(keep or edit, play)}"
        + row(
            Button(COPY(link), tr("Edit a copy"), "pencil"),
            Button(SHARE(link), tr("Share link"), "share"),
            Button(PRINT_BOARD(link), tr("Print"), "printer", enabled=playable),
        )
        + "</section>"
    )


def boards_html(sections: Iterable[str], report: str = "") -> str:
    report = report and f"<div id='board-report' role='status' tabindex='-1'>{report}</div>"
    return report + "".join(sections) + row(Button(BOARDS, tr("My boards"), "board"))


def not_stored_html() -> str:
    words = tr("The board could not be kept: storage is full or blocked. Its link holds all of it.")
    return paragraph(words, "refusal")


def _picture(board: Board, theme: Theme, description: str = "") -> str:
    image = picture(themed(view_box(board), plate(board), theme))
    return (
        f"<div role='img' aria-label='{escape(description)}'>{image}</div>"
        if description
        else image
    )


def _description(board: Board) -> str:
    """Row by row, for a screen reader."""
    rows = (", ".join(map(brush_name, letters)) for letters in board.rows.split("/"))
    return " ".join(f"{board.ranks - index}: {words}." for index, words in enumerate(rows))
