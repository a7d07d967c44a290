"""The sheet of saved games."""

from collections.abc import Callable

from force_core import Game
from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.rules.position import SETUP_LENGTH
from force_page.language import tr, trn
from force_page.saves.saved_game import DamagedSave, LaterSave, SavedGame
from force_page.saves.shelf import Shelf
from force_page.table import Computer
from force_page.view.controls import Button, paragraph, picture, row, text_field
from force_page.view.prompts import verdict
from force_page.view.words import colour_names, player_name, with_seat_names


def title_of(game: Game, title: str = "") -> str:
    return title or f"{player_name(game, 1)} – {player_name(game, 2)}"


def game_list_html(
    shelf: Shelf, count: int, deleted: set[str], order: list[str], date: Callable[[int], str]
) -> str:
    """The first `count` games of `order`. A deleted one keeps its place, to offer the undo."""
    if not order:
        return paragraph(tr("No games yet. Each game is saved here as you play."))
    items = "".join(
        f"<li>{_deleted(key) if key in deleted else _entry(shelf, key, date)}</li>"
        for key in order[:count]
    )
    more = Button("more-games", tr("Show more")) if len(order) > count else ""
    return f"<ul class='games'>{items}</ul>{more}"


def rename_html(key: str, saved: SavedGame) -> str:
    names, colours = saved.game.names, colour_names()
    return (
        text_field("title", tr("Title"), saved.title, title_of(saved.game))
        + row(*(text_field(f"player{i + 1}", colours[i], names[i], colours[i]) for i in (0, 1)))
        + row(
            Button("games", tr("Cancel")),
            Button("save-name", tr("Save"), style="primary", argument=key),
        )
    )


def _entry(shelf: Shelf, key: str, date: Callable[[int], str]) -> str:
    delete = Button("delete", tr("Delete"), "bin", "round", argument=key)
    try:
        saved = shelf.get(key)
        if saved is None:
            return paragraph(tr("This game was deleted in another tab."))
        # A finished game stays finished, wherever its last reader left off.
        game = saved.game if saved.game.position.outcome else saved.game.up_to(saved.cursor)
    except DamagedSave as damage:
        report = (
            tr("This game was saved by a later version of FORCE. It has been kept.")
            if isinstance(damage, LaterSave)
            else tr("This save is damaged. It has been kept.")
        )
        rescue = Button("rescue", tr("Download it"), "download", "round", argument=key)
        return f"{paragraph(report, 'refusal')}{rescue}{delete}"
    game = with_seat_names(game, saved.opponent)
    standing = _standing(game, saved.opponent)
    return (
        f"<button type='button' class='game' data-do='resume' data-with='{escape(key)}'>"
        f"{picture(board_svg(game))}<span><bdi>{escape(title_of(game, saved.title))}</bdi>"
        f"<small>{escape(standing)}</small><small>{escape(date(saved.updated))}</small>"
        f"</span></button><div class='tools'>"
        f"{Button('rename', tr('Rename'), 'pencil', 'round', argument=key)}{delete}</div>"
    )


def _deleted(key: str) -> str:
    return paragraph(tr("Game deleted.")) + str(
        Button("undelete", tr("Undo"), "undo", argument=key)
    )


def _standing(game: Game, computer: Computer | None) -> str:
    if game.position.outcome:
        return verdict(game, game.position.outcome, computer).title
    moves = len(game.actions) - SETUP_LENGTH
    if moves < 0:
        return tr("Setting up")
    name = player_name(game, game.position.turn)
    return trn("{count} move, {name} to play", "{count} moves, {name} to play", moves, name=name)
